tactix_library(uci USES chess base)

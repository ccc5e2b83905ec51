tactix_library(mine USES puzzle uci)

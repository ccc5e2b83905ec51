tactix_library(judge USES puzzle)

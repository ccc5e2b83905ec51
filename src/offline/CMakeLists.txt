tactix_library(offline USES classes)

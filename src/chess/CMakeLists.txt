tactix_library(chess)

tactix_library(chess USES base)

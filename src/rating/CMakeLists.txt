tactix_library(rating)

tactix_library(review USES pgn puzzle)

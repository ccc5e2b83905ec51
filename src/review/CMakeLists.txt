tactix_library(review USES explanation judge pgn)

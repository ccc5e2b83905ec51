tactix_library(pgn USES chess base)

tactix_library(pipeline USES mine pgn sources store)

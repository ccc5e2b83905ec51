tactix_library(pipeline USES sources pgn)

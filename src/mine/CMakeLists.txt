tactix_library(mine USES puzzle pgn uci)

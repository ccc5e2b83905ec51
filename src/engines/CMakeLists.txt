tactix_library(engines USES judge mine uci)

tactix_library(mine USES explanation judge pgn uci)
tactix_embed(tactix_mine confidence_weights BASE ${CMAKE_CURRENT_SOURCE_DIR}
             FILES confidence.weights)

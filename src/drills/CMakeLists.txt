tactix_library(drills USES solving)
tactix_embed(tactix_drills endgame_positions BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES endgames.txt)

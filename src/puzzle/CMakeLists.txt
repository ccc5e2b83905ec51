tactix_library(puzzle USES chess PRIVATE PkgConfig::sodium)
tactix_embed(tactix_puzzle difficulty_models BASE ${CMAKE_CURRENT_SOURCE_DIR}/difficulty
             FILES appeal.trees rating.trees)

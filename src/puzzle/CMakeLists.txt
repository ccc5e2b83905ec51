tactix_library(puzzle USES chess PRIVATE PkgConfig::sodium)

tactix_library(library USES exercises formats solving sources PRIVATE PkgConfig::sodium)

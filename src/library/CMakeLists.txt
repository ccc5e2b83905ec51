tactix_library(library USES formats solving sources PRIVATE PkgConfig::sodium)

tactix_library(accounts USES store PRIVATE PkgConfig::sodium)

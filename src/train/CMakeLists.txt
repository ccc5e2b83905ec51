tactix_library(train USES store mine rating PRIVATE PkgConfig::sodium Threads::Threads)

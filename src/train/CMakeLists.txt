tactix_library(train USES store mine rating pipeline PRIVATE PkgConfig::sodium Threads::Threads)

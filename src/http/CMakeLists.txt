find_package(Boost 1.81 REQUIRED COMPONENTS url)
tactix_library(http USES base PRIVATE Boost::url Threads::Threads)

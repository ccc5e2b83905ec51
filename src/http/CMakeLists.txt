find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(ZLIB REQUIRED)
tactix_library(http USES base PRIVATE Boost::url Threads::Threads ZLIB::ZLIB)

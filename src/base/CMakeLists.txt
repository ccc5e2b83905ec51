tactix_library(base PUBLIC Threads::Threads)

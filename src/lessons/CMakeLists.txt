tactix_library(lessons USES classes)

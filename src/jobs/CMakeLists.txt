tactix_library(jobs USES classes)

tactix_library(jobs USES appeals classes)

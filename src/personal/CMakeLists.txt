tactix_library(personal USES appeals jobs)

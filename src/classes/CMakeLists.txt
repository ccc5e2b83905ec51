tactix_library(classes USES drills library pipeline)

tactix_library(classes USES library pipeline)

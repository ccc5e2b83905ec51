tactix_library(appeals USES solving)

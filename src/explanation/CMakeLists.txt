tactix_library(explanation USES judge words)

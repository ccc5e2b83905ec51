tactix_library(exercises USES formats mine)

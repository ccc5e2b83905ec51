tactix_library(solving USES accounts engines explanation rating)

target_link_libraries(${target} PRIVATE tactix_exercises)

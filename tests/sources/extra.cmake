target_link_libraries(${target} PRIVATE archive)

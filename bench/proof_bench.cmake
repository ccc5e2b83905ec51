target_link_libraries(${target} PRIVATE PkgConfig::highway)

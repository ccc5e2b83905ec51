add_dependencies(${target} tactix)
find_package(valijson REQUIRED)
target_link_libraries(${target} PRIVATE valijson)

add_dependencies(${target} tactix)

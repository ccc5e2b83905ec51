target_sources(${target} PRIVATE puzzle/examples.cpp)

target_link_libraries(${target} PRIVATE tactix_store tactix_uci)

lockstep_add_test(test_commandline SOURCES commandline.cpp)
add_dependencies(test_commandline lockstep)
target_compile_definitions(test_commandline PRIVATE
    LOCKSTEP_PROGRAM="$<TARGET_FILE:lockstep>" LOCKSTEP_VERSION="${PROJECT_VERSION}")

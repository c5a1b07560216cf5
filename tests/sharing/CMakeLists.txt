# What a teacher hands out: the program writes it, and a browser or a reader opens it.
lockstep_add_test(test_sharing SOURCES ../main.cpp browser.cpp commands.cpp webpage.cpp
    LIBRARIES lockstep_puzzles Qt6::Svg)
add_dependencies(test_sharing lockstep)
target_compile_definitions(test_sharing PRIVATE
    LOCKSTEP_PROGRAM="$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,lockstep_console,lockstep>>")

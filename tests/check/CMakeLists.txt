file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lockstep_add_test(test_check SOURCES ../main.cpp ${sources} LIBRARIES Lockstep::Solvers)
target_precompile_headers(test_check PRIVATE programs.h)
target_compile_definitions(test_check PRIVATE
    LOCKSTEP_PROGRAM="$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,lockstep_console,lockstep>>")
add_dependencies(test_check lockstep)

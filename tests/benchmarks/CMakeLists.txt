find_package(Qt6 REQUIRED COMPONENTS Test)
add_compile_definitions(FIXTURES="${PROJECT_SOURCE_DIR}/tests/documents/fixtures")

add_executable(bench_window frames.cpp jobs.cpp stage.cpp startup.cpp window.cpp)
target_link_libraries(bench_window PRIVATE lockstep_puzzles Qt6::Charts Qt6::Test)

add_executable(bench_check check.cpp)
target_link_libraries(bench_check PRIVATE Lockstep::Solvers Qt6::Test)

# Everything but the mutants, which take longest.
add_custom_target(benchmark COMMAND bench_solvers COMMAND bench_window COMMAND bench_check
    USES_TERMINAL)

add_executable(bench_solvers baselines.cpp program.cpp solvers.cpp)
add_dependencies(bench_solvers lockstep)
target_compile_definitions(bench_solvers PRIVATE LOCKSTEP_PROGRAM="$<TARGET_FILE:lockstep>")
target_link_libraries(bench_solvers PRIVATE Lockstep::Solvers)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(bench_mutants mutants.cpp)
    target_compile_definitions(bench_mutants PRIVATE
        PROGRAMS="${PROJECT_SOURCE_DIR}/tests/check/programs/")
    target_link_libraries(bench_mutants PRIVATE Lockstep::Solvers Qt6::Concurrent)
endif()

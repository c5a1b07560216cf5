add_executable(bench_solvers baselines.cpp program.cpp solvers.cpp)
add_dependencies(bench_solvers lockstep)
target_compile_definitions(bench_solvers PRIVATE LOCKSTEP_PROGRAM="$<TARGET_FILE:lockstep>")
target_link_libraries(bench_solvers PRIVATE Lockstep::Solvers)

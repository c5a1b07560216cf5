# fuzz_NAME, from NAME.cpp. The `fuzz` preset instruments the libraries that it links.
function(lockstep_add_fuzzer name)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

lockstep_add_fuzzer(lock Lockstep::Solvers)
lockstep_add_fuzzer(digits Lockstep::Solvers)
lockstep_add_fuzzer(jigsaw Lockstep::Solvers)
lockstep_add_fuzzer(lesson lockstep_models)
lockstep_add_fuzzer(program Lockstep::Solvers)
lockstep_add_fuzzer(recording lockstep_models)

lockstep_add_test(test_core SOURCES main.cpp runner.cpp text.cpp LIBRARIES Lockstep::Solvers)
lockstep_add_test(test_solvers
    SOURCES main.cpp digits.cpp generators.cpp jigsawcount.cpp jigsawreference.cpp jigsawtrace.cpp
        lockmistakes.cpp lockreference.cpp locksearch.cpp locksweep.cpp readers.cpp
    LIBRARIES Lockstep::Solvers)

if(LOCKSTEP_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

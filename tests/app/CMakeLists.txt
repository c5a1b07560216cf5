lockstep_add_test(test_commandline SOURCES commandline.cpp LIBRARIES Lockstep::Solvers)

lockstep_add_test(test_system SOURCES ../main.cpp screenreader.cpp LIBRARIES lockstep_window)
if(WIN32)
    add_executable(unruly unruly.cpp)
    add_dependencies(test_system unruly)
    target_sources(test_system PRIVATE jobs.cpp windows.cpp)
    target_compile_definitions(test_system PRIVATE UNRULY_PROGRAM="$<TARGET_FILE:unruly>")
    target_link_libraries(test_system PRIVATE version)
elseif(NOT APPLE)
    target_sources(test_system PRIVATE linux.cpp)
endif()
target_compile_definitions(test_system PRIVATE LOCKSTEP_WINDOW_PROGRAM="$<TARGET_FILE:lockstep>"
    CMAKE_PROGRAM="${CMAKE_COMMAND}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    BUILD_FOLDER="${PROJECT_BINARY_DIR}")

foreach(test test_commandline test_system)
    add_dependencies(${test} lockstep)
    target_compile_definitions(${test} PRIVATE LOCKSTEP_VERSION="${PROJECT_VERSION}"
        LOCKSTEP_PROGRAM="$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,lockstep_console,lockstep>>")
endforeach()

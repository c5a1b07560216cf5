if(LOCKSTEP_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)

    # One Qt Test program, which CTest runs without a display.
    function(lockstep_add_test name)
        cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
        add_executable(${name} ${ARG_SOURCES})
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARG_LIBRARIES})
        target_compile_definitions(${name} PRIVATE
            FIXTURES="${PROJECT_SOURCE_DIR}/tests/documents/fixtures")
        add_test(NAME ${name} COMMAND ${name})
        set(environment QT_QPA_PLATFORM=offscreen)
        if(WIN32)
            # There the platform knows no fonts, and a static Qt leaves it out.
            list(APPEND environment QT_QPA_FONTDIR=C:/Windows/Fonts)
            list(APPEND environment QT_FORCE_STDERR_LOGGING=1) # Or results go to the debugger.
            qt_import_plugins(${name} INCLUDE Qt6::QOffscreenIntegrationPlugin)
        endif()
        if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES wine)
            list(TRANSFORM environment PREPEND WINE) # Wine passes on Qt's variables only so.
        endif()
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
    endfunction()

    add_subdirectory(solvers)
    add_subdirectory(check)
    add_subdirectory(documents)
    add_subdirectory(ui)
    add_subdirectory(sharing)
    add_subdirectory(app)
endif()

if(LOCKSTEP_FUZZERS)
    add_subdirectory(fuzz)
endif()

if(LOCKSTEP_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

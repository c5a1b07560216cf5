cmake_minimum_required(VERSION 3.22)
project(Lockstep VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Teaches state-space search with three judge problems")

option(LOCKSTEP_TESTS "Build the tests" OFF)
option(LOCKSTEP_BENCHMARKS "Build the benchmarks" OFF)
option(LOCKSTEP_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(LOCKSTEP_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # Or each layer would wait for the one below to be built.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Concurrent Widgets Charts Svg PrintSupport LinguistTools)

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${LOCKSTEP_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${LOCKSTEP_WERROR}>:-Werror>)
endif()

add_subdirectory(solvers)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/packaging/packaging.cmake)
enable_testing()
add_subdirectory(tests)

find_path(LOCKSTEP_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)

add_library(lockstep_solvers STATIC
    core/count.cpp core/keywords.cpp core/runner.cpp core/text.cpp core/tokens.cpp
    digits/generator.cpp digits/problem.cpp digits/reader.cpp digits/solver.cpp digits/trace.cpp
    jigsaw/counter.cpp jigsaw/generator.cpp jigsaw/hint.cpp jigsaw/layers.cpp jigsaw/problem.cpp
    jigsaw/reader.cpp jigsaw/table.cpp jigsaw/trace.cpp
    lock/analysis.cpp lock/generator.cpp lock/problem.cpp lock/reader.cpp lock/search.cpp
    lock/sweep.cpp lock/trace.cpp)
add_library(Lockstep::Solvers ALIAS lockstep_solvers)
target_compile_features(lockstep_solvers PUBLIC cxx_std_20)
target_include_directories(lockstep_solvers PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(lockstep_solvers SYSTEM PUBLIC
    $<BUILD_INTERFACE:${LOCKSTEP_BOOST_INCLUDE_DIR}>)
target_link_libraries(lockstep_solvers PUBLIC Qt6::Core PRIVATE Qt6::Concurrent)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC bug 105329: a false warning inside std::string, reached through Boost.
    set_source_files_properties(core/count.cpp PROPERTIES COMPILE_OPTIONS -Wno-restrict)
endif()

find_path(LOCKSTEP_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(lockstep_solvers STATIC ${sources})
add_library(Lockstep::Solvers ALIAS lockstep_solvers)
target_compile_features(lockstep_solvers PUBLIC cxx_std_20)
target_include_directories(lockstep_solvers PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(lockstep_solvers SYSTEM PUBLIC
    $<BUILD_INTERFACE:${LOCKSTEP_BOOST_INCLUDE_DIR}>)
target_link_libraries(lockstep_solvers PUBLIC Qt6::Core PRIVATE Qt6::Concurrent)
target_precompile_headers(lockstep_solvers PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject>
    <QRandomGenerator> <QRegularExpression> <any>)

# The files that are built with a learner's program, as a list of names and texts.
file(GLOB harness CONFIGURE_DEPENDS check/harness/*.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${harness})
set(harnessFiles "")
foreach(path ${harness})
    file(READ ${path} text)
    cmake_path(GET path FILENAME name)
    string(APPEND harnessFiles "{\"${name}\", R\"harness(${text})harness\"},\n")
endforeach()
file(CONFIGURE OUTPUT harness.inc CONTENT "@harnessFiles@" @ONLY)
target_include_directories(lockstep_solvers PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC bug 105329: a false warning inside std::string, reached through Boost.
    set_source_files_properties(core/count.cpp PROPERTIES COMPILE_OPTIONS -Wno-restrict
        SKIP_PRECOMPILE_HEADERS ON)
endif()

# The CMake package, for other programs: find_package(Lockstep), then link Lockstep::Solvers.
include(CMakePackageConfigHelpers)
set(packageDir ${CMAKE_INSTALL_LIBDIR}/cmake/Lockstep)
set(headerDir ${CMAKE_INSTALL_INCLUDEDIR}/lockstep)
set_target_properties(lockstep_solvers PROPERTIES EXPORT_NAME Solvers)
write_basic_package_version_file(LockstepConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS lockstep_solvers EXPORT LockstepTargets
    ARCHIVE COMPONENT development
    INCLUDES DESTINATION ${headerDir})
install(DIRECTORY ./ DESTINATION ${headerDir}/solvers COMPONENT development
    FILES_MATCHING PATTERN "*.h" PATTERN harness EXCLUDE)
install(EXPORT LockstepTargets NAMESPACE Lockstep:: DESTINATION ${packageDir} COMPONENT development)
install(FILES LockstepConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LockstepConfigVersion.cmake
    DESTINATION ${packageDir} COMPONENT development)

include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Concurrent)

find_path(LOCKSTEP_BOOST_INCLUDE_DIR boost/multiprecision/cpp_int.hpp)
if(NOT LOCKSTEP_BOOST_INCLUDE_DIR)
    set(Lockstep_FOUND FALSE)
    set(Lockstep_NOT_FOUND_MESSAGE "Lockstep's headers need Boost.Multiprecision.")
    return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/LockstepTargets.cmake")
set_property(TARGET Lockstep::Solvers APPEND PROPERTY
    INTERFACE_INCLUDE_DIRECTORIES "${LOCKSTEP_BOOST_INCLUDE_DIR}")

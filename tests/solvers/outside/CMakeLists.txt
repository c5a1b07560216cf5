# Someone else's project, built against the installed package by the test `package_use`.
cmake_minimum_required(VERSION 3.22)
project(Outside LANGUAGES CXX)
find_package(Lockstep 2 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Lockstep::Solvers)

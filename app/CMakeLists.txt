add_library(lockstep_puzzles STATIC puzzles.cpp)
target_link_libraries(lockstep_puzzles PUBLIC lockstep_views lockstep_window)
target_precompile_headers(lockstep_puzzles REUSE_FROM lockstep_widgets)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources main.cpp puzzles.cpp)
add_library(lockstep_commands STATIC ${sources})
target_compile_definitions(lockstep_commands PUBLIC LOCKSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(lockstep_commands PUBLIC lockstep_puzzles)
target_precompile_headers(lockstep_commands REUSE_FROM lockstep_widgets)

add_executable(lockstep WIN32 main.cpp)
target_link_libraries(lockstep PRIVATE lockstep_commands)

if(WIN32)
    # A program for Windows either always has a console or never has one, so there are two.
    # A terminal prefers lockstep.com to lockstep.exe.
    add_executable(lockstep_console main.cpp)
    target_link_libraries(lockstep_console PRIVATE lockstep_commands)
    set_target_properties(lockstep_console PROPERTIES OUTPUT_NAME lockstep SUFFIX .com
        PDB_NAME lockstep_console ARCHIVE_OUTPUT_NAME lockstep_console)
    add_dependencies(lockstep lockstep_console)
endif()

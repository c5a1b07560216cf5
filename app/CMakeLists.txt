add_library(lockstep_puzzles STATIC puzzles.cpp)
target_link_libraries(lockstep_puzzles PUBLIC lockstep_views lockstep_window)
target_precompile_headers(lockstep_puzzles REUSE_FROM lockstep_widgets)

add_executable(lockstep
    arguments.cpp check.cpp console.cpp export.cpp generate.cpp main.cpp progressline.cpp solve.cpp
    window.cpp worksheet.cpp)
target_compile_definitions(lockstep PRIVATE LOCKSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(lockstep PRIVATE lockstep_puzzles)
target_precompile_headers(lockstep REUSE_FROM lockstep_widgets)

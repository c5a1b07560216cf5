add_executable(lockstep
    arguments.cpp console.cpp export.cpp generate.cpp main.cpp progressline.cpp solve.cpp
    window.cpp worksheet.cpp)
target_compile_definitions(lockstep PRIVATE LOCKSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(lockstep PRIVATE lockstep_ui)

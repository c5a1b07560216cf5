lockstep_add_test(test_window
    SOURCES ../main.cpp ../solvers/jigsawreference.cpp ../solvers/lockreference.cpp digits.cpp
        driver.cpp exports.cpp jigsawboard.cpp jigsawpage.cpp jigsawwatch.cpp keepingwork.cpp
        lessons.cpp lockdepth.cpp lockmap.cpp lockwatch.cpp monkey.cpp quiz.cpp recorded.cpp
        savedstate.cpp shell.cpp
        authoring.cpp checking.cpp painting.cpp presenting.cpp
    LIBRARIES lockstep_puzzles Qt6::Svg)
target_precompile_headers(test_window PRIVATE driver.h)
if(NOT MSVC)
    # These files only call the window, and optimising them doubles the time of a build.
    target_compile_options(test_window PRIVATE -O0)
endif()

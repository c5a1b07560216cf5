target_sources(lockstep_ui PRIVATE
    dial.cpp digitsfilm.cpp digitspage.cpp digitspuzzle.cpp movelist.cpp narration.cpp quiz.cpp
    scene.cpp stepper.cpp stepperview.cpp)

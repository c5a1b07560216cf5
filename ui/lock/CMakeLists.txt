target_sources(lockstep_ui PRIVATE
    attempt.cpp charts.cpp chips.cpp counters.cpp diagnosis.cpp exercise.cpp frame.cpp
    listings.cpp lockediting.cpp lockfilm.cpp lockpage.cpp lockpuzzle.cpp mapcells.cpp
    mapgeometry.cpp mappainter.cpp mapview.cpp narration.cpp padlock.cpp padlockview.cpp
    pictures.cpp quiz.cpp scene.cpp sidepanels.cpp solution.cpp strategies.cpp tree.cpp
    treeview.cpp whypanel.cpp)

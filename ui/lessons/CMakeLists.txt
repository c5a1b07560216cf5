target_sources(lockstep_ui PRIVATE
    lesson.cpp lessondocument.cpp lessonfiles.cpp lessonpanel.cpp lessonplayer.cpp)

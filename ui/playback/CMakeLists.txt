target_sources(lockstep_ui PRIVATE
    scrubber.cpp timeline.cpp track.cpp transportbar.cpp)

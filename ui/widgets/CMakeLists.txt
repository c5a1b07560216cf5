target_sources(lockstep_ui PRIVATE
    answercard.cpp barchart.cpp card.cpp codepanel.cpp controls.cpp draw.cpp field.cpp
    flatstyle.cpp label.cpp motion.cpp notice.cpp picture.cpp segmented.cpp theme.cpp wording.cpp)

target_sources(lockstep_ui PRIVATE
    board.cpp boardgeometry.cpp boardgestures.cpp boardpainter.cpp boardview.cpp branchview.cpp
    chainlist.cpp jigsawfilm.cpp jigsawpage.cpp jigsawplay.cpp jigsawpuzzle.cpp narration.cpp
    piece.cpp quiz.cpp sidepanels.cpp solution.cpp)

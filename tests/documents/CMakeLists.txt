# It links no Widgets, which is part of what it tests.
lockstep_add_test(test_documents SOURCES ../main.cpp ../solvers/jigsawreference.cpp
    ../solvers/lockreference.cpp documents.cpp
    examples.cpp handwritten.cpp jigsawmat.cpp jigsawviews.cpp listings.cpp questions.cpp
    timeline.cpp
    LIBRARIES lockstep_models)
target_precompile_headers(test_documents REUSE_FROM lockstep_document)

find_path(LOCKSTEP_CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(LOCKSTEP_CGIF_LIBRARY cgif REQUIRED)

add_library(lockstep_ui STATIC puzzles.cpp)
target_include_directories(lockstep_ui SYSTEM PRIVATE ${LOCKSTEP_CGIF_INCLUDE_DIR})
target_link_libraries(lockstep_ui
    PUBLIC Lockstep::Solvers Qt6::Widgets
    PRIVATE lockstep_resources Qt6::Charts Qt6::Svg Qt6::PrintSupport ${LOCKSTEP_CGIF_LIBRARY})
target_precompile_headers(lockstep_ui PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QFutureWatcher> <QJsonObject> <QLabel> <QMouseEvent>
    <QPainter> <QPushButton> <QRandomGenerator> <QTimer> <QUndoStack> <QVariantAnimation>
    <any> <boost/multiprecision/cpp_int.hpp>)

foreach(folder widgets playback export shell lessons lock digits jigsaw)
    add_subdirectory(${folder})
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC cannot see that Boost's integers use their inline limbs only while those suffice.
    target_compile_options(lockstep_ui PRIVATE -Wno-array-bounds -Wno-stringop-overread)
endif()

find_package(GIF 5.1 REQUIRED)

# Makes the library of one folder, such as lockstep_lock_model of lock/model. It may include only
# itself, the solvers and the folders named after it; any other include fails its build.
function(lockstep_add_layer folder)
    string(REPLACE / _ name lockstep_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    foreach(used ${ARGN})
        string(REPLACE / _ library lockstep_${used})
        target_link_libraries(${name} PUBLIC ${library})
    endforeach()
    if(widgets IN_LIST ARGN)
        target_precompile_headers(${name} REUSE_FROM lockstep_widgets)
    elseif(NOT folder MATCHES "^(document|widgets)$")
        target_precompile_headers(${name} REUSE_FROM lockstep_document)
    endif()
    list(JOIN ARGN , allowed)
    add_custom_command(TARGET ${name} PRE_LINK VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DALLOWED=${allowed}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)
endfunction()

lockstep_add_layer(document)
lockstep_add_layer(paint document)
lockstep_add_layer(export document paint)
lockstep_add_layer(widgets document paint)
lockstep_add_layer(window document paint export widgets)

# Gui is for QUndoStack.
target_link_libraries(lockstep_document PUBLIC Lockstep::Solvers Qt6::Gui PRIVATE lockstep_resources)
target_link_libraries(lockstep_export PRIVATE Qt6::Svg GIF::GIF)
target_link_libraries(lockstep_widgets PUBLIC Qt6::Widgets Qt6::Charts)
target_link_libraries(lockstep_window PRIVATE Qt6::PrintSupport)
set(commonHeaders <QFutureWatcher> <QJsonArray> <QJsonObject> <QPainter> <QRandomGenerator> <QTimer>
    <QUndoStack> <any> <boost/multiprecision/cpp_int.hpp>)
target_precompile_headers(lockstep_document PRIVATE ${commonHeaders})
target_precompile_headers(lockstep_widgets PRIVATE ${commonHeaders} <QApplication> <QBoxLayout>
    <QComboBox> <QLabel> <QLineEdit> <QMouseEvent> <QPushButton> <QVariantAnimation>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC cannot see that Boost's integers use their inline limbs only while those suffice.
    target_compile_options(lockstep_document PUBLIC -Wno-array-bounds -Wno-stringop-overread)
endif()

# Qt's own Chinese, for its dialogs and buttons, travels inside the program like ours.
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} OUTPUT_VARIABLE qtTranslations)
if(EXISTS ${qtTranslations}/qtbase_zh_CN.qm)
    qt_add_resources(lockstep_document qt_translations PREFIX /translations
        BASE ${qtTranslations} FILES ${qtTranslations}/qtbase_zh_CN.qm)
else()
    message(WARNING "Qt's translations are not installed, so its dialogs will stay in English.")
endif()

# A folder with a model is a puzzle's.
add_library(lockstep_models INTERFACE)
add_library(lockstep_views INTERFACE)
file(GLOB models CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */model)
foreach(model ${models})
    cmake_path(GET model PARENT_PATH puzzle)
    lockstep_add_layer(${model} document)
    lockstep_add_layer(${puzzle}/paint document paint ${model})
    lockstep_add_layer(${puzzle}/view document paint widgets ${model} ${puzzle}/paint)
    target_link_libraries(lockstep_models INTERFACE lockstep_${puzzle}_model)
    target_link_libraries(lockstep_views INTERFACE lockstep_${puzzle}_view)
endforeach()

set(catalogues translations/lockstep_en.ts translations/lockstep_zh_CN.ts)
qt_add_library(lockstep_resources STATIC)
qt_add_lrelease(lockstep_resources TS_FILES ${catalogues} OPTIONS -silent
    QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(lockstep_resources translations PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* lessons/*
    web/player.*)
qt_add_resources(lockstep_resources files PREFIX / FILES ${files})

# update_translations brings the catalogues up to date with the source; check_translations fails
# if that would leave any text untranslated.
foreach(action update check)
    add_custom_target(${action}_translations
        COMMAND ${CMAKE_COMMAND} -DACTION=${action} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
            -DROOT=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/checked
            -P ${CMAKE_CURRENT_SOURCE_DIR}/translations/extract.cmake
        VERBATIM)
endforeach()

# What is installed, and the packages that CPack makes of it: a .deb on Linux, a portable zip on
# Windows and a disk image with a bundle on macOS.
install(TARGETS lockstep COMPONENT program BUNDLE DESTINATION .)

set(CPACK_PACKAGE_NAME lockstep)
set(CPACK_PACKAGE_CONTACT "The Lockstep maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Lockstep;program;/")

if(WIN32 OR APPLE)
    set_target_properties(lockstep PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME Lockstep
        MACOSX_BUNDLE_GUI_IDENTIFIER app.lockstep
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    # Qt's deployment step copies its libraries, plugins and translations next to the program.
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET lockstep FILENAME_VARIABLE deploy)
    else()
        qt_generate_deploy_app_script(TARGET lockstep OUTPUT_SCRIPT deploy)
    endif()
    install(SCRIPT ${deploy} COMPONENT program)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR DragNDrop)
    endif()
else()
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    install(FILES ${resources}/desktop/lockstep.desktop COMPONENT program
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${resources}/desktop/lockstep.xml COMPONENT program
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${resources}/icons/lockstep.svg COMPONENT program
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "bubblewrap, qt6-qpa-plugins, qt6-translations-l10n, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono")
endif()
include(CPack)

# What is installed, and the packages that CPack makes of it: a .deb on Linux, a portable zip on
# Windows and a disk image with a bundle on macOS.
set(CPACK_PACKAGE_NAME lockstep)
set(CPACK_PACKAGE_CONTACT "The Lockstep maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Lockstep;program;/")

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME lockstep-${PROJECT_VERSION}-windows)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/windows/lockstep.rc.in lockstep.rc @ONLY)
    foreach(program lockstep lockstep_console)
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/lockstep.rc)
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endforeach()
    if(QT6_IS_SHARED_LIBS_BUILD)
        install(TARGETS lockstep lockstep_console COMPONENT program) # In bin, where Qt deploys.
    else()
        install(TARGETS lockstep lockstep_console COMPONENT program DESTINATION .)
        configure_file(${CMAKE_CURRENT_LIST_DIR}/windows/README.txt.in README.txt
            @ONLY NEWLINE_STYLE CRLF)
        install(FILES ${PROJECT_BINARY_DIR}/README.txt COMPONENT program DESTINATION .)
        install(DIRECTORY ${PROJECT_BINARY_DIR}/licences COMPONENT program DESTINATION . OPTIONAL)
    endif()
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
    set_target_properties(lockstep PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME Lockstep
        MACOSX_BUNDLE_GUI_IDENTIFIER app.lockstep
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    install(TARGETS lockstep COMPONENT program BUNDLE DESTINATION .)
else()
    install(TARGETS lockstep COMPONENT program)
set(resources ${PROJECT_SOURCE_DIR}/resources)
    install(FILES ${resources}/desktop/lockstep.xml COMPONENT program
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${resources}/icons/lockstep.svg COMPONENT program
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

    configure_file(${CMAKE_CURRENT_LIST_DIR}/desktop.cmake.in desktop.cmake @ONLY)
    install(SCRIPT ${PROJECT_BINARY_DIR}/desktop.cmake COMPONENT program)

    set(CPACK_GENERATOR DEB)
    set(CPACK_SET_DESTDIR ON) # So that desktop.cmake sees the final prefix.
    set(CPACK_INSTALL_PREFIX /usr)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which dpkg-shlibdeps cannot see.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "bubblewrap, qt6-qpa-plugins, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-inter, fonts-jetbrains-mono")
endif()

if((WIN32 OR APPLE) AND QT6_IS_SHARED_LIBS_BUILD)
    # Qt's deployment step copies its libraries and plugins next to the program.
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET lockstep FILENAME_VARIABLE deploy)
    else()
        qt_generate_deploy_app_script(TARGET lockstep OUTPUT_SCRIPT deploy)
    endif()
    install(SCRIPT ${deploy} COMPONENT program)
endif()
include(CPack)

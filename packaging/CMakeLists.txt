include(GNUInstallDirs)

if(WIN32 OR APPLE)
    # A folder or bundle that runs anywhere: the program with its libraries and Qt's plug-ins beside it.
    set_target_properties(holdline PROPERTIES MACOSX_BUNDLE ON)
    install(TARGETS holdline RUNTIME_DEPENDENCY_SET libraries BUNDLE DESTINATION .)
    if(WIN32)
        install(RUNTIME_DEPENDENCY_SET libraries
            PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6"
            POST_EXCLUDE_REGEXES "[Ss]ystem32"
            DIRECTORIES ${PROJECT_BINARY_DIR})
    endif()
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET holdline FILENAME_VARIABLE deploy)
    else()
        qt_generate_deploy_app_script(TARGET holdline OUTPUT_SCRIPT deploy)
    endif()
    install(SCRIPT ${deploy})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
    set(CPACK_GENERATOR ZIP)
else()
    install(TARGETS holdline)
    install(FILES holdline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES holdline.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES holdline.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/holdline.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/holdline)
    set(CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_NAME holdline)
set(CPACK_PACKAGE_CONTACT "Holdline maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for rhythm-game charts")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Place notes and hold chains over a song, and watch them in a live preview.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-noto-cjk, qt6-translations-l10n")
include(CPack)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.weights)
file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/games/*/*.json)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)

add_library(holdline_resources STATIC ${PROJECT_SOURCE_DIR}/cmake/empty.cpp)
target_link_libraries(holdline_resources PRIVATE Qt6::Core)
qt_add_resources(holdline_resources data PREFIX / FILES ${files})
qt_add_resources(holdline_resources games PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${profiles})
qt_add_lrelease(holdline_resources TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent)
qt_add_resources(holdline_resources translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})

# The authors' manual is compiled in, so that F1 works offline and wherever the program lies.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
list(FILTER pages EXCLUDE REGEX "/docs/(contributing/.*|architecture\\.md|performance\\.md)$")
qt_add_resources(holdline_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})

holdline_optimise_at_most(1)

holdline_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(holdline_app STATIC ${sources})
set_target_properties(holdline_app PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(holdline_app PUBLIC holdline_editor)
target_compile_definitions(holdline_app PRIVATE HOLDLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(holdline_app REUSE_FROM holdline_editor)

add_executable(holdline main.cpp)
target_link_libraries(holdline PRIVATE holdline_app)

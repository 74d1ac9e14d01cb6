# The core links nothing: it is standard C++ only.
holdline_library(holdline_core FOLDERS chart edit scene clock judge movement)
target_precompile_headers(holdline_core PRIVATE ${HOLDLINE_STD_HEADERS})

holdline_library(holdline_files FOLDERS files
    PUBLIC holdline_core Qt6::Core)
target_precompile_headers(holdline_files PRIVATE ${HOLDLINE_CORE_HEADERS})

holdline_library(holdline_formats FOLDERS formats
    PUBLIC holdline_files holdline_resources)
target_include_directories(holdline_formats SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})

holdline_library(holdline_checks FOLDERS checks
    PUBLIC holdline_core Qt6::Core)

holdline_library(holdline_render FOLDERS render
    PUBLIC holdline_files Qt6::Gui)

holdline_library(holdline_audio FOLDERS audio
    PUBLIC holdline_files
    PRIVATE PkgConfig::Libav PkgConfig::SndFile PkgConfig::Mpg123 PkgConfig::Soxr PkgConfig::RubberBand
            PkgConfig::KissFft)

holdline_library(holdline_playback FOLDERS playback
    PUBLIC holdline_audio
    PRIVATE Qt6::Multimedia)
holdline_automoc(holdline_playback)

# What needs both charts and sound: song folders and archives, and the demo. Also journals and backups.
holdline_library(holdline_songs FOLDERS packages demo recovery
    PUBLIC holdline_formats holdline_audio
    PRIVATE Qt6::Gui PkgConfig::Zip)

# Sheets, videos and mixes: what needs both drawing and sound.
holdline_library(holdline_showing FOLDERS showing
    PUBLIC holdline_render holdline_audio)

foreach(name formats checks render audio playback songs showing)
    target_precompile_headers(holdline_${name} REUSE_FROM holdline_files)
endforeach()

add_library(holdline_engine INTERFACE)
target_link_libraries(holdline_engine INTERFACE
    holdline_songs holdline_checks holdline_showing holdline_playback)

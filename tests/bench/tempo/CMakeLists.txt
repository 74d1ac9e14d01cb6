find_path(QmDsp_HEADERS dsp/tempotracking/TempoTrackV2.h PATH_SUFFIXES qm-dsp REQUIRED)
find_library(QmDsp_LIBRARY qm-dsp REQUIRED)
add_executable(bench_qm_tracker qm_tracker/main.cpp)
target_include_directories(bench_qm_tracker SYSTEM PRIVATE ${QmDsp_HEADERS})
target_compile_definitions(bench_qm_tracker PRIVATE kiss_fft_scalar=double)
target_link_libraries(bench_qm_tracker PRIVATE ${QmDsp_LIBRARY})

pkg_check_modules(FluidSynth REQUIRED IMPORTED_TARGET fluidsynth)
add_library(holdline_performance STATIC performance.cpp synthesiser.cpp)
target_link_libraries(holdline_performance PUBLIC holdline_engine PkgConfig::FluidSynth)

add_executable(write_lessons lessons/main.cpp lessons/midi_lessons.cpp lessons/recorded_lessons.cpp)
target_link_libraries(write_lessons PRIVATE holdline_performance)

add_executable(bench_tempo tempo_bench.cpp)
target_link_libraries(bench_tempo PRIVATE holdline_performance)
add_dependencies(bench_tempo bench_qm_tracker)
add_dependencies(benchmarks bench_tempo)

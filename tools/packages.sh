# The Debian 12 packages that each job needs, and a way to install those that are missing.
build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-multimedia-dev qt6-svg-dev qt6-tools-dev
    qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n libqcustomplot-dev
    libavformat-dev libavcodec-dev libswresample-dev libpulse-dev
    librubberband-dev libsoxr-dev libkissfft-dev rapidjson-dev libzip-dev fonts-dejavu-core fonts-noto-cjk
    libyaml-cpp-dev zlib1g-dev libcpp-httplib-dev libqrcodegencpp-dev)
test_packages=(ffmpeg pulseaudio pulseaudio-utils)
desktop_packages=(pulseaudio pulseaudio-utils xvfb openbox)
bench_libraries=(libbenchmark-dev libqm-dsp-dev libfluidsynth-dev)
bench_music=(timgm6mb-soundfont openttd-openmsx simutrans-data fretsonfire-songs-muldjord fretsonfire-songs-sectoid
    lmms caps tap-plugins)
bench_packages=("${bench_libraries[@]}" "${bench_music[@]}" "${desktop_packages[@]}")
package_packages=(dpkg-dev file make patchelf libvorbis-dev libmp3lame-dev)
fuzz_packages=(clang-16 libclang-rt-16-dev llvm-16)
lint_packages=(clang-format-16 clang-tidy-16 flake8 mypy python3-numpy "${bench_libraries[@]}")
cross_reader_packages=(nodejs npm)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev lld-16 cmake ninja-build make pkgconf dpkg-dev python3
    rapidjson-dev librsvg2-bin icoutils)
windows_package_packages=(nsis zip)
wine_packages=(wine wine64 fonts-wine fonts-dejavu-core fonts-noto-cjk)

install_packages() {
    command -v apt-get >/dev/null || return 0
    local missing=() name as_root=()
    for name in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

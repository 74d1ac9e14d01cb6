#pragma once

#include <sndfile.h>

#include <memory>

class QIODevice;

namespace holdline {

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

/// Opens libsndfile on a Qt device, which takes any file name on any system. Null on failure.
SoundFile openSoundFile(QIODevice& device, int mode, SF_INFO& info);

} // namespace holdline

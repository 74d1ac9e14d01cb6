#pragma once

#include <QIODevice>

#include <cstdio>

namespace holdline {

/// The device that was given to a C library as the context of its callbacks.
inline QIODevice& deviceOf(void* context)
{
    return *static_cast<QIODevice*>(context);
}

/// Seeks as lseek does: gives the new position, or -1.
template <class Offset>
Offset seekDevice(Offset offset, int whence, void* context)
{
    QIODevice& device = deviceOf(context);
    const qint64 origin = whence == SEEK_CUR ? device.pos() : whence == SEEK_END ? device.size() : 0;
    const qint64 target = origin + offset;
    return target >= 0 && device.seek(target) ? static_cast<Offset>(target) : -1;
}

} // namespace holdline

#pragma once

#include "engine/playback/sound_card.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <memory>

class QObject;

namespace holdline {

struct OutputDevice {
    QByteArray id;
    QString name;
};

QList<OutputDevice> outputDevices();

/// The device with this id, or else the system's default. Its id is empty if there is none at all.
OutputDevice resolveDevice(const QByteArray& id);

/// Calls `changed` whenever a device comes or goes, for as long as `context` lives.
void watchDevices(QObject* context, const std::function<void()>& changed);

/// Opens a card on the thread that calls it, and gives null if it cannot.
using CardOpener = std::function<std::unique_ptr<SoundCard>()>;

CardOpener deviceOpener(const QByteArray& id);

} // namespace holdline

#pragma once

#include "editor/keys/key_presets.h"

#include <QObject>

namespace holdline {

struct Command;
class Workspace;

/// Which key runs which command: the user's choices over a preset over the defaults. A key that a higher
/// layer uses is taken from the lower ones, as Qt would run neither of two commands that share one.
class KeyMap : public QObject {
    Q_OBJECT

public:
    explicit KeyMap(Workspace& workspace);

    const KeyPreset& preset() const { return m_preset; }
    /// Keeps the user's own choices.
    void setPreset(const QString& name);
    void setRightClickDeletes(bool deletes);

    /// Takes the keys from whichever commands had them.
    void bind(const QString& id, const QList<QKeySequence>& keys);
    bool isChosen(const QString& id) const { return m_chosen.contains(id); }
    void reset(const QString& id);
    void resetAll();

    /// Those that it would have, had a higher layer not given them to other commands.
    QList<QKeySequence> keysLostBy(const QString& id) const { return m_lost.value(id); }
    /// Null if no command has this key.
    const Command* ownerOf(const QKeySequence& key) const;
    /// The title of the menu that this key opens, if any.
    QString menuOpenedBy(const QKeySequence& key) const;

    /// Gives every command its keys.
    void apply();

signals:
    void changed();

private:
    void pickFirstTool();
    void store();

    Workspace& m_workspace;
    KeyPreset m_preset;
    KeyBindings m_chosen;
    KeyBindings m_lost;
};

} // namespace holdline

#pragma once

#include "editor/shell/workspace.h"

class QMenu;

namespace holdline {

/// When a command is enabled.
enum class Needs : std::uint8_t { Nothing, Selection, Notes, Events, NotesInFreeField };

/// Adds commands to one section of a menu, which share what they need.
class Section {
public:
    Section(Workspace& workspace, Menu menu, QString name, Needs needs, QString submenu = {});

    /// The same section, within a submenu or with another need.
    Section within(const QString& submenu) const { return {m_workspace, m_menu, m_name, m_needs, submenu}; }
    Section needing(Needs needs) const { return {m_workspace, m_menu, m_name, needs, m_submenu}; }

    /// `keys` are separated by "; ".
    struct Item {
        QString id;
        QString text;
        QString keys;
        QString hint;
        /// Presses in quick succession make one undo step.
        bool repeats = false;
    };

    void add(const Item& item, std::function<void()> run, std::function<bool()> checked = {}) const;
    /// A command that is one edit, named after it.
    void addEdit(const Item& item, Operation operation) const;
    /// A submenu of choices that depend on the song: `fill` is called each time that it opens.
    void addList(const QString& id, const QString& title, std::function<void(QMenu&)> fill) const;

private:
    Workspace& m_workspace;
    Menu m_menu;
    QString m_name;
    Needs m_needs;
    QString m_submenu;
};

/// Adds a choice to such a submenu. Its text may be the user's own.
void addChoice(QMenu& menu, QString text, const std::function<void()>& run);

} // namespace holdline

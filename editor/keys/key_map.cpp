#include "editor/keys/key_map.h"

#include "editor/shell/workspace.h"

#include <QMainWindow>
#include <QMenuBar>

namespace holdline {
namespace {

constexpr QLatin1StringView presetSetting("keys/preset");
constexpr QLatin1StringView rightClickSetting("keys/rightClickDeletes");
constexpr QLatin1StringView chosenGroup("keys/chosen");

KeyPreset presetNamed(const QString& name)
{
    const std::vector<KeyPreset> presets = keyPresets();
    const auto found = std::ranges::find(presets, name, &KeyPreset::name);
    return found == presets.end() ? presets.front() : *found;
}

} // namespace

KeyMap::KeyMap(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace),
      m_preset(presetNamed(workspace.settings().value(presetSetting).toString()))
{
    QSettings& settings = workspace.settings();
    workspace.brush().set(&Brush::rightClickDeletes, settings.value(rightClickSetting).toBool());
    settings.beginGroup(chosenGroup);
    for (const QString& id : settings.allKeys()) {
        m_chosen[id] = QKeySequence::listFromString(settings.value(id).toString());
        m_chosen[id].removeAll(QKeySequence());
    }
    settings.endGroup();
    // By then, the features that are installed after this one have added their commands.
    QMetaObject::invokeMethod(
        this,
        [this] {
            apply();
            pickFirstTool();
        },
        Qt::QueuedConnection);
}

void KeyMap::setPreset(const QString& name)
{
    m_preset = presetNamed(name);
    setRightClickDeletes(m_preset.rightClickDeletes);
    pickFirstTool();
    store();
}

void KeyMap::pickFirstTool()
{
    if (QAction* tool = m_workspace.commands().find(m_preset.firstTool); tool && !tool->isChecked()) {
        tool->trigger();
    }
}

void KeyMap::setRightClickDeletes(bool deletes)
{
    m_workspace.brush().set(&Brush::rightClickDeletes, deletes);
    m_workspace.settings().setValue(rightClickSetting, deletes);
}

void KeyMap::bind(const QString& id, const QList<QKeySequence>& keys)
{
    for (QList<QKeySequence>& others : m_chosen) {
        others.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
    }
    m_chosen[id] = keys;
    store();
}

void KeyMap::reset(const QString& id)
{
    m_chosen.remove(id);
    store();
}

void KeyMap::resetAll()
{
    m_chosen.clear();
    store();
}

const Command* KeyMap::ownerOf(const QKeySequence& key) const
{
    for (const auto& [command, action] : m_workspace.commands().entries()) {
        if (action->shortcuts().contains(key)) {
            return &command;
        }
    }
    return nullptr;
}

QString KeyMap::menuOpenedBy(const QKeySequence& key) const
{
    for (const QAction* menu : m_workspace.window().menuBar()->actions()) {
        if (QKeySequence::mnemonic(menu->text()) == key) {
            return menu->iconText();
        }
    }
    return {};
}

void KeyMap::apply()
{
    KeyBindings defaults;
    for (const Commands::Entry& entry : m_workspace.commands().entries()) {
        defaults[entry.command.id] = entry.command.keys;
    }
    m_lost.clear();
    KeyBindings given;
    QSet<QKeySequence> taken;
    for (const KeyBindings* layer : {&m_chosen, &m_preset.keys, &defaults}) {
        for (auto binding = layer->begin(); binding != layer->end(); ++binding) {
            if (given.contains(binding.key()) || !defaults.contains(binding.key())) {
                continue;
            }
            QList<QKeySequence>& keys = given[binding.key()];
            for (const QKeySequence& key : *binding) {
                if (!taken.contains(key)) {
                    taken.insert(key);
                    keys.append(key);
                } else if (!keys.contains(key)) {
                    m_lost[binding.key()].append(key);
                }
            }
        }
    }
    for (const auto& [command, action] : m_workspace.commands().entries()) {
        action->setShortcuts(given[command.id]);
    }
    emit changed();
}

void KeyMap::store()
{
    QSettings& settings = m_workspace.settings();
    settings.setValue(presetSetting, m_preset.name);
    settings.remove(chosenGroup);
    for (auto binding = m_chosen.cbegin(); binding != m_chosen.cend(); ++binding) {
        settings.setValue(chosenGroup + '/' + binding.key(), QKeySequence::listToString(*binding));
    }
    apply();
}

} // namespace holdline

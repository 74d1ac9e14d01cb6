#include "editor/keys/key_presets.h"

namespace holdline {
namespace {

/// Keys are separated by "; ".
KeyBindings bindingsOf(std::initializer_list<std::pair<const char*, const char*>> lines)
{
    KeyBindings bindings;
    for (const auto& [id, keys] : lines) {
        bindings[id] = QKeySequence::listFromString(keys);
    }
    return bindings;
}

} // namespace

std::vector<KeyPreset> keyPresets()
{
    // Each list has the habits first, then new keys for the commands that those displace.
    const KeyBindings mikuMikuWorld = bindingsOf({
        {"play.stop", "Backspace; Shift+Space"},
        {"view.preview", "F5"},
        {"play.test", "Ctrl+F5"},
    });
    const KeyBindings arrowVortex = bindingsOf({
        {"notes.mirror", "Y; Ctrl+F"},
        {"timing.add-tempo", "Ctrl+B; Shift+T"},
        {"charts.previous", "F5; Ctrl+Shift+Tab"},
        {"charts.next", "F6; Ctrl+Tab"},
        {"chains.nextStyle", "Ctrl+Shift+Y"},
        {"bookmarks.add", "Shift+B"},
        {"play.test", "Ctrl+F5"},
    });
    const KeyBindings danceRail3 = bindingsOf({
        {"snap.finer", "W; Right"},
        {"snap.coarser", "S; Left"},
        {"view.zoom-in", "R; ="},
        {"view.zoom-out", "F; -"},
        {"edit.delete", "Del; Backspace"},
        {"brush.previous-kind", "Shift+W"},
        {"brush.next-kind", "Shift+S"},
        {"tool.keys", "Shift+R"},
        {"notes.nextDirection", "Shift+D"},
    });
    return {
        {.name = "holdline", .label = "Holdline"},
        {.name = "mikumikuworld", .label = "MikuMikuWorld", .keys = mikuMikuWorld},
        {.name = "arrowvortex", .label = "ArrowVortex", .keys = arrowVortex, .firstTool = "tool.keys"},
        {.name = "dancerail3", .label = "DanceRail3", .keys = danceRail3, .rightClickDeletes = true},
    };
}

} // namespace holdline

#include "editor/commands/editing_commands.h"
#include "editor/commands/section.h"
#include "editor/commands/speed_effect_dialog.h"
#include "editor/document/gesture.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace holdline {
namespace {

struct SpeedText {
    Q_DECLARE_TR_FUNCTIONS(SpeedText)
};

struct Generator {
    QString name;
    SpeedEffect effect;
    Tick length = oneBeat * 4;
};

/// The time that the selection spans, or else this length from the playhead.
TickSpan effectRange(Workspace& workspace, Tick length)
{
    const Document& document = workspace.document();
    const TickSpan selected = rangeOf(document.chart(), document.selection());
    return selected.from < selected.to ? selected
                                       : TickSpan{workspace.cursorTick(), workspace.cursorTick() + length};
}

Operation generating(Workspace& workspace, const SpeedEffect& effect, TickSpan range)
{
    return [effect, range, group = workspace.brush()->group](Draft& draft) {
        generateSpeeds(draft, effect, group, range);
    };
}

/// The chart shows the effect while its numbers are chosen. Gives whether it was made.
bool askAndGenerate(Workspace& workspace, Generator& generator)
{
    Document& document = workspace.document();
    const TickSpan range = effectRange(workspace, generator.length);
    SpeedEffectDialog dialog(generator.effect, range.length(), document.selection().notes.size() > 1,
                             &workspace.window());
    dialog.setWindowTitle(generator.name);
    // In the middle of the window it would cover the speed lane that shows the effect.
    dialog.move(workspace.window().mapToGlobal(QPoint(8, workspace.window().height() / 4)));
    const auto asChosen = [&] {
        return generating(workspace, dialog.effect(), {range.from, range.from + dialog.length()});
    };
    Gesture trial(document, generator.name, Gesture::Reach::Timing);
    trial.update(asChosen());
    QObject::connect(&dialog, &SpeedEffectDialog::changed, &dialog, [&] { trial.update(asChosen()); });
    const bool accepted = dialog.exec() == QDialog::Accepted;
    trial.cancel();
    if (accepted) {
        generator.effect = dialog.effect();
        generator.length = dialog.length();
    }
    return accepted && document.edit(generator.name, asChosen());
}

} // namespace

void installSpeedCommands(Workspace& workspace)
{
    using enum SpeedEffect::Form;
    const auto last = std::make_shared<std::optional<Generator>>();
    const Section effects(workspace, Menu::Speed, "effects", Needs::Nothing);
    const QString hint =
        SpeedText::tr("Over the selection or from the playhead, in the current scroll group.");
    const auto add = [&](const Section::Item& item, const Generator& first) {
        effects.add(item, [&workspace, last, generator = std::make_shared<Generator>(first)] {
            if (askAndGenerate(workspace, *generator)) {
                *last = *generator;
            }
        });
    };
    add({"speed.ramp", SpeedText::tr("Generate a ramp…"), {}, hint},
        {SpeedText::tr("Speed ramp"), {.form = Ramp, .first = 1, .second = 2, .division = 16}});
    add({"speed.stutter", SpeedText::tr("Generate a stutter…"), {}, hint},
        {SpeedText::tr("Speed stutter"), {.form = Stutter, .first = 3, .second = 0.5, .keepsAverage = true}});
    add({"speed.bounce", SpeedText::tr("Generate a bounce…"), {}, hint},
        {SpeedText::tr("Speed bounce"), {.form = Bounce, .first = -2, .second = 4, .keepsAverage = true}});
    effects.add({"speed.repeat", SpeedText::tr("Repeat the last effect"), "Ctrl+M", hint}, [&workspace,
                                                                                            last] {
        if (const std::optional<Generator>& generator = *last) {
            workspace.document().edit(generator->name, generating(workspace, generator->effect,
                                                                  effectRange(workspace, generator->length)));
        } else {
            workspace.say(SpeedText::tr("Generate a ramp, a stutter or a bounce first."));
        }
    });

    const Section changes(workspace, Menu::Speed, "changes", Needs::Events);
    changes.addEdit({"speed.ramps", SpeedText::tr("Ramp to the next speed"), "M"},
                    [](Draft& draft) { setRamps(draft, true); });
    changes.addEdit({"speed.steps", SpeedText::tr("Step to the next speed"), "Shift+M"},
                    [](Draft& draft) { setRamps(draft, false); });
}

} // namespace holdline

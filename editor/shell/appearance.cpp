#include "editor/shell/appearance.h"

#include "editor/shell/theme.h"
#include "editor/shell/workspace.h"

#include <QApplication>

namespace holdline {
namespace {

struct Appearance {
    Q_DECLARE_TR_FUNCTIONS(Appearance)
};

struct Choice {
    QString value;
    QString text;
};

/// The first choice is the usual one.
void addChoices(Workspace& workspace, const QString& name, const QString& title,
                const std::vector<Choice>& choices, const std::function<void()>& chosen)
{
    QSettings& settings = workspace.settings();
    const QString key = "appearance/" + name;
    const auto current = std::make_shared<QString>(settings.value(key, choices.front().value).toString());
    for (const Choice& choice : choices) {
        workspace.addCommand({.id = "view." + name + '.' + choice.value,
                              .menu = Menu::View,
                              .section = "appearance",
                              .submenu = title,
                              .text = choice.text,
                              .run =
                                  [&settings, key, current, chosen, value = choice.value] {
                                      settings.setValue(key, *current = value);
                                      chosen();
                                  },
                              .checked = [current, value = choice.value] { return *current == value; }});
    }
}

} // namespace

void applyAppearance()
{
    static const QFont usualFont = QApplication::font();
    const QSettings settings;
    applyTheme(settings.value("appearance/theme") == "light" ? Theme::Light : Theme::Dark);
    QFont font = usualFont;
    font.setPointSizeF(usualFont.pointSizeF() * chosenTextScale());
    QApplication::setFont(font);
}

double chosenTextScale()
{
    return std::clamp(QSettings().value("appearance/textSize", 100).toInt(), 50, 300) / 100.0;
}

QLocale chosenLanguage()
{
    const QString language = QSettings().value("appearance/language", "system").toString();
    return language == "system" ? QLocale::system() : QLocale(language);
}

void installAppearanceCommands(Workspace& workspace)
{
    addChoices(workspace, "theme", Appearance::tr("Theme"),
               {{"dark", Appearance::tr("Dark")}, {"light", Appearance::tr("Light")}}, applyAppearance);
    addChoices(workspace, "textSize", Appearance::tr("Text size"),
               {{"100", "100%"}, {"90", "90%"}, {"115", "115%"}, {"130", "130%"}, {"150", "150%"}},
               [&workspace] {
                   applyAppearance();
                   workspace.notices().post(
                       "textSize",
                       {Appearance::tr("A few parts take the new text size when Holdline is next started.")});
               });
    // Each language is named in itself, to be found by someone who cannot read the current one.
    addChoices(workspace, "language", Appearance::tr("Language"),
               {{"system", Appearance::tr("As the system")},
                {"en", "English"},
                {"zh_CN", "简体中文"},
                {"zh_TW", "繁體中文"},
                {"ja", "日本語"}},
               [&workspace] {
                   workspace.notices().post(
                       "language", {Appearance::tr("The language changes when Holdline is next started.")});
               });
}

} // namespace holdline

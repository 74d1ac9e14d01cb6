#include "editor/preview/preview_panel.h"

#include "editor/preview/preview_widget.h"
#include "editor/shell/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QToolBar>

namespace holdline {
namespace {

class PreviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PreviewPanel)

public:
    explicit PreviewPanel(Workspace& workspace)
        : m_workspace(workspace), m_preview(new PreviewWidget(workspace)), m_bar(new QToolBar)
    {
        auto* rows = new QVBoxLayout(this);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        rows->addWidget(m_preview, 1);
        rows->addWidget(m_bar);

        addSwitch("flat", tr("Flat field"), tr("Flat"),
                  [](PreviewSettings& settings) -> bool& { return settings.style.flat; });
        addSwitch("autoplay", tr("Autoplay effects"), tr("Autoplay"),
                  [](PreviewSettings& settings) -> bool& { return settings.style.autoplay; });
        addSwitch("camera", tr("Game's camera"), tr("Camera"),
                  [](PreviewSettings& settings) -> bool& { return settings.view.movingCamera; });
        addSwitch("index", tr("Index overlay"), tr("Index"),
                  [](PreviewSettings& settings) -> bool& { return settings.showsIndex; });
        addReach();
        addBucketSize();
    }

    PreviewWidget& preview() { return *m_preview; }

private:
    void addSwitch(const QString& name, const QString& text, const QString& shortText,
                   bool& (*field)(PreviewSettings&))
    {
        Observable<PreviewSettings>& settings = m_preview->settings();
        const QString key = "preview/" + name;
        settings.change([&](PreviewSettings& next) {
            field(next) = m_workspace.settings().value(key, field(next)).toBool();
        });
        const auto flip = [this, key, field](PreviewSettings& next) {
            m_workspace.settings().setValue(key, field(next) = !field(next));
        };
        QAction* action = m_workspace.addCommand({.id = "preview." + name,
                                                  .menu = Menu::View,
                                                  .section = "preview",
                                                  .submenu = tr("In the preview"),
                                                  .text = text,
                                                  .run = [&settings, flip] { settings.change(flip); },
                                                  .checked =
                                                      [&settings, field] {
                                                          PreviewSettings now = *settings;
                                                          return field(now);
                                                      }});
        action->setIconText(shortText);
        m_bar->addAction(action);
    }

    QDoubleSpinBox* newSecondsBox(const QString& name, const QString& prefix, const QString& help,
                                  double least, double most)
    {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(name);
        box->setPrefix(prefix + ' ');
        box->setSuffix(tr(" s"));
        box->setToolTip(help);
        box->setAccessibleName(prefix);
        box->setRange(least, most);
        box->setSingleStep(0.1);
        box->setKeyboardTracking(false);
        return box;
    }

    void addReach()
    {
        Observable<PreviewSettings>& settings = m_preview->settings();
        auto* box = newSecondsBox("reach", tr("Reach"),
                                  tr("How far ahead the field shows. Less makes notes faster."), 0.1, 10);
        box->setValue(settings->view.reach.value);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, &settings](double reach) {
            settings.change([&](PreviewSettings& next) { next.view.reach = FormalTime(reach); });
            m_workspace.settings().setValue("preview/reach", reach);
        });
        connect(&settings, &ChangeSignal::changed, box,
                [box, &settings] { box->setValue(settings->view.reach.value); });
        box->setValue(m_workspace.settings().value("preview/reach", box->value()).toDouble());
        m_bar->addWidget(box);
    }

    void addBucketSize()
    {
        Document& document = m_workspace.document();
        auto* box =
            newSecondsBox("bucketSize", tr("Bucket"),
                          tr("Changes how many notes the index reads, never what is drawn."), 0.01, 60);
        const auto show = [box, &document] {
            const QSignalBlocker quiet(box);
            box->setValue(document.scene().bucketSize().value);
        };
        show();
        connect(&document, &Document::chartReplaced, box, show);
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [&document](double size) { document.setBucketSize(FormalTime(size)); });

        QAction* place = m_bar->addWidget(box);
        const auto reveal = [this, place] { place->setVisible(m_preview->settings()->showsIndex); };
        reveal();
        connect(&m_preview->settings(), &ChangeSignal::changed, place, reveal);
    }

    Workspace& m_workspace;
    PreviewWidget* m_preview;
    QToolBar* m_bar;
};

} // namespace

PreviewWidget& installPreview(Workspace& workspace)
{
    auto* panel = new PreviewPanel(workspace);
    workspace.addPanel({"preview", PreviewPanel::tr("Preview"), panel, PanelPlace::Preview, true});
    return panel->preview();
}

} // namespace holdline

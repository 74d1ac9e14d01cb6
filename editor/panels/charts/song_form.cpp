#include "editor/panels/charts/song_form.h"

#include "editor/panels/charts/text_field.h"
#include "editor/shell/workspace.h"

#include <QAction>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QPushButton>

namespace holdline {

SongForm::SongForm(Workspace& workspace)
    : QGroupBox(tr("Song")), m_workspace(workspace), m_cover(new QLabel),
      m_clear(new QPushButton(tr("Remove")))
{
    QAction* choose = workspace.addCommand({.id = "song.choose-cover",
                                            .menu = Menu::Song,
                                            .section = "charts",
                                            .text = tr("Choose &cover…"),
                                            .run = [this] { chooseCover(); }});
    m_cover->setObjectName("cover");
    m_cover->setFixedSize(64, 64);
    m_cover->setFrameShape(QFrame::StyledPanel);
    m_cover->setAlignment(Qt::AlignCenter);
    m_cover->setForegroundRole(QPalette::PlaceholderText);
    auto* chooseButton = new QPushButton(tr("Choose…"));
    auto* coverRow = new QHBoxLayout;
    coverRow->addWidget(m_cover);
    coverRow->addWidget(chooseButton);
    coverRow->addWidget(m_clear);
    coverRow->addStretch();

    auto* form = new QFormLayout(this);
    form->addRow(tr("Title"), newField("songTitle", tr("Set title"), &SongInfo::title));
    form->addRow(tr("Artist"), newField("songArtist", tr("Set artist"), &SongInfo::artist));
    form->addRow(tr("Cover"), coverRow);

    connect(chooseButton, &QPushButton::clicked, choose, &QAction::trigger);
    connect(m_clear, &QPushButton::clicked, this, [this] { setCover({}); });
    connect(&workspace.document(), &Document::changed, this, &SongForm::showCover);
    showCover();
}

QWidget* SongForm::newField(const QString& name, const QString& editLabel, std::string SongInfo::*text)
{
    Document& document = m_workspace.document();
    return newTextField(
        document, name, editLabel,
        [&document, text]() -> const std::string& { return document.song().info.*text; },
        [text](Draft& draft, std::string value) {
            SongInfo info = draft.songInfo();
            info.*text = std::move(value);
            draft.setSongInfo(std::move(info));
        });
}

void SongForm::chooseCover()
{
    const SongInfo& info = m_workspace.document().song().info;
    const QString folder =
        QFileInfo(QString::fromStdString(info.cover.empty() ? info.audio : info.cover)).path();
    const QString path = QFileDialog::getOpenFileName(window(), tr("Choose cover"), folder,
                                                      tr("Pictures (%1)").arg("*.png *.jpg *.jpeg"));
    if (QImageReader reader(path); !path.isEmpty() && !reader.canRead()) {
        m_workspace.showError(tr("Choose cover"),
                              tr("%1 is not a picture that can be read: %2").arg(path, reader.errorString()));
    } else if (!path.isEmpty()) {
        setCover(path);
    }
}

void SongForm::setCover(const QString& path)
{
    m_workspace.document().edit(tr("Set cover"), [&](Draft& draft) {
        SongInfo info = draft.songInfo();
        info.cover = path.toStdString();
        draft.setSongInfo(std::move(info));
    });
}

void SongForm::showCover()
{
    const std::string& cover = m_workspace.document().song().info.cover;
    if (m_shownCover == cover) {
        return;
    }
    m_shownCover = cover;
    const QString path = QString::fromStdString(cover);
    QImageReader reader(path);
    QPixmap picture;
    if (!path.isEmpty()) {
        reader.setScaledSize(
            reader.size().scaled(m_cover->contentsRect().size() * devicePixelRatioF(), Qt::KeepAspectRatio));
        picture = QPixmap::fromImageReader(&reader);
    }
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_cover->setPixmap(picture);
    if (picture.isNull()) {
        m_cover->setText(path.isEmpty() ? tr("None") : tr("Missing"));
    }
    m_cover->setToolTip(path.isEmpty() ? path : "<p>" + path.toHtmlEscaped() + "</p>");
    m_clear->setEnabled(!path.isEmpty());
}

} // namespace holdline

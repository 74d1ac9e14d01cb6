#include "editor/movement/view_export.h"

#include "editor/movement/movement_view.h"
#include "editor/plots/plot.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace holdline {
namespace {

class ExportedPage {
public:
    explicit ExportedPage(const MovementView& view) : m_view(view), m_results(*view.results())
    {
        const QFontMetrics metrics(view.font());
        m_title = {margin, margin, m_results.width() - 2 * margin, metrics.height()};
        m_caption = m_title.translated(0, m_title.height() + m_results.height() + margin);
        m_caption.setHeight(
            metrics.boundingRect(m_caption, Qt::TextWordWrap, view.settingsCaption()).height());
    }

    QSize size() const { return {m_results.width(), m_caption.bottom() + margin}; }

    void paint(QPainter& painter) const
    {
        const QPoint top(0, m_title.bottom());
        painter.fillRect(QRect({}, size()), m_view.palette().window());
        m_results.render(&painter, top, {}, QWidget::DrawChildren);
        // On screen a plot is a picture at the screen's resolution, so each is drawn again over that.
        for (Plot* plot : m_results.findChildren<Plot*>()) {
            if (plot->isVisibleTo(&m_results)) {
                plot->paintTo(painter, top + plot->mapTo(&m_results, QPoint()));
            }
        }
        QFont font = m_view.font();
        painter.setFont(font);
        painter.setPen(m_view.palette().windowText().color());
        painter.drawText(m_caption, Qt::TextWordWrap | Qt::TextDontClip, m_view.settingsCaption());
        font.setBold(true);
        painter.setFont(font);
        painter.drawText(m_title, 0, m_view.title());
    }

private:
    static constexpr int margin = 6;

    const MovementView& m_view;
    QWidget& m_results;
    QRect m_title;
    QRect m_caption;
};

} // namespace

QByteArray viewAsPng(const MovementView& view)
{
    constexpr int sharpness = 2;
    const ExportedPage page(view);
    QImage image(page.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    page.paint(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray viewAsPdf(const MovementView& view)
{
    const ExportedPage page(view);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(view.title());
    pdf.setResolution(view.logicalDpiX());
    pdf.setPageSize(
        QPageSize(QSizeF(page.size()) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    page.paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace holdline

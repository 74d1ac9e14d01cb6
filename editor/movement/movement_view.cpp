#include "editor/movement/movement_view.h"

#include "editor/movement/number_field.h"
#include "editor/plots/plot.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollArea>

namespace holdline {
namespace {

constexpr int sideBySideWidth = 640;
constexpr int sideControlsWidth = 290;
constexpr int plotRowWidth = 560;

/// Wrapped text that keeps the greatest height it has had at this width, so that a plot beside it does not
/// jump under the pointer as the text changes.
class SteadyLabel : public QLabel {
public:
    SteadyLabel()
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignTop | Qt::AlignLeft);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    int heightForWidth(int wanted) const override
    {
        const int needed = QLabel::heightForWidth(wanted);
        if (wanted != width()) {
            return needed;
        }
        m_tallest = std::exchange(m_width, wanted) == wanted ? std::max(m_tallest, needed) : needed;
        return m_tallest;
    }

private:
    mutable int m_width = 0;
    mutable int m_tallest = 0;
};

QScrollArea* scrollAreaFor(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace

QByteArray csvLine(const QStringList& cells)
{
    static const QRegularExpression special("[\",\n]");
    QStringList quoted;
    for (QString cell : cells) {
        quoted << (cell.contains(special) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
    }
    return quoted.join(',').toUtf8() + '\n';
}

MovementView::MovementView(QString title, MovementSettings& settings)
    : m_title(std::move(title)), m_settings(settings), m_results(new QWidget), m_form(new QFormLayout),
      m_split(new QBoxLayout(QBoxLayout::TopToBottom)), m_refusal(new QLabel)
{
    auto* column = new QVBoxLayout(m_results);
    column->setContentsMargins(6, 6, 6, 2);
    column->setSpacing(5);
    m_sentence = addNote("sentence");

    auto* fields = new QWidget;
    fields->setLayout(m_form);
    m_form->setContentsMargins(6, 4, 6, 6);
    m_form->setVerticalSpacing(3);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_controls = scrollAreaFor(fields);

    m_refusal->setObjectName("refusal");
    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setWordWrap(true);
    m_refusal->setMargin(6);
    m_refusal->hide();

    auto* divider = new QFrame;
    divider->setMinimumSize(1, 1);
    divider->setAutoFillBackground(true);
    divider->setBackgroundRole(QPalette::Mid);
    m_split->addWidget(scrollAreaFor(m_results), 1);
    m_split->addWidget(divider);
    m_split->addWidget(m_controls);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addLayout(m_split, 1);
    page->addWidget(m_refusal);

    connect(&settings, &MovementSettings::changed, this, &MovementView::invalidate);
}

QString MovementView::sentence() const
{
    return m_sentence->text();
}

QString MovementView::settingsCaption() const
{
    QStringList parts;
    for (const QLabel* label : m_controls->findChildren<QLabel*>()) {
        if (const QWidget* field = label->buddy()) {
            const QVariant text =
                field->property(qobject_cast<const QComboBox*>(field) ? "currentText" : "text");
            parts << tr("%1: %2").arg(label->text(), text.toString());
        }
    }
    return parts.join(tr("; "));
}

void MovementView::invalidate()
{
    m_refusal->hide();
    m_isStale = !isVisible();
    if (!m_isStale) {
        refresh();
    }
}

void MovementView::setSentence(const QString& sentence)
{
    m_sentence->setText(sentence);
}

std::vector<Plot*> MovementView::addPlots(const QStringList& names, int leastHeight)
{
    auto* row = new QWidget;
    m_plotRows.push_back(new QBoxLayout(QBoxLayout::TopToBottom, row));
    m_plotRows.back()->setContentsMargins({});
    m_plotRows.back()->setSpacing(5);
    std::vector<Plot*> plots;
    for (const QString& name : names) {
        auto* plot = new Plot;
        plot->setAccessibleName(name);
        plot->setMinimumHeight(leastHeight);
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_plotRows.back()->addWidget(plot);
        plots.push_back(plot);
    }
    addResult(row, 1);
    return plots;
}

void MovementView::addResult(QWidget* widget, int stretch)
{
    static_cast<QVBoxLayout*>(m_results->layout())->addWidget(widget, stretch);
}

QLabel* MovementView::addNote(const QString& name)
{
    auto* note = new SteadyLabel;
    note->setObjectName(name);
    addResult(note);
    return note;
}

void MovementView::addSettings(const std::vector<Setting>& settings)
{
    for (const Setting setting : settings) {
        const SettingSpec& spec = specOf(setting);
        const auto bind = [&](auto* field, auto edited) {
            const auto show = [this, field, setting] { field->setValue(m_settings.value(setting)); };
            show();
            field->setObjectName(spec.key);
            connect(&m_settings, &MovementSettings::changed, field, show);
            connect(field, edited, this, [this, field, setting] {
                m_settings.set({{setting, field->value()}});
            });
            addField(labelOf(setting), field);
        };
        if (const std::vector<SettingChoice> choices = choicesOf(setting); choices.empty()) {
            bind(new NumberField(labelOf(setting), spec.range, spec.decimals), &NumberField::valueChanged);
        } else {
            bind(new ChoiceField(choices), &ChoiceField::currentIndexChanged);
        }
    }
}

void MovementView::addField(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
    if (const auto* number = qobject_cast<NumberField*>(field)) {
        connect(number, &NumberField::refused, this, &MovementView::refuse);
    }
}

void MovementView::addHeading(const QString& text)
{
    auto* heading = new QLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    m_form->addRow(heading);
}

void MovementView::addButtons(const QList<QWidget*>& buttons)
{
    auto* row = new QHBoxLayout;
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    m_form->addRow(row);
}

void MovementView::refuse(const QString& reason)
{
    QPalette warning;
    warning.setColor(QPalette::WindowText, inkColor(Ink::Red, palette()));
    m_refusal->setPalette(warning);
    m_refusal->setText(reason);
    m_refusal->show();
}

void MovementView::showEvent(QShowEvent*)
{
    if (std::exchange(m_isStale, false)) {
        refresh();
    }
}

void MovementView::resizeEvent(QResizeEvent*)
{
    const bool isWide = width() >= sideBySideWidth;
    m_split->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int stackedHeight = std::min(m_controls->widget()->sizeHint().height(), height() * 27 / 100);
    m_controls->setMinimumSize(isWide ? sideControlsWidth : 0, isWide ? 0 : stackedHeight);
    m_controls->setMaximumSize(isWide ? sideControlsWidth : QWIDGETSIZE_MAX,
                               isWide ? QWIDGETSIZE_MAX : stackedHeight);
    const bool hasRoomForRows = width() - (isWide ? sideControlsWidth : 0) >= plotRowWidth;
    for (QBoxLayout* row : m_plotRows) {
        row->setDirection(hasRoomForRows ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
}

} // namespace holdline

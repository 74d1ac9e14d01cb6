#include "editor/document/document.h"

#include "editor/document/gesture.h"
#include "editor/document/words.h"
#include "engine/formats/profiles.h"

namespace holdline {

Document::Document(QObject* parent)
    : QObject(parent), m_song{.charts = {newChart(profiles().front())}}, m_scene(chart())
{
}

Document::~Document()
{
    if (m_gesture) {
        m_gesture->detach();
    }
}

void Document::open(Song song, SongOrigin origin, History history, std::optional<Scene> scene)
{
    if (m_gesture) {
        m_gesture->detach();
    }
    m_song = std::move(song);
    m_origin = std::move(origin);
    m_history = std::move(history);
    m_joinKey.clear();
    m_ghostChart.reset();
    m_chartIndex = 0;
    m_selection = {};
    m_scene = scene ? std::move(*scene) : Scene(chart());
    emit chartReplaced();
    emit opened();
    emit changed();
    emit selectionChanged();
    emit stateChanged();
}

void Document::showChart(std::size_t index)
{
    m_chartIndex = index;
    m_selection = {};
    m_scene = Scene(chart(), m_scene.bucketSize());
    emit chartReplaced();
    emit changed();
    emit selectionChanged();
}

void Document::setChartIndex(std::size_t index)
{
    finishGesture();
    if (index != m_chartIndex && index < m_song.charts.size()) {
        showChart(index);
    }
}

void Document::setGhostChart(std::optional<std::size_t> index)
{
    m_ghostChart = index < m_song.charts.size() ? index : std::nullopt;
    emit changed();
}

void Document::setBucketSize(FormalTime size)
{
    m_scene.setBucketSize(size);
    emit changed();
}

void Document::select(Selection selection)
{
    finishGesture();
    m_joinKey.clear();
    selection.notes = selection.notes.where([this](NoteId id) { return chart().find(id); });
    selection.events = selection.events.where([this](EventId id) { return chart().timing().find(id); });
    setSelection(std::move(selection));
}

void Document::setSelection(Selection selection)
{
    if (selection != m_selection) {
        m_selection = std::move(selection);
        emit selectionChanged();
    }
}

std::optional<Edit> Document::draftEdit(const Song& base, const Selection& selection, const QString& label,
                                        const Operation& operation)
{
    try {
        Draft draft(base, m_chartIndex, selection);
        operation(draft);
        return draft.finish(label.toStdString());
    } catch (const Refusal& refusal) {
        emit refused(translated(refusal.reason));
        return std::nullopt;
    }
}

bool Document::edit(const QString& label, const Operation& operation, const QString& joinKey)
{
    finishGesture();
    std::optional<Edit> edit = draftEdit(m_song, m_selection, label, operation);
    if (edit && edit->empty()) {
        setSelection(edit->selectionAfter);
    } else if (edit) {
        applyEdit(*edit, Way::Forward);
        commit(std::move(*edit), joinKey);
    }
    return edit.has_value();
}

void Document::applyEdit(const Edit& edit, Way way)
{
    apply(m_song, edit, way);
    const Selection& selection = way == Way::Forward ? edit.selectionAfter : edit.selectionBefore;
    if (edit.swapsChart() || edit.chart != m_chartIndex) {
        // Taking back an insertion returns to the chart that it was made from.
        const bool wasInserted = way == Way::Back && edit.swapsChart() && !edit.wholeChart.before;
        m_ghostChart = edit.swapsChart() ? std::nullopt : m_ghostChart;
        showChart(std::min(edit.chart - (wasInserted ? 1 : 0), m_song.charts.size() - 1));
        setSelection(selection);
        return;
    }
    // Those who hear of the change must never see a selection of things that are gone.
    const bool selects = std::exchange(m_selection, selection) != selection;
    m_scene.update(chart(), edit.noteIds());
    emit edited(edit);
    emit changed();
    if (selects) {
        emit selectionChanged();
    }
}

void Document::commit(Edit edit, const QString& joinKey)
{
    const bool joinsLast =
        !joinKey.isEmpty() && joinKey == m_joinKey && !m_sinceCommit.hasExpired(1000) && !m_history.isSaved();
    m_joinKey = joinKey;
    m_sinceCommit.start();
    emit committed(edit, joinsLast);
    m_history.push(std::move(edit), joinsLast);
    emit stateChanged();
}

void Document::undo()
{
    m_joinKey.clear();
    if (m_gesture) {
        m_gesture->cancel();
    } else if (m_history.canUndo()) {
        applyEdit(m_history.stepBack(), Way::Back);
        emit stepped(Way::Back);
        emit stateChanged();
    }
}

void Document::redo()
{
    finishGesture();
    m_joinKey.clear();
    if (m_history.canRedo()) {
        applyEdit(m_history.stepForward(), Way::Forward);
        emit stepped(Way::Forward);
        emit stateChanged();
    }
}

void Document::finishGesture()
{
    if (m_gesture) {
        m_gesture->commit();
    }
}

void Document::markSaved(SongOrigin origin)
{
    m_origin = std::move(origin);
    m_history.markSaved();
    emit stateChanged();
}

} // namespace holdline

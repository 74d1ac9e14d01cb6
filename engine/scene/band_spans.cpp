#include "engine/scene/band_spans.h"

namespace holdline {
namespace {

SpanIndex::Filing filingByBeats(const Chart& chart, const Note& node)
{
    return {0, toBeats(chart.find(node.parent)->tick), toBeats(node.tick), node.key()};
}

template <class Predicate>
std::vector<const Note*> nodesWhere(const Chart& chart, std::vector<Note::Key> keys, const Predicate& keep)
{
    takeOnce(keys);
    std::vector<const Note*> nodes;
    for (const Note::Key& key : keys) {
        const Note* node = chart.notes().find(key);
        if (keep(chart.find(node->parent)->tick, node->tick)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

} // namespace

BandSpans::BandSpans(const Chart& chart)
{
    std::vector<SpanIndex::Filing> filings;
    for (const Note& node : chart.notes()) {
        if (node.parent) {
            filings.push_back(filingByBeats(chart, node));
        }
    }
    m_index = SpanIndex(beatsPerBucket, filings);
}

void BandSpans::insert(const Chart& chart, const Note& node)
{
    if (node.parent) {
        m_index.insert(filingByBeats(chart, node));
    }
}

void BandSpans::erase(const Chart& chart, const Note& node)
{
    if (node.parent) {
        m_index.erase(filingByBeats(chart, node));
    }
}

std::vector<const Note*> BandSpans::crossing(const Chart& chart, Tick from, Tick to) const
{
    std::vector<Note::Key> keys;
    m_index.read(0, toBeats(from), toBeats(to), -maxTick, keys);
    return nodesWhere(chart, std::move(keys), [&](Tick start, Tick end) {
        return std::min(start, end) <= to && std::max(start, end) >= from;
    });
}

void BandSpans::readAround(Tick firstWaiting, std::vector<Note::Key>& found) const
{
    m_index.read(0, toBeats(firstWaiting), toBeats(firstWaiting), firstWaiting, found);
}

std::vector<const Note*> BandSpans::heldAt(const Chart& chart, Tick firstWaiting) const
{
    std::vector<Note::Key> keys;
    readAround(firstWaiting, keys);
    return nodesWhere(chart, std::move(keys), [&](Tick start, Tick /*end*/) { return start < firstWaiting; });
}

} // namespace holdline

#include "engine/files/gzip.h"
#include "engine/games/sekai/sonolus/kept.h"
#include "engine/games/sekai/sonolus/links.h"
#include "engine/games/sekai/sonolus/slide.h"
#include "engine/games/sekai/sonolus/sonolus_format.h"
#include "engine/games/sekai/sonolus/speed_changes.h"

#include <map>
#include <unordered_set>

namespace holdline::sonolus {
namespace {

/// Hidden ticks and simultaneous lines go by the nearest 1/480 of a beat.
constexpr Tick engineStep = oneBeat / 480;
constexpr std::int64_t stepsPerHiddenTick = 240;

std::int64_t engineStepOf(Tick tick)
{
    return floorSteps(tick + engineStep / 2, engineStep);
}

/// The points around one band, by their places in the slide.
struct Span {
    std::size_t head = 0;
    std::size_t tail = 0;
};

/// For each band, by the point at which it arrives: the nearest points either side for which `isEnd` holds.
template <class IsEnd>
std::vector<Span> spansOf(const Slide& slide, const IsEnd& isEnd)
{
    std::vector<Span> spans(slide.points.size());
    for (std::size_t head = 0, tail = 1; tail < spans.size(); ++tail) {
        if (tail == slide.last() || isEnd(tail)) {
            std::ranges::fill(std::span(spans).subspan(head + 1, tail - head), Span{head, tail});
            head = tail;
        }
    }
    return spans;
}

bool linkOnlyToEachOther(const std::vector<Entity>& entities)
{
    std::unordered_set<std::string_view> names;
    for (const Entity& entity : entities) {
        names.insert(entity.name);
    }
    return std::ranges::all_of(entities, [&](const Entity& entity) {
        return std::ranges::all_of(linkFields, [&](const char* field) {
            const std::string* name = entity.ref(field);
            return !name || names.contains(*name);
        });
    });
}

class LevelWriter {
public:
    explicit LevelWriter(const Chart& chart) : m_chart(chart) {}

    LevelData write()
    {
        const Extras& extras = m_chart.info().extras;
        std::vector<Entity> others = otherEntities(extras);
        for (const Entity& entity : others) {
            m_names.insert(entity.name);
            m_stages[entity.name] = entity.flag("generateSimLines");
        }
        m_stages.erase("");
        add("Initialization", keptEntity(extras));
        writeEvents();
        std::ranges::move(others, std::back_inserter(m_entities));
        forEachChain(m_chart, [this](const ChainPoints& chain) { writeSlide(Slide::of(chain)); });
        writeSimultaneousLines();
        dropLinksToWhatIsGone();
        resolveLinks();
        return {m_chart.info().offset.value, std::move(m_entities)};
    }

    std::size_t droppedLinks() const { return m_droppedLinks; }

private:
    struct Link {
        std::size_t from;
        std::string_view field;
        std::size_t to;
    };

    /// Of the copies of a note, only the first keeps its name.
    std::size_t add(std::string archetype, Entity entity = {})
    {
        entity.archetype = std::move(archetype);
        if (!m_names.insert(entity.name).second) {
            entity.name.clear();
        }
        m_entities.push_back(std::move(entity));
        return m_entities.size() - 1;
    }

    void link(std::size_t from, std::string_view field, std::size_t to)
    {
        m_links.push_back({from, field, to});
    }

    /// A kept entity may hang on a note that was deleted, or skipped as unreadable.
    void dropLinksToWhatIsGone()
    {
        for (Entity& entity : m_entities) {
            for (const char* field : linkFields) {
                if (const std::string* name = entity.ref(field); name && !m_names.contains(*name)) {
                    entity.erase(field);
                    ++m_droppedLinks;
                }
            }
        }
    }

    /// Comes last, when all the names that a new one must avoid are known.
    void resolveLinks()
    {
        for (const Entity& entity : m_entities) {
            for (const Field& field : entity.data) {
                if (const auto* name = std::get_if<std::string>(&field.value)) {
                    m_names.insert(*name);
                }
            }
        }
        std::size_t count = 0;
        for (const auto& [from, field, to] : m_links) {
            while (m_entities[to].name.empty()) {
                const std::string name = std::to_string(count++);
                m_entities[to].name = m_names.contains(name) ? std::string() : name;
            }
            m_entities[from].set(field, m_entities[to].name);
        }
    }

    void writeEvents()
    {
        std::vector<std::vector<Event>> speeds(m_chart.info().groups.size());
        for (const Event& event : m_chart.events()) {
            Entity entity = keptEntity(event.extras);
            entity.set(beatField, toBeats(event.tick));
            if (const auto* speed = event.as<Speed>()) {
                speeds[speed->group].push_back(event);
            } else if (const auto* tempo = event.as<Tempo>(); tempo && tempo->bpm) {
                entity.set("#BPM", *tempo->bpm);
                add("#BPM_CHANGE", entity);
            } else if (const auto* marker = event.as<Bookmark>()) {
                add(archetypeOfMarker(marker->name), entity);
            }
        }
        std::vector<Entity> groups = groupEntities(m_chart.info());
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (const std::string& name = m_chart.info().groups[group].name; !name.empty()) {
                groups[group].set("editorName", name);
            }
            m_groups.push_back(add(std::string(groupField), groups[group]));
            writeSpeeds(m_groups.back(), changesOfEvents(speeds[group], m_chart.timing().tempo()));
        }
    }

    void writeSpeeds(std::size_t group, const std::vector<SpeedChange>& changes)
    {
        for (const SpeedChange& change : changes) {
            Entity entity = keptEntity(change.extras);
            const double* keptSkip = entity.number("#TIMESCALE_SKIP");
            const double skip = change.skip + (keptSkip ? *keptSkip : 0);
            entity.set(beatField, toBeats(change.tick));
            entity.set("#TIMESCALE", change.speed);
            entity.set("#TIMESCALE_SKIP", skip);
            entity.set("#TIMESCALE_EASE", static_cast<double>(change.ease));
            const std::size_t index = add("#TIMESCALE_CHANGE", entity);
            link(index, groupField, group);
            link(index - 1, index - 1 == group ? "first" : "next", index);
        }
    }

    /// A new note stands on the stage of the one before it in its chain. One from another chart may name a
    /// stage that is not here.
    void settleStage(Entity& note, std::string& usual) const
    {
        if (const std::string* stage = note.ref("stage"); stage && m_stages.contains(*stage)) {
            usual = m_chart.info().extras.find(usualStageKey) ? *stage : usual;
        } else if (m_stages.contains(usual)) {
            note.set("stage", usual);
        } else {
            note.erase("stage");
        }
    }

    void writeSlide(const Slide& slide)
    {
        const std::size_t first = m_entities.size();
        std::string stage(m_chart.info().extras.find(usualStageKey).value_or(""));
        for (std::size_t at = 0; at <= slide.last(); ++at) {
            const Note& note = slide.points[at].note;
            Entity entity = slide.entityAt(at);
            settleStage(entity, stage);
            const NoteKind& kind = m_chart.profile().kindOf(note);
            if (kind.visible && kind.role != Role::Middle && kind.action != Action::Damage) {
                const std::string* own = entity.ref("stage");
                m_simultaneous[{engineStepOf(note.tick), own && m_stages.at(*own) ? *own : ""}].emplace_back(
                    note.centre(), first + at);
            }
            add(entity.archetype, entity);
            link(first + at, groupField, m_groups[note.group]);
            if (at > 0) {
                link(first + at - 1, "next", first + at);
            }
        }
        writeBands(slide, first);
    }

    void writeBands(const Slide& slide, std::size_t first)
    {
        const auto shapes = [&](std::size_t at) { return !slide.points[at].note.rides; };
        const auto separates = [&](std::size_t at) { return m_entities[first + at].flag("isSeparator"); };
        const auto curves = spansOf(slide, shapes);
        const auto segments = spansOf(slide, separates);
        const auto bands = spansOf(slide, [&](std::size_t at) { return shapes(at) || separates(at); });
        const auto runs =
            spansOf(slide, [&](std::size_t at) { return slide.runBefore(at) != slide.runAfter(at); });
        const auto linkSpan = [&](std::size_t from, const char* head, const char* tail, const Span& span) {
            link(from, head, first + span.head);
            link(from, tail, first + span.tail);
        };
        for (std::size_t at = 1; at <= slide.last(); ++at) {
            const Run run = slide.runBefore(at);
            if (!shapes(at)) {
                linkSpan(first + at, "attachHead", "attachTail", curves[at]);
            }
            if (run == Run::Held && runs[at].tail == at) {
                link(first + at, "activeHead", first + runs[at].head);
            }
            if (bands[at].tail != at) {
                continue;
            }
            for (const std::int64_t step : hiddenTicksOf(slide, bands[at], runs[at])) {
                const std::size_t tick = add(
                    run == Run::Held ? "TransientHiddenTickNote" : "TransientHiddenDamageTickNote",
                    {.data = {{std::string(beatField), toBeats(engineStep * step)}, {"isAttached", 1.0}}});
                linkSpan(tick, "attachHead", "attachTail", curves[at]);
                if (run == Run::Damaging) {
                    link(tick, "activeHead", first + runs[at].head);
                }
            }
            const std::size_t connector = add("Connector");
            linkSpan(connector, "head", "tail", bands[at]);
            linkSpan(connector, "segmentHead", "segmentTail", segments[at]);
            if (run != Run::None) {
                linkSpan(connector, "activeHead", "activeTail", runs[at]);
            }
        }
    }

    /// One on each half beat of a real slide, but for its run's start. Damage has one more at its very end.
    std::vector<std::int64_t> hiddenTicksOf(const Slide& slide, const Span& band, const Span& run) const
    {
        const auto stepAt = [&](std::size_t at) { return engineStepOf(slide.points[at].note.tick); };
        const Action action = m_chart.profile().styleOf(slide.points[band.tail].note).action;
        std::vector<std::int64_t> steps;
        if (action == Action::Guide) {
            return steps;
        }
        const std::int64_t from =
            (stepAt(band.head) + stepsPerHiddenTick - 1) / stepsPerHiddenTick * stepsPerHiddenTick;
        for (std::int64_t step = from; step < stepAt(band.tail); step += stepsPerHiddenTick) {
            if (step != stepAt(run.head)) {
                steps.push_back(step);
            }
        }
        if (action == Action::Damage && band.tail == run.tail) {
            steps.push_back(stepAt(band.tail));
        }
        return steps;
    }

    void writeSimultaneousLines()
    {
        for (auto& [when, notes] : m_simultaneous) {
            std::ranges::sort(notes);
            for (std::size_t at = 1; at < notes.size(); ++at) {
                const std::size_t line = add("SimLine");
                link(line, "left", notes[at - 1].second);
                link(line, "right", notes[at].second);
            }
        }
    }

    const Chart& m_chart;
    std::vector<Entity> m_entities;
    std::vector<Link> m_links;
    std::size_t m_droppedLinks = 0;
    std::unordered_set<std::string> m_names;
    std::vector<std::size_t> m_groups;
    /// By name: whether its simultaneous lines keep to its own notes.
    std::map<std::string, bool> m_stages;
    /// By step, and by stage where that keeps to itself: each note's centre and entity.
    std::map<std::pair<std::int64_t, std::string>, std::vector<std::pair<double, std::size_t>>>
        m_simultaneous;
};

} // namespace

std::size_t countDeadLinks(const Chart& chart)
{
    // The links of notes and events are made afresh, and stages and cameras mostly link only to each other.
    if (linkOnlyToEachOther(otherEntities(chart.info().extras))) {
        return 0;
    }
    LevelWriter writer(chart);
    writer.write();
    return writer.droppedLinks();
}

QByteArray writeLevel(const Chart& chart)
{
    return gzipped(printLevelData(LevelWriter(chart).write()));
}

} // namespace holdline::sonolus

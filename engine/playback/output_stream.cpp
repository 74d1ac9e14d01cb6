#include "engine/playback/output_stream.h"

namespace holdline {

namespace {

constexpr Seconds scrubLength{0.08};
/// The card stays open this long after a scrub, since more usually follow.
constexpr Seconds scrubLinger{0.7};
/// A card that plays nothing for this long is gone, whatever it says. Wireless ones can take seconds to wake.
constexpr Seconds longestStall{3};
constexpr int silentSampleRate = 48000;

} // namespace

OutputStream::OutputStream(SharedClock& clock, std::function<void(bool)> reportAudible)
    : m_clock(clock), m_reportAudible(std::move(reportAudible))
{
}

void OutputStream::setMix(const Mix& mix)
{
    m_mix = mix;
    if (m_mixer) {
        m_mixer->setMix(mix);
    }
}

void OutputStream::play(int run, Seconds position, Seconds countdown)
{
    open();
    const AudioFrame wait(std::llround(countdown.value * m_card->sampleRate()));
    m_mixer->start(position, wait);
    m_run = run;
    m_runStart = m_mixer->rendered() + wait;
    m_follower.loseAnchor();
    feed();
}

void OutputStream::scrub(Seconds position)
{
    open();
    m_mixer->startSnippet(position, scrubLength);
    m_run.reset();
    m_lastScrubbed = m_clock.now();
    feed();
}

void OutputStream::stop()
{
    m_run.reset();
    m_mixer.reset();
    m_card.reset();
}

void OutputStream::feed()
{
    const Seconds now = m_clock.now();
    if (!m_card || (!m_run && now - m_lastScrubbed > scrubLinger)) {
        stop();
        return;
    }
    if (m_card->failed() || m_lastFed - m_lastMoved > longestStall) {
        carryOnSilently();
    }
    if (now - m_lastFed > SoundCard::bufferLength) {
        m_follower.loseAnchor();
    }
    m_lastFed = now;

    m_block.resize(m_card->room().value * AudioBuffer::channels);
    m_mixer->render(m_block);
    m_card->write(m_block);

    const Seconds played = m_card->played();
    if (played != m_lastPlayed) {
        m_lastPlayed = played;
        m_lastMoved = now;
    }
    follow(played);
}

void OutputStream::open()
{
    if (m_card) {
        return;
    }
    m_card = m_opener ? m_opener() : nullptr;
    m_reportAudible(m_card != nullptr);
    if (!m_card) {
        m_card = std::make_unique<SilentCard>([this] { return m_clock.now(); }, silentSampleRate);
    }
    m_mixer.emplace(m_card->sampleRate(), m_mix);
    m_cardStart = {};
    m_lastPlayed = {};
    m_lastMoved = m_lastFed = m_clock.now();
}

void OutputStream::carryOnSilently()
{
    m_card = std::make_unique<SilentCard>([this] { return m_clock.now(); }, m_card->sampleRate());
    m_cardStart = m_mixer->rendered();
    m_lastMoved = m_clock.now();
    m_follower.loseAnchor();
    m_reportAudible(false);
}

void OutputStream::follow(Seconds played)
{
    const Seconds readAt = m_clock.now();
    const std::vector<Mixer::Turn> turns = m_mixer->takeTurns();
    if (!m_run) {
        return;
    }
    m_clock.correct(*m_run, [&](PlayClock& clock, Seconds now) {
        for (const Mixer::Turn& turn : turns) {
            if (turn.wrappedTo) {
                clock.wrapLoop(now, streamTime(turn.frame), *turn.wrappedTo);
            } else {
                clock.changeRate(now, streamTime(turn.frame), turn.rate);
            }
        }
        if (played > Seconds()) {
            m_follower.observe(clock, now, streamTime(m_cardStart) + played + (now - readAt));
        } else if (clock.events().back().pace != 0) {
            // The picture waits for a card that is slow to start.
            clock.anchor(now, streamTime(m_cardStart));
            clock.slew(now, 0);
        }
    });
}

Seconds OutputStream::streamTime(AudioFrame frame) const
{
    return Seconds(static_cast<double>((frame - m_runStart).value) / m_card->sampleRate());
}

} // namespace holdline

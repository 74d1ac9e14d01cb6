#pragma once

#include "engine/chart/easing.h"
#include "engine/chart/extras.h"
#include "engine/chart/ids.h"
#include "engine/chart/units.h"

namespace holdline {

/// One point of a note's own motion: `before` ticks before it is due, the note is drawn where an ordinary
/// note `drawnAt` ticks away would be.
struct Keyframe {
    Tick before;
    Tick drawnAt;
    bool operator==(const Keyframe&) const = default;
};

/// Where a note comes in from. Bounce overrides the note's own speed and keyframes.
enum class Arrival : std::uint8_t { Plain, Left, Right, Above, Bounce };

/// A note with a parent is a node: it owns the band that joins it to that parent.
struct Note {
    NoteId id;
    NoteId parent;
    Tick tick;
    double x = 0; ///< The left edge, in lanes from the left of the field.
    double width = 1;
    double speed = 1; ///< Multiplies the note's depth, and its band's.
    KindIndex kind = 0;
    StyleIndex style = 0; ///< Of the band, unless the kind dictates one: see Profile::styleOf().
    GroupIndex group = 0;
    Arrival arrival = Arrival::Plain;
    /// A rider is a middle node that sits on its chain's path without bending it. Its x and width follow the
    /// path.
    bool rides = false;
    Easing leftEasing;
    Easing rightEasing;
    SharedList<Keyframe> keyframes; ///< Earliest first. They replace speed and scrolling for the note itself.
    /// The time that a file of whole milliseconds gave it, less the chart's offset; 0 if there is none to
    /// keep. It is written back for as long as the note lies that near: see file_time.h.
    Seconds fileTime;
    Extras extras;

    double centre() const { return x + width / 2; }
    double right() const { return x + width; }

    struct Key {
        Tick tick;
        NoteId id;
        auto operator<=>(const Key&) const = default;
    };
    Key key() const { return {tick, id}; }
    bool operator==(const Note&) const = default;
};

} // namespace holdline

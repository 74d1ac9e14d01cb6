<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Appearance</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Holdline is next started.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>The zip archive cannot be used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds more than %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; would land outside the archive&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive unpacks to more than %L1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry &quot;%1&quot; is larger than the archive says.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AudioStatus</name>
    <message>
        <source>This chart has no audio. Choose its song, or drop it on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song plays without music. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading audio… %p%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Backdrop</name>
    <message>
        <source>&amp;Waveform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spectrogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swa&amp;p waveform and spectrogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BeatDrag</name>
    <message>
        <source>Pin a beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sharp sound lies near this beat. Drag it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms earlier · Alt: do not snap to sounds · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms later · Alt: do not snap to sounds · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BendDrag</name>
    <message>
        <source>Bend band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift: this edge alone · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoxDrag</name>
    <message>
        <source>Ctrl: add · Alt: take away · Wheel: go on further · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BrushBar</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/%1 lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid lines in four beats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next kind of note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous kind of note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next kind of hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous kind of hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finer snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coarser snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other division…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next snap across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BudgetWords</name>
    <message>
        <source>Command delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a frame, packing, the network and polling must fit within the longest delay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One frame less between attacks must add no more damage than the attack step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest speed must cover a point a frame, or it does not move at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest speed should cover 10 points a frame, or it depends on direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest change of speed must be at least a point a frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity must add at least a point a frame on every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest change of gravity must be at least a point a frame on every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions are tested by cell, so the hit radius must be at least one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst miss at full range must lie within the hit radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met, %1 spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not met, %1 short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under 2 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps of %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pt/frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pt/frame²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-cell radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a faster link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 PPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” binds FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” binds PPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no FPS can meet “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 FPS, %2 PPM and %3 directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 FPS a command waits %2 ms for its frame, and server cost is %3× that of %4 FPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range is %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coordinate needs %1 bits, or %2 + %3 + %4 as region, cell and point.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainText</name>
    <message>
        <source>Join into one chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links the selected notes and chains in order of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the selected middle nodes, or else at the playhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert node at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows another branch from the selected node to the playhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relink to the earliest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earliest selected note becomes the parent of the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes away the band that leads to each selected node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easing of the left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easing of the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden or visible node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ride on the path or shape it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rider keeps its time, and takes its place from the nodes around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next band style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous band style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change band style to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change band style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Combo: %3 → %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake on eighths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a real node on every eighth of the selected bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake on the current grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake to the tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns curves into as few straight bands as stay within the tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces many short bands by few eased ones, within the tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of a lane</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainTool</name>
    <message>
        <source>Click: next node · Shift+click: curved · Alt+wheel: width · Right-click, Enter or Esc: finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: add a node to this band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: start a chain · Click a note: go on or fork from it · Ctrl+drag: select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start chain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks to leave out, with commas between: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no check named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClipboardText</name>
    <message>
        <source>The clipboard holds no notes or events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied notes: %1. Events: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ghost follows the mouse until a click or Enter places it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the selection after itself, a whole number of beats on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Count the notes of each chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every note of a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List or draw what the preview shows at one moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a song in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the problems in a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the tempo and beat of a sound file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the demo song into a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the music and hit sounds as a WAV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the whole chart as columns of bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the preview as a video with sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a direction table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the movement tables as a C header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the speed lost to integer steps as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the fewest directions that always hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the FPS and PPM that a design needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See: holdline %2 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands (each has --help):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write demo.holdline and demo.wav.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a demo that is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exists already; --force replaces it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ContextMenu</name>
    <message>
        <source>Add tempo change here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add metre change here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add speed change here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Name the format to write, by OUT&apos;s extension or with --to: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --division or --tolerance, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, the first at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> in chart %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to write. Its extension gives the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialect to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake curves on this division: 8 gives eighths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake curves to within this many lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake speed ramps to within this much scrolling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of lanes, in a game with a choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write nothing if anything would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other charts left out (--chart picks one)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written: the input would be overwritten with losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written: --strict allows no losses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 (%2). Combo: %3 before, %4 after.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Type a number, such as 1.5 or 3/2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game a note fills exactly one lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type keyframes as pairs, such as 4:1; 0:0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A speed must lie between -10^12 and 10^12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tempo must lie between 0.000001 and 10^12 BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times must lie within 25 hours of the start of the audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scroll group does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids must not be greater than 2,000,000,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause or a skip must last from 0 to 25 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both numbers of a metre must be above 0 and of a sensible size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart must have from 1 to 256 lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart must have from 1 to 10,000 scroll groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note must lie within 1,000,000 lanes of the field, and its width cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no such kind of note or band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power of an easing must lie between 0.05 and 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyframes must run from the earliest to the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no safe fix for this. Change the notes by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node comes before its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold ends in another lane than it starts in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain forks here, which this game cannot play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node has lost the start of its chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold has a start and nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain stops at a middle node, with no end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage covers all of a note that must be hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage covers the whole width of a hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage on notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note hides another just like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes %1 fingers at once, more than the game expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many fingers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is %1 ms after a grid line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is %1 ms before a grid line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slightly off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is %1 s before the audio starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is %1 s after the audio ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note lies outside the lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two notes share one lane at one time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tap lies wholly on another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note lies inside a hold in its lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is never on screen before it is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note is on screen for only %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard to see coming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold ends where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds of no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a single note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking would make more than 2,000,000 notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game a hold has no nodes between its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the nodes whose bands are to be baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A song needs at least one chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot come before its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rider takes its place from the path. Make it shape the path first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes are at the side of the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game every note is one lane wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes are as narrow as this snap allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes are as wide as the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select at least two notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection must span some time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapping is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the playhead between two nodes of a selected chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new node must lie between the ends of a band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select at least two notes that are not yet in one chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chains overlap in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game a hold is a head and a tail in one lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a node in the middle of a chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart needs at least one scroll group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That chart has nothing that this one lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no such kind for the selected notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That kind belongs at another place in a chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has only one style of band.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hold would be left with no length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain that forks cannot be reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection must end after it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change a scroll group that is locked or hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some notes or events first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first tempo and metre stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some notes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a hold chain first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fewer bands follow the path within the tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An effect has at most 100,000 periods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect must last some time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each speed of a stutter needs a share of the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some speed changes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range must last some time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would move a scroll group that is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node cannot lie exactly on its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beat cannot move that far against the tempo changes beside it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DanceRail3</name>
    <message>
        <source>Expected a header (#NAME=value;) or a note (&lt;id&gt;&lt;kind&gt;…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes and 500,000 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must follow the line that gives its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart has no tempo: expected a line such as &quot;#BPM [0]=120;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line that gives this value&apos;s measure is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note needs seven fields: &lt;id&gt;&lt;kind&gt;&lt;measure&gt;&lt;pos&gt;&lt;width&gt;&lt;nsc&gt;&lt;parent&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of a note must be from 1 to 29, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note&apos;s speed must be a number or keyframes (a:b;a:b), not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes whose id was repeated or out of range got new ones: %1, the first on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes whose parent does not exist have no band: %1, the first on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DialectChoice</name>
    <message>
        <source>Read again in the other &amp;dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was read in the %1 dialect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EasingText</name>
    <message>
        <source>Quadratic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease in and out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ease out and in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Encoder</name>
    <message>
        <source>Audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be encoded: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EventMarks</name>
    <message>
        <source>%1 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delay %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zoom %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportTarget</name>
    <message>
        <source>%1 file (.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts packed without music, as their audio file is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover left out, as its file is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export would replace this file with another encoding of it. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats from the start. Fractions such as 4 1/3 are exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the band moves from the node before. Its handles on the timeline bend it freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs in beats, as 4:1; 2:3; 0:0. Four beats before its time, the note is then drawn one beat away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty keeps the tempo before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause before, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause after, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In lanes from the left of the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the scroll speed for this note alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New song from audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FittedPiece</name>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar (12), a bar and beat (12:3), a time (1:23.5 or 83.5s), or a bookmark:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar %1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to bar or time…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GridTool</name>
    <message>
        <source>Apply or discard the grid on trial before pinning beats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: slide the whole grid along the music · Click: slide this beat onto the nearest sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: pin this beat to the nearest sound · Drag: pin it anywhere · Alt+click: pin it where it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide the &amp;grid tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin a beat tool</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GroupName</name>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>New scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed changes are gone, and its notes are now in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current scroll group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move selection to the current group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all in the current group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the current group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the current group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the current group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed changes go with it, and its notes pass to the first group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the current group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IndexOverlay</name>
    <message>
        <source>Read %1 of %2 notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn: %1 notes, %2 bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary nodes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckets of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InfoCommand</name>
    <message>
        <source>Chart %1: %2 (%3, %4 lanes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  notes %1, singles %2, damage %3, chains %4, guides %5, combo %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  from %1 s to %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialect: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artist: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>various</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select notes or events on the timeline to see and change them here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected notes: %1 · events: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>depth %1, x %2, width %3 (temporary)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1, x %2, width %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes: %1, bands: %2, combo: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note %1 at depth %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>band %1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment, in seconds of the audio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the frame to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT, each from 16 to 8192.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much formal time the field shows (default 1.5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s size (default 1280x720).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the field flat instead of in perspective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the camera as the game does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name must end in: .%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG or PDF file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MP4 file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to start, in seconds of the audio (default 0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to stop (default: the end).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second (default 60).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video must end after it starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Another window has recovered or discarded this song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song in this journal is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonReader</name>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than 2,000,000 values outside the notes and events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than 32 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyTool</name>
    <message>
        <source>Digits: place or remove a note · Up, Down: step · Hold a digit and step: a hold · Space: record as it plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place hold</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Curves baked into straight bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riding nodes fixed where they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches made chains of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved or resized to whole lanes in the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo, speed and other changes moved to the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars that start off the grid, reached by a brief change of tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses turned into plain tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped beats cut out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage bands dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide bands dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes inside holds dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes changed to the nearest kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage notes dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unjudged notes dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands changed to the nearest style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved or resized to fill one free lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes with no free lane dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved to the one scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed changes of other scroll groups dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ramps baked into steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses and skips that now move the scrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that lose their own speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that lose their keyframes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that lose their way of arriving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zooms dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres dropped, for bars of 4/4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artist dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart name dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charter dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of scroll groups dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that lose their own speed or way of arriving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note speeds of 0 raised to 0.000001</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line breaks in names turned into spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers that only another format has, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and events that lose details only another format has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved in time, at worst by %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempos bent briefly, to bring what follows onto the game&apos;s grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes inside holds, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved into one whole lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes given the kind that their place in a hold needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll speeds brought within osu!&apos;s 0.01 to 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres rounded up to whole beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of bookmarks, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names whose line breaks became spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes changed to a kind that the game allows there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unjudged notes outside chains, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands given the style of their chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on guides, made single notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains split where their style changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note speeds turned into scroll groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill and fever markers dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands that run backwards, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts of over a million beats, put on one steady tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres rounded to whole rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks that share a row, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks whose commas became spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll speeds, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempos lowered to 9,999,999 BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts put on the first chart&apos;s timing, which all share in .sm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts that lose their own audio file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts that lose their combo multipliers or hold tick counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds cut short to end before the next note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds with no room for an end, made single notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that share a lane and a row, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes in a warp, which the game does not judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake holds and mines, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts given empty lanes, to make a type that the game has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels cut to a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart names and tags that only .ssc has, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved by under 1 ms, off another on the same left lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes of chains beyond 36 at once, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on the same instant and left lane as another, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes changed to a kind that SUS can write there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands changed to a style that SUS can write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands that start where another does, and take its easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that made no note in the original file, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers whose line breaks became spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved onto the 36 lanes of SUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds that move, made slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempos and metres replaced by one, as SUS names only 1,295 tempos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes moved to the first scroll group, as SUS names only 1,296</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of scroll groups replaced by numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed changes moved to the nearest tick of SUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres kept only as the length of their bars</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>An editor for rhythm-game charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the demo song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart or an audio file to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the editor on. See: holdline --help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Reset layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Holdline manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Holdline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Holdline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holdline %1, an editor for rhythm-game charts.

Free software under the GNU General Public License, version 3 or later.
The translations are model-made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>McReader</name>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meta.mode_ext.column must give the number of lanes, from 1 to 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Malody chart: it has no meta.mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart is for Malody&apos;s mode &quot;%1&quot;. Only key mode charts can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [beat, numerator, denominator], with a denominator other than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;bpm&quot; must give a tempo between 0.000001 and 10^12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;delay&quot; is kept, but not applied: what it does in the game is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hold ends before it starts, so it now ends where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MixCommand</name>
    <message>
        <source>warning: the song names no audio file, so the music is silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1 is missing, so the music is silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WAV file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music to use in place of the song&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playback rate, from 0.25 to 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the music&apos;s pitch at other rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the music out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the metronome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s name must end in .wav.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mix would overwrite its own music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mix would last over %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1 s to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MmwsNotes</name>
    <message>
        <source>flick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dummy value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MmwsReader</name>
    <message>
        <source>Projects of Monchi&apos;s fork of MikuMikuWorld cannot be read. Export a USC from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a MikuMikuWorld project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of MikuMikuWorld&apos;s format is unknown. Export a SUS or USC from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed changes that skip or hide notes are shown as plain ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes read as the nearest kind or easing that Holdline has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MmwsStream</name>
    <message>
        <source>The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 number %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of %1 records does not fit in the file, which is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section is said to start at byte %1, outside the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveDrag</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift: keep to one direction · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveText</name>
    <message>
        <source>Nudge later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch to %1 × the length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch to end at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps left and right across the field, in directions and easings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line up from first to last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resnap in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the selection to the nearest lines of the current grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resnap across</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MovementSettings</name>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table width (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fractions of a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit radius (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target x (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target y (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start x (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start y (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End x (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End y (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest shown (points/frame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss limit (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PPM (points a metre)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PPC (points a cell)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPR (cells a region)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing delay (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network delay (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server polling (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest delay (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World size (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest speed (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed step (m/s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity (m/s²)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity step (m/s²)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack interval (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack step (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit radius (m)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MovementText</name>
    <message>
        <source>Points a metre (default: the recommended).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points a cell (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells a region (default 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packing delay, in ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network delay, in ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server polling delay, in ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest delay of a command, in ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World size, in m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest speed, in m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest change of speed, in m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity, in m/s² (default 10).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest change of gravity, in m/s².</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between attacks, in s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest change of attack rate, in percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of a bullet, in m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit radius, in m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--count takes a power of two from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How an angle becomes a direction (default floor).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions: a power of two from 4 to 1024.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the table, from 8 to 256 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions (default 256).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every Nth direction (default: 16 in all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last speed, in points a frame (default 31).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every Nth speed from 1 (default 2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of a fraction of a point (default truncate).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range, in cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit radius, in cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 directions are the fewest that serve: the worst miss is %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, with %3; needs %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NativeFormat</name>
    <message>
        <source>The file is in version %1 of the format, and this Holdline reads up to version %2. Open it with a newer Holdline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown here, or repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Holdline has no game profile &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another event has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most 500,000 events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another note has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart holds at most 2,000,000 notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s parent does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain leads back into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit does not belong to this song.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewSongDialog</name>
    <message>
        <source>New song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you do not know it, it can be detected next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;BPM, if known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message>
        <source>New notes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no such kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the selected notes; with none selected, the next to be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next flick direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous flick direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical or plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change kind to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of new notes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up: %1, width %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remembers the selected note, and makes new notes like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush all properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush kind and style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush easing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush speed, keyframes and group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush onto selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up the properties of a note first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoteTool</name>
    <message>
        <source>Click: place · Drag up: a hold · Drag sideways: width · Shift+drag: a run · Ctrl+drag: select · Alt+wheel: width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ObjectReader</name>
    <message>
        <source>The note lies more than 25 hours from the start of the audio.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OffsetCommands</name>
    <message>
        <source>Song offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes %1 ms earlier in the music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes %1 ms later in the music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come earlier in the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song offset %1 ms: the notes now come later in the music.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1 ms earlier against the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1 ms later against the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart offset %1 ms: the picture now comes earlier against the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart offset %1 ms: the picture now comes later against the sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Calibrate offsets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the chart offset and the input offset by tapping along</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenSong</name>
    <message>
        <source>%1 has another title, artist, cover or song header than the first chart, whose are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A song holds at most 1,000 charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the first of %1 songs. The others are in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be unpacked into %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OsuReader</name>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an osu! chart: it has no sections such as [General].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unknown mode &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart is for %1. Only osu!mania charts (Mode: 3) can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CircleSize &quot;%1&quot; is not a lane count from 1 to 18; like the game, Holdline takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, as in the game: &quot;%1&quot; is not a timing point.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>The cover cannot be read as a picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackageLayout</name>
    <message>
        <source>%1 with its audio and jacket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania song (.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DanceRail3 song for the official viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DanceRail3 song for the fan player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>osu!mania song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malody song</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click or Enter: paste · Ctrl: keep pasting · Shift: keep the copied lanes · F: mirror · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PatternLibrary</name>
    <message>
        <source>The file is not a pattern, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern may take at most 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern&apos;s name must have from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlacingDrag</name>
    <message>
        <source>Place notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways: width · Up or down: a hold · Shift: paint a run · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayOverlay</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter goes on · Esc ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter pauses · Esc ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayTestFeature</name>
    <message>
        <source>Play-test keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the keys from left to right. They share the field equally:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys were not changed: each may be there only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-&amp;test from the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the chart yourself in the preview, by keys, mouse or touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear play-test result and misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>COMBO</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewPanel</name>
    <message>
        <source>Flat field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoplay effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game&apos;s camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far ahead the field shows. Less makes notes faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how many notes the index reads, never what is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>2-finger tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3-finger tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4-finger tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air chain end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air chain start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air down-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air down-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air up-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air up-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic key sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ched / Seaurchin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick down-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick down-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick left end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick right end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick up end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical flick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical hidden end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical hidden start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical slide end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical slide start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical slide tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick left end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick right end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick up end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace flick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DanceRail3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy critical tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy flick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dummy trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ex tap down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ex tap up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ex tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick down-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick down-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick left end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick right end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick up end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Justice critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Justice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malody (key)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panning damage middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panning damage tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panning damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project Sekai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>StepMania</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick left end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick right end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick up end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace flick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow guide, fading in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow guide, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow tail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>osu!mania</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts back what a file held before it was saved or exported over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;cover after a crash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program or window has changed this song&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holdline was not closed properly. &quot;%1&quot; can be recovered as it was, with its undo history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for work to recover…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These songs were open when Holdline stopped. They stay here until you recover or discard them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this song&apos;s unsaved changes for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no backups yet. One is kept each time a file is overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring puts the old content back in the file. What it holds now becomes a backup in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>The file holds more than 2,000,000 notes or 500,000 timing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResizeDrag</name>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>The chart has notes for more than 16 players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped, as in the game: &quot;%1&quot; lies beyond the last lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has more than 256 lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped, as in the game: a hold with no end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SampleCollector</name>
    <message>
        <source>has a sample rate of %1 Hz, outside the range of %2 to %3 Hz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is longer than the limit of %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no sound that can be read as WAV, FLAC, Ogg, Opus, MP3 or M4A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: is damaged or cut short; %2 seconds of it could be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectText</name>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected notes: %1. Events: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything before the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything from the playhead on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the selection to the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches the selection, or the whole chart if at most one thing is selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By division</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on 1/%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes off the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes in no chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By place in a chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and changes of speed. Tempo, metre and bookmarks are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of the same kind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click: select the band · Double-click: add a node · Drag: box-select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: box-select · Ctrl: add · Alt: take away · Double-click: place a note · Ctrl+wheel: zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: move · Ctrl+click: add to the selection · Double-click: select the chain · Right-click: more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: bend the band · Shift+drag: this edge alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: move · Double-click: type a value · Ctrl+click: add to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: go there · Drag: scroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click: add a tempo (150) or a metre (3/4) · Drag: box-select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click: add a speed change · Drag: box-select · The thin line is formal time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: take from the selection · Click a band: add a node · Wheel: note width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: add to the selection · Click a band: select it · Wheel: zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>the chart is too long for a sheet: a PNG holds 4,608 beats and a PDF 48,000</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Showing</name>
    <message>
        <source>S&amp;how to others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart as a &amp;sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music and hit sounds as &amp;audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview as a &amp;video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video of the selection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in: .%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the song&apos;s own music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SimfileReader</name>
    <message>
        <source>The file holds no chart: it has no #NOTES record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each #NOTES needs a #NOTEDATA of its own before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than 1,000 charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#NOTES needs six fields: type, description, difficulty, meter, radar and rows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Centre of the band (lanes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This band should slide %1 lanes, but in direction %2 it gains under a point a frame, so it never moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This curve is followed in %1 straight legs, the first in direction %2, and drifts up to %3 lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This band begins and ends on one frame, so it jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This band slides in direction %1 for %2 frames at %3 points a frame, and drifts %4 lanes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SongArgument</name>
    <message>
        <source>A chart file, song archive or song folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of its charts, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it in this dialect, instead of guessing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chart %1: the last is chart %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audio file %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no dialects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SongFile</name>
    <message>
        <source>Note %1, on beat %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a chart in any known format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A song must hold from 1 to 1,000 charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song would take more than 400 MB. Move some charts to another song.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SongOffset</name>
    <message>
        <source>Change song offset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpeedText</name>
    <message>
        <source>Over the selection or from the playhead, in the current scroll group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a ramp…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a stutter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed stutter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a bounce…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the last effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a ramp, a stutter or a bounce first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp to the next speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step to the next speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SpliceText</name>
    <message>
        <source>Beats from the playhead:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the bar at the playhead. Notes and events move; the audio does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar at the playhead. Notes and events move; the audio does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes merged in: %1. Events: %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has no other chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart to merge in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot merge the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds its notes and speed changes to this chart, each at its own audio time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge in another chart of this song…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge in a chart from a file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StackedView</name>
    <message>
        <source>Whole song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;When the grid fits, the attacks form an upright edge on the middle line. An edge that leans to the right means the tempo is too fast, and to the left, too slow. An upright edge beside the line means the grid is shifted.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms from the beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>New song from audio…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start without audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a song or a chart anywhere on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent songs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sus</name>
    <message>
        <source>Taps outside Project Sekai&apos;s lanes are kept, but not shown: %1. If this is a 16-lane chart, open it in the Ched dialect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points that belong to no chain are kept, but not shown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative tempos are shown as skipped beats.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SusParser</name>
    <message>
        <source>There is no SUS header or data line in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name of two letters or digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;#%1&quot; is not a measure of three digits, a type, a lane and perhaps a channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed change at &quot;%1&quot; is not of the form measure&apos;tick:speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells have two characters each, but this line has an odd number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell &quot;%1&quot; is not two letters or digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line defines the tempo #BPM%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last tempo is negative, so time would run backwards for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This measure lies too far from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TempoCommand</name>
    <message>
        <source>A sound file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen from this time, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen up to this time, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady beat was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM, a beat at %2 s, confidence %3%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo seems to change:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM from %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music seems to drift off this beat from about %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TempoCommands</name>
    <message>
        <source>First mark the stretch: set a loop around it, or select notes at both its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Detect tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the tempo and the first beat of the whole song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect tempo in &amp;selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the tempo between the selected notes, or else within the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel detection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop looking for the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tap tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap on each beat while the music plays, starting on the first of a bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid on tr&amp;ial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Listen to the grid on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause the music, with the metronome on the grid on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply the grid on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the chart the grid on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply &amp;every detected tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the chart a tempo change wherever one was detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard the grid on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the chart&apos;s own grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM, with a bar starting at %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Halve the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the music half as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ouble the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the music twice as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the grid by half a beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the grid later by half a beat, if it sits on the off-beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the &amp;bar at this beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the beat nearest to the playhead the first of its bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep notes on their seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the grid is corrected, leave notes where they are in the music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has not been fitted to this music yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect tempo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TempoPanel</name>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+½ beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply all these tempos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of detection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> BPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a bar starts in the music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What notes keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes stay on their beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes stay on their seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 BPM from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tempo seems to change: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The music seems to drift off a steady beat from about %1; pin beats to follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady beat was found. Try a selection of a few bars or more, or tap along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening for the beat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taps: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On trial from %1: listen, then apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grid is on trial: listen, then apply it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo changes that it would replace: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep tapping on each beat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no music to detect a tempo in. You can still type or tap one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections go straight to the chart, and can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold chain tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type and record notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add tempo change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add metre change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add speed change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the event&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TimingReader</name>
    <message>
        <source>&quot;%1&quot; in #%2 is not of the form beat=number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored, as in the game: a negative value in #%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause in #%1 lasts more than 25 hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tempo must lie between 0.000001 and 10^12 BPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#OFFSET must be a number of seconds, within 25 hours, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored: the value on beat %1 is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar %1  Beat %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volumes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the song plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Song offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where beat 0 lies in the audio. Higher moves the grid and the notes later in the music. Saved in the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher shows the picture later, for a device whose sound comes late. Remembered for each device.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransportCommands</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop and return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop, and return to where play began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lead-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead in by %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long before the cursor play starts, even before the audio begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the selection&apos;s bars, or four bars from the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start loop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End loop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at normal rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At other rates the music keeps its pitch, but its attacks blur by a few milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metronome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hit sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound while scrubbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output &amp;device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UscObject</name>
    <message>
        <source>An object in braces is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UscReader</name>
    <message>
        <source>This is version %1 of USC. Only versions 1 and 2 can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects of unknown types are kept, but not shown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object has no &quot;type&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no speed group %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slide must have one start and one end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slide or guide needs at least two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Video</name>
    <message>
        <source>it would last over %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a video needs the ffmpeg program, which was not found. Install it, and put it on the PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more beside the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show less beside the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space beats evenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next grid line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous grid line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::AngleView</name>
    <message>
        <source>Angle table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error (degrees)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x offset (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y offset (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 directions, offsets in one wedge of %2° all move the same way, up to %3° off their true angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole: %1
Folded: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes, %2% of 8 KB ✓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes, %2% of 8 KB ✗ too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell to read it.
Scroll to zoom in on the numbers, drag to pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset (%1, %2): direction %3, shared by %4 cells
True angle %5°, error %6°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sines and cosines</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::BookmarksPanel</name>
    <message>
        <source>Bookmark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;. Add it again to name it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier bookmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no later bookmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks name the parts of a song. Move to a place and add one; double-click it here to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or name &amp;bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a bookmark at the cursor, or names the one that is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::BudgetView</name>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay by FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed PPM by FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server cost by FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be %2, but runs from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Now: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed PPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server cost (×)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your PPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPS (frames a second)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs by FPS</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::BulletView</name>
    <message>
        <source>Bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y (cells)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target at (%1, %2) is out of range, and direction %3 points %4 cells from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and hits, %4 cells from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot at (%1, %2) flies in direction %3 and misses, %4 cells from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 cells in range cannot be hit. The fewest directions that serve are %3 (worst miss %4 cells).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table under %1 cells wide adds error of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that cannot be hit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::CalibrationDialog</name>
    <message>
        <source>Calibrate offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offsets are remembered for each sound device. This one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. By eye, in silence: tap as each note meets the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. By ear, with no picture: tap on each click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound device is working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher counts each tap as earlier, for taps that land late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher shows the picture later, for sound that comes late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too uneven to use (spread ±%1 ms). Please try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms early, spread ±%2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms late, spread ±%2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ChartView</name>
    <message>
        <source>This chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the preview on this engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points a lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell of the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact chart stays visible as a ghost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song’s target engine is not used: it needs %1 to %2 FPS, %3 to %4 points a lane, and a power of two from %5 to %6 directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart has no notes yet: those that suffer most on the engine will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this engine notes come up to %1 ms late and drift up to %2 lanes; slides too slow to move: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a band, here or on the timeline, to see how the engine slides along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes that suffer most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs of the band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change target engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ChartsPanel</name>
    <message>
        <source>Chart %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title, cover and charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an empty chart with this one&apos;s tempo, offset and bookmarks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws another chart faintly on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set chart name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set charter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set lanes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ClockPanel</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countdown due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show corrections towards the sound device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slew (ppm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::Commands</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ConvertDialog</name>
    <message>
        <source>Convert chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::EventEditor</name>
    <message>
        <source>Value of the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a value · Enter: apply · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, or a metre such as 3/4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ExportDialog</name>
    <message>
        <source>&amp;All charts of the song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node on every 1/%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms of scrolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lanes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake &amp;curves:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve &amp;tolerance:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ramp tolerance:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As suits the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pack it into one .%1 file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::Exporter</name>
    <message>
        <source>song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to put the folder &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace its files of the same names?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song was opened from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the export lists as lost will be gone from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export leaves the song&apos;s other charts out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exported yet: there is a new kind of loss to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported, with a combo of %L1 (%L2 here): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a chart or a whole song for a game, after listing what it cannot keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the last export, to the same place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;vert chart to another game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open song &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens all the charts in a game&apos;s song folder as one song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open song folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::FileSafety</name>
    <message>
        <source>This file is open in another window too. Edit it in only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been changed by another program or window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you overwrite it, what it holds now is kept as a backup. To keep both files, cancel and use another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was written, but no backup of the old one was kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::GroupsPanel</name>
    <message>
        <source>Rename scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock scroll group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each group scrolls at its own speeds. New notes and speed changes go into the highlighted one. Double-click to rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move selection here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select its contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::HarmList</name>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late
(ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift
(lanes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck
(lanes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A band, with the node it ends on, or a note that has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it waits for a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The furthest it gets from where it is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it should slide, where it is too slow to move at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and bands that suffer most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::KeysDialog</name>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right click deletes a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Habits of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, then press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the command&apos;s keys with this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the command this key as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (%2 went to another command)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens the %2 menu. Choose another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2. Set or Add takes it from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes any key, or takes on another editor&apos;s habits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::LossList</name>
    <message>
        <source>&amp;Go to the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is lost or changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost or changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be done. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo: %L1 before, %L2 after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes keep their times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes move by %L1 ms at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole song, with the density of its notes · Click or drag: go there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::MovementPanel</name>
    <message>
        <source>Integer engine
%1 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run preview on target engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save movement preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export from movement panel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables as C header…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C header</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::MovementSettings</name>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::MovementView</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::NumberField</name>
    <message>
        <source>%1 takes a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, in steps of %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::PatternsPanel</name>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save selection as a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the current pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the current pattern mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the current pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the current pattern…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some notes and save them here, to use them again in any song.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a pattern, then click on the timeline to place it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a pattern first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::PlayTest</name>
    <message>
        <source>There are no notes to play after the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: 64 directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: 16 directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: a shot at B flies at A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: 256 directions hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: a straying patrol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: speed loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: 10 FPS, 1000 PPM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Article: 1% attack steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action game at 60 FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the preset of that name?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::PreviewWidget</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel: scrub · Ctrl+wheel: note speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ProblemsPanel</name>
    <message>
        <source>Fix all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies every safe fix in this group, as one undo step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more (%L1 follow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems found. The list follows your edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix this problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the problem last jumped to, where that is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::Recorder</name>
    <message>
        <source>Save often: a crash would now lose your latest edits. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered, with its undo history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal was damaged part of the way through. The edits after that point are missing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::ResultPanel</name>
    <message>
        <source>Error (ms, late is +)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (s); misses on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error (ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play-test the chart from the Play menu, and your timing is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher input offset counts each tap as earlier. It is remembered for each device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typically %1 ms early, spread ±%2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typically %1 ms late, spread ±%2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few timed hits to suggest an offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input offset is %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set input offset to %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full combo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best combo %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::RouteView</name>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find fewest waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the ends. Click to add a waypoint,
right-click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1: at (%2, %3),
%4 points from the straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No waypoints were found that keep within %1 points. Raise the speed or the tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y (points)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk strays up to %1 points and arrives after %2 frames (%3 s at %4 FPS), where a straight one takes %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walk never arrives: at this speed its steps are cut to nothing, or go round the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk by frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SeekSlider</name>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SongAudio</name>
    <message>
        <source>Reading the audio was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SongFiles</name>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The song has changes that are not saved. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts and audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New song: choose its audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holdline songs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A song&apos;s file name ends in .holdline. To write a game&apos;s own format, use Export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the song&apos;s audio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose audio</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SongForm</name>
    <message>
        <source>Song</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;cover…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set artist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a picture that can be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SpeedEffectDialog</name>
    <message>
        <source>Length in beats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the average speed at 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From note to note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point every:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::SpeedView</name>
    <message>
        <source>Speed loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by direction and speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst loss by speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real speed by direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a speed to see it in the polar plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1, direction %2: covers %3, loses %4%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss (%, capped)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (points/frame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real speed along x (points/frame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along y (points/frame)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intended: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst loss or gain (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1% from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss stays within %1% from speed %2 when truncating, from %3 when rounding, and from %4 when carrying the remainder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All notes and nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles and chain starts a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the busiest second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busiest second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tempo (BPM)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::TapPad</name>
    <message>
        <source>Tap here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a step, then tap any letter key or click here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap on each click that you hear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::TempoWorkbench</name>
    <message>
        <source>Fit the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halve the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double the tempo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the grid by half a beat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the bar here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>holdline::Transport</name>
    <message>
        <source>No sound device is working, so playback is silent.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

#pragma once

/// Small files that use all that their formats have.
namespace holdline::test {

constexpr const char* osuSample = R"(osu file format v14

[General]
AudioFilename: song.ogg
PreviewTime: 1200
Mode: 3
NewKey: kept

[Editor]
Bookmarks: 1000,3000

[Metadata]
Title:Yoru // Night
TitleUnicode:夜
Artist:Someone
Creator:Me
Version:Hard: 4K

[Difficulty]
CircleSize:4
SliderMultiplier:2

[Events]
//Background
0,0,"a, b.png",0,0
2,3000,4000
Sample,500,0,"kick.wav",80
Sprite,Foreground,Centre,"s.png",320,240
 F,0,0,100,1

[TimingPoints]
1000,500,4,2,0,60,1,0
2000,-50,4,2,0,30,0,1
3123.5,250,3,2,0,60,1,0
3123.5,100,4,2,0,60,1,0
4000,NaN,3,2,0,60,0,0
5000,1E+308,4,2,0,60,1,8
6000,-4,4,2,0,60,0,0

[Colours]
Combo1 : 1,2,3

[HitObjects]
64,192,667,5,0,0:0:0:0:
200,100,1001,1,8,1:2:0:70:snare.wav
320,192,1500,128,0,2250:0:0:0:0:
448,192,2000,2,0,L|448:0,2,100
64,192,2500.25,1,0,0:0:0:0:
256,192,3200,12,0,3900,0:0:0:0:
64,192,5500,1,0,0:0:0:0:
)";

constexpr const char* sscSample = R"(#VERSION:0.83;
#TITLE:A\:B\;C; // a comment
#ARTIST:Someone
#MUSIC:song.ogg;
#NEWTAG:kept:whole;
#KEYSOUNDS:a.wav,b.wav;
#OFFSET:-1;
#BPMS:0=120;
#STOPS:1=0.25,
5=0.1;
#DELAYS:2=0.25;
#WARPS:4=2;
#FAKES:7=1;
#SCROLLS:0=1,2=-1;
#SPEEDS:1=2=0.5=1,3=1;
#TIMESIGNATURES:0=3=4;
#LABELS:4=Chorus;
#NOTEDATA:;
#STEPSTYPE:dance-single;
#DIFFICULTY:Hard;
#METER:9;
#CREDIT:Me;
#NOTES:
1[1]000
0200
00L0
030M
,
1M02
0100
0003
40K1
,
30F0
0X00
{1|n|1|0}000
000{1|h|0|0}
;
#NOTEDATA:;
#STEPSTYPE:dance-routine;
#DIFFICULTY:Easy;
#METER:2;
#STOPS:;
#NOTES:
00000000
10000000
&
00000000
10000000
;
)";

constexpr const char* smSample = R"(#TITLE:Old;
#OFFSET:0;
#BPMS:0=120,2=-120,3=120;
#FREEZES:-1=0.5,6=-0.5;
#NOTES:dance-single:Me:Medium:5:0,0:
1000
0100
0010
0001
,
1000
0100
0010
0001
;
)";

constexpr const char* malodySample = R"({
"meta": {"mode": 0, "version": "4K Lv.3", "creator": "Me", "skin": "s", "mode_ext": {"column": 4, "bar_begin": -1},
  "song": {"title": "Yoru", "titleorg": "夜", "artist": "Someone"}},
"time": [{"beat": [0, 0, 1], "bpm": 120, "delay": 0}, {"beat": [4, 0, 1], "bpm": 60}],
"effect": [{"beat": [1, 0, 1], "scroll": -2, "hs": 3}, {"beat": [2, 0, 1], "jump": 5}, {"beat": [3, 0, 1], "sign": 1.25}],
"note": [
  {"beat": [2, 1, 11], "column": 1, "sound": "key.ogg", "vol": 50},
  {"beat": [3, 1, 2], "endbeat": [5, 0, 1], "column": 3},
  {"beat": [1, 0, 1], "column": 4},
  {"beat": [2, 0, 1], "sound": "crash.ogg"},
  {"beat": [1, 0, 1], "sound": "song.ogg", "vol": 90, "offset": 170, "type": 1}],
"extra": {"test": {"divide": 4}}
})";

} // namespace holdline::test

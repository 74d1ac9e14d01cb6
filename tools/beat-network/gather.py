"""Gathers the music that the beat network learns from into one folder.

usage: gather.py UNPACKED_PACKAGES MUSIC_FOLDER
"""

import random
import re
import struct
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

MODULE_SUFFIXES = {".it", ".mod", ".s3m", ".xm"}
SMALLEST_RECORDING = 400_000
GROOVES = Path("/usr/share/mma/lib")
ACCOMPANIMENTS_PER_STYLE = 2
KEYS = [
    ["C", "F", "G", "Am", "Dm", "Em", "G7", "C", "Bb", "D7"],
    ["Am", "Dm", "E7", "F", "G", "C", "Am", "Em"],
    ["CM7", "Dm7", "G7", "Am7", "Em7", "A7", "FM7", "C6"],
    ["E7", "A7", "B7", "E7"],
]


def midi_in_wad(wad: bytes) -> Iterator[tuple[str, bytes]]:
    count, directory = struct.unpack_from("<ii", wad, 4)
    for start, size, name in struct.iter_unpack("<ii8s", wad[directory : directory + 16 * count]):
        if wad.startswith(b"MThd", start) and size > 0:
            yield name.rstrip(b"\0").decode() + ".mid", wad[start : start + size]


def music_in(file: Path) -> Iterator[tuple[str, bytes]]:
    suffix = file.suffix.lower()
    if suffix == ".wad":
        yield from midi_in_wad(file.read_bytes())
    elif suffix == ".pk3":
        with zipfile.ZipFile(file) as archive:
            yield from ((Path(name).name, archive.read(name)) for name in archive.namelist() if name.endswith(".ogg"))
    elif suffix in MODULE_SUFFIXES:
        command = ["ffmpeg", "-v", "quiet", "-i", str(file), "-t", "100", "-ac", "1", "-ar", "22050", "-f", "wav", "-"]
        yield file.stem + ".wav", subprocess.run(command, capture_output=True, check=False).stdout
    elif suffix == ".mid" or (suffix in {".mp3", ".ogg"} and file.stat().st_size > SMALLEST_RECORDING):
        yield file.stem + suffix, file.read_bytes()


def accompaniment(style: Path, dice: random.Random) -> str | None:
    """The text of a song for MMA in one style, with made-up chords. None unless the style is in threes or fours."""
    text = style.read_text(errors="replace")
    metre = re.search(r"^\s*Time\s+([34])\b", text, re.I | re.M)
    grooves = [
        name
        for name in re.findall(r"^\s*DefGroove\s+(\S+)", text, re.I | re.M)
        if not re.search("end|intro", name, re.I)
    ]
    if not metre or not grooves:
        return None
    beats = int(metre[1])
    slowest, fastest = (72, 115) if re.search("slow|ballad|16|funk|hip|soul", style.stem, re.I) else (88, 190)
    lines = [f"RndSeed {dice.randrange(9999)}", f"Use {style}", f"Tempo {dice.randint(slowest, fastest)}"]
    chords = dice.choice(KEYS)
    for _ in range(5):
        lines += [f"Groove {dice.choice(grooves)}", f"TimeSig {beats} 4"]
        chord = chords[0]
        for _ in range(4):
            chord = dice.choice(chords) if dice.random() < 0.7 else chord
            lines.append(f"{chord} / {dice.choice(chords)}" if beats == 4 and dice.random() < 0.2 else chord)
    return "\n".join(lines) + "\n"


def main(packages: Path, music: Path) -> None:
    for file in sorted(packages.rglob("*")):
        if file.is_file() and not file.is_symlink():
            for name, content in music_in(file):
                (music / f"{file.relative_to(packages).parts[0]}-{name}").write_bytes(content)
    dice = random.Random(1)
    for index, style in enumerate(sorted(GROOVES.rglob("*.mma")) * ACCOMPANIMENTS_PER_STYLE):
        if song := accompaniment(style, dice):
            command = ["mma", "-w", "-f", str(music / f"accompaniment-{index}.mid"), "-"]
            subprocess.run(command, input=song, text=True, stdout=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

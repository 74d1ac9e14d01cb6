"""Trains the beat network, and writes its weights as engine/audio/tempo/beat_network.cpp reads them.

usage: learn.py LESSON_FOLDER WEIGHTS_FILE
"""

import sys
import zlib
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

BANDS = 21
FEATURES = 56
CHANNELS = 48
DILATIONS = (1, 2, 4, 8, 16, 32, 1, 3, 9, 27, 2)
CROP = 900
BATCH = 12
ROUNDS = 12000

Lesson = NDArray[np.float32]


class Network(nn.Module):
    """Dilated convolutions over time, each added to what came before."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv1d(FEATURES, CHANNELS, 5, padding=2)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(CHANNELS, CHANNELS, 5, dilation=dilation, padding=2 * dilation),
                nn.ReLU(),
                nn.Conv1d(CHANNELS, CHANNELS, 1),
            )
            for dilation in DILATIONS
        )
        self.last = nn.Conv1d(CHANNELS, 2, 1)

    def forward(self, features: Tensor) -> Tensor:
        state = functional.relu(self.first(features))
        for block in self.blocks:
            state = state + functional.dropout1d(block(state), 0.1, self.training)
        log_odds: Tensor = self.last(state)
        return log_odds


def varied(lesson: Lesson, dice: np.random.Generator) -> Lesson:
    """A passage at another tempo, perhaps slowing or cut, with some of its sounds blurred or missing."""
    speeds = np.full(CROP, np.exp(dice.normal(0.02, 0.1)))
    change = dice.integers(CROP)
    kind = dice.random()
    if kind < 0.15:
        speeds[change:] *= dice.uniform(0.87, 1.15)
    elif kind < 0.3:
        speeds[:change] *= np.linspace(1, dice.uniform(0.7, 1.1), change)
    elif kind < 0.45:
        speeds[change] += dice.uniform(-12, 12)
    places = np.cumsum(speeds)
    places += dice.uniform(-60, max(0, len(lesson) - places[-1]) + 60)
    before = np.floor(places).astype(int)
    part = (places - before).astype(np.float32)[:, None]
    rows: Lesson = (1 - part) * lesson.take(before, 0, mode="clip") + part * lesson.take(before + 1, 0, mode="clip")
    outside = (before < 0) | (before + 1 >= len(lesson))
    rows[outside, :FEATURES] = 0
    rows[outside, FEATURES:] = -1

    bands = np.clip(np.arange(BANDS) + dice.integers(-1, 2), 0, BANDS - 1)
    gains = np.exp(np.interp(np.arange(BANDS), np.linspace(0, BANDS, 5), dice.normal(0, 0.25, 5)))
    rows[:, :BANDS] = rows[:, bands] * gains**0.3
    rows[:, BANDS : 2 * BANDS] = rows[:, BANDS + bands] * gains
    rows[:, 2 * BANDS : FEATURES] *= np.exp(dice.normal(0, 0.25, FEATURES - 2 * BANDS))
    if dice.random() < 0.3:
        first = dice.integers(BANDS)
        lost = np.arange(first, min(first + dice.integers(2, 8), BANDS))
        rows[:, lost] = rows[:, lost].mean()
        rows[:, BANDS + lost] = 0
    return rows


def batch_of(lessons: list[Lesson], dice: np.random.Generator, size: int) -> Tensor:
    """Long lessons are drawn more often, but not in proportion, as they repeat themselves."""
    odds = np.array([len(lesson) for lesson in lessons]) ** 0.7
    chosen = dice.choice(len(lessons), size, p=odds / odds.sum())
    rows = torch.from_numpy(np.stack([varied(lessons[index], dice) for index in chosen])).transpose(1, 2).contiguous()
    # Singers and soloists play over the beat, so some other music is mixed in faintly.
    other = rows[:, :FEATURES].roll(1, 0)
    rows[:, :FEATURES] += (torch.rand(size, 1, 1) - 0.5).clamp(min=0) * (other - other.mean(2, keepdim=True))
    return rows


def loss_of(network: Network, rows: Tensor) -> Tensor:
    """For beats, and for bar starts."""
    marks = rows[:, FEATURES:]
    losses = functional.binary_cross_entropy_with_logits(
        network(rows[:, :FEATURES]), marks.clamp(0, 1), reduction="none"
    )
    return (losses * (marks >= 0)).mean((0, 2))


def write_weights(network: Network, file: Path) -> None:
    """For each convolution: its weights by tap, input and output, then its biases. All are 16-bit floats."""
    parts = [
        values.detach().permute(2, 1, 0) if values.dim() == 3 else values.detach() for values in network.parameters()
    ]
    file.write_bytes(b"".join(part.numpy().astype("<f2").tobytes() for part in parts))


def main(folder: Path, weights: Path) -> None:
    torch.manual_seed(1)
    dice = np.random.default_rng(1)
    lessons: list[Lesson] = []
    held_back: list[Lesson] = []
    for file in sorted(folder.iterdir()):
        group = held_back if zlib.crc32(file.stem.encode()) % 20 == 0 else lessons
        group.append(np.fromfile(file, np.float32).reshape(-1, FEATURES + 2))
    examination = batch_of(held_back, dice, 128)

    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=ROUNDS, pct_start=0.08)
    recent = torch.zeros(2)
    for done in range(1, ROUNDS + 1):
        loss = loss_of(network.train(), batch_of(lessons, dice, BATCH))
        optimiser.zero_grad()
        torch.autograd.backward(loss.sum())
        nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        recent = 0.99 * recent + 0.01 * loss.detach()
        if done % 500 == 0:
            with torch.no_grad():
                print(
                    done, "loss", recent.numpy(), "held back", loss_of(network.eval(), examination).numpy(), flush=True
                )
            write_weights(network, weights)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

#!/usr/bin/env python3
"""Fits the miner's confidence to the corpus, and prints the weights. See docs/miner.md.

zstdcat bench/corpus.jsonl.zst | build/miner_replay --print features |
    scripts/train_confidence.py >src/mine/confidence.weights
"""

from __future__ import annotations

import sys
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# Draws the weight of a rare feature towards zero.
RIDGE = 2.0
NEWTON_STEPS = 25


@dataclass
class Rows:
    names: list[str] = field(default_factory=list)
    # The game, whether it is for judging, the row's weight, its label, and then its features.
    numbers: list[list[float]] = field(default_factory=list)


def read_rows() -> dict[str, Rows]:
    models: dict[str, Rows] = defaultdict(Rows)
    for line in sys.stdin:
        model, *words = line.split()
        models[model].names = [word.partition("=")[0] for word in words[4:]]
        models[model].numbers.append([float(word.rpartition("=")[2]) for word in words])
    return models


def chances(features: Array, weights: Array) -> Array:
    result: Array = 1 / (1 + np.exp(-features @ weights))
    return result


def fit(rows: Array) -> Array:
    counts, labels, features = rows[:, 2], rows[:, 3], rows[:, 4:]
    # The first feature is the constant, which is left free.
    penalty = np.diag([0.0] + [RIDGE] * (features.shape[1] - 1))
    weights: Array = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        p = chances(features, weights)
        slope = features.T @ (counts * (p - labels)) + penalty @ weights
        curvature = (features.T * (counts * p * (1 - p))) @ features + penalty
        weights = weights - np.linalg.solve(curvature, slope)
    return weights


def log_loss(rows: Array, weights: Array) -> float:
    p = chances(rows[:, 4 : 4 + len(weights)], weights)
    return float(np.average(-np.log(np.where(rows[:, 3] > 0, p, 1 - p)), weights=rows[:, 2]))


def main() -> None:
    print("# Log-odds for each feature of features.cpp. Written by scripts/train_confidence.py.")
    for model, rows in sorted(read_rows().items()):
        table = np.array(rows.numbers)
        fitting, judging = table[table[:, 1] == 0], table[table[:, 1] == 1]
        weights = fit(fitting)
        print(
            f"\n# Fitted to {len(fitting)} rows. Log loss on {len(judging)} others: "
            f"{log_loss(judging, weights):.3f}; with no features, {log_loss(judging, fit(fitting[:, :5])):.3f}."
        )
        for name, weight in zip(rows.names, weights):
            print(f"{model} {name:<20} {weight:7.3f}")


if __name__ == "__main__":
    main()

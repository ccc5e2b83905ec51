#!/usr/bin/env python3
"""Train the two difficulty models on a Lichess puzzle CSV. See docs/difficulty.md."""

from __future__ import annotations

import argparse
import csv
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

FEN, MOVES, RATING = 1, 2, 3
HELD_OUT_EVERY = 5
# Leaves are stored as whole numbers of these parts. src/puzzle/difficulty reads them so.
PARTS_OF_A_LOGIT, PARTS_OF_A_POINT = 100, 10

REPEATABLE = {"num_threads": 1, "seed": 1, "deterministic": True, "force_row_wise": True, "verbose": -1}
APPEAL_TREES = 120
APPEAL = {"num_leaves": 48, "learning_rate": 0.2, "min_sum_hessian_in_leaf": 10, "lambda_l2": 10}
RATING_TREES = 500
RATING_FIT = {
    "objective": "huber",
    "alpha": 200,
    "num_leaves": 31,
    "learning_rate": 0.06,
    "min_data_in_leaf": 40,
    "feature_fraction": 0.2,
    "max_bin": 63,
}


@dataclass(frozen=True)
class Table:
    names: list[str]
    rows: NDArray[np.int16]


def read_features(tool: Path, arguments: list[str], puzzles: list[list[str]]) -> Table:
    """The product's own code computes the features, so training and use cannot drift apart."""
    lines = "".join(f"{row[FEN]},{row[MOVES]}\n" for row in puzzles)
    run = subprocess.run([tool, *arguments], input=lines.encode(), stdout=subprocess.PIPE, check=True)
    header, _, body = run.stdout.partition(b"\n")
    names = header.decode().split()
    return Table(names, np.frombuffer(body, np.int16).reshape(-1, len(names)))


def tree_words(node: dict[str, Any], parts: int) -> list[str]:
    if "leaf_value" in node:
        return [str(round(node["leaf_value"] * parts))]
    split = f"{node['split_feature']}:{int(np.floor(node['threshold']))}"
    return [split, *tree_words(node["left_child"], parts), *tree_words(node["right_child"], parts)]


def write_forest(path: Path, model: lightgbm.Booster, names: list[str], parts: int) -> None:
    trees = [tree_words(tree["tree_structure"], parts) for tree in model.dump_model()["tree_info"]]
    path.write_text("".join(" ".join(words) + "\n" for words in [names, *trees]), encoding="ascii")


def fit_appeal(moves: Table) -> lightgbm.Booster:
    """Scores whose softmax over a turn's legal moves is the chance of being the solution."""
    is_solution = moves.rows[:, 0].astype(np.float64)
    starts = np.flatnonzero(is_solution)
    sizes = np.diff(starts, append=len(is_solution))

    def softmax_loss(scores: Floats, _data: lightgbm.Dataset) -> tuple[Floats, Floats]:
        odds = np.exp(scores)
        chance = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        return chance - is_solution, chance * (1 - chance)

    settings = {**REPEATABLE, **APPEAL, "objective": softmax_loss, "max_delta_step": 3}
    return lightgbm.train(settings, lightgbm.Dataset(moves.rows[:, 1:], is_solution), APPEAL_TREES)


def ratings_of(puzzles: list[list[str]]) -> Floats:
    return np.array([float(row[RATING]) for row in puzzles])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="rated puzzles, as Lichess publishes them")
    parser.add_argument("tool", type=Path, help="the program features_bench")
    parser.add_argument("models", type=Path, help="the folder to write to: src/puzzle/difficulty")
    options = parser.parse_args()

    with options.puzzles.open(encoding="utf-8", newline="") as file:
        puzzles = [row for row in csv.reader(file) if len(row) > RATING and row[RATING].isdigit()]
    held_out = puzzles[::HELD_OUT_EVERY]
    training = [row for number, row in enumerate(puzzles) if number % HELD_OUT_EVERY]

    appeal = options.models / "appeal.trees"
    moves = read_features(options.tool, ["moves"], training)
    write_forest(appeal, fit_appeal(moves), moves.names[1:], PARTS_OF_A_LOGIT)

    table = read_features(options.tool, ["puzzles", str(appeal)], training + held_out)
    data = lightgbm.Dataset(table.rows[: len(training)], ratings_of(training))
    model = lightgbm.train({**REPEATABLE, **RATING_FIT}, data, RATING_TREES)
    write_forest(options.models / "rating.trees", model, table.names, PARTS_OF_A_POINT)

    truth = ratings_of(held_out)
    error = np.abs(np.asarray(model.predict(table.rows[len(training) :])) - truth).mean()
    guessing = np.abs(1500 - truth).mean()
    print(f"{len(held_out)} held out: mean error {error:.0f}, {error / guessing:.3f} of guessing 1500")


if __name__ == "__main__":
    main()

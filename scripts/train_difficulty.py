#!/usr/bin/env python3
"""Train the two difficulty models on a Lichess puzzle CSV. See docs/difficulty.md."""

from __future__ import annotations

import argparse
import csv
import json
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import xgboost
from numpy.typing import NDArray

FEN, MOVES, RATING = 1, 2, 3
# Rows 1, 6, 11 and so on are kept back for bench/labels.py.
HELD_OUT_EVERY = 5
# Leaves are stored as whole numbers of these parts. src/puzzle/difficulty reads them so.
PARTS_OF_A_LOGIT, PARTS_OF_A_POINT = 100, 10
MIDDLE_RATING = 1500

COMMON = {"nthread": 1, "seed": 1, "tree_method": "hist", "grow_policy": "lossguide", "max_depth": 0}
APPEAL_TREES = 120
APPEAL_FIT = {
    "base_score": 0,
    "max_leaves": 48,
    "eta": 0.2,
    "min_child_weight": 10,
    "lambda": 10,
    "max_delta_step": 3,
}
RATING_TREES = 1000
RATING_FIT = {
    "base_score": MIDDLE_RATING,
    "max_leaves": 31,
    "eta": 0.04,
    "min_child_weight": 30,
    "lambda": 20,
    "colsample_bytree": 0.2,
    "subsample": 0.8,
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


def tree_words(tree: dict[str, Any], node: int, parts: int) -> list[str]:
    left, right = tree["left_children"][node], tree["right_children"][node]
    number = tree["split_conditions"][node]
    if left < 0:
        return [str(round(number * parts))]
    # XGBoost asks "below this?", and a model file "at most this?".
    split = f"{tree['split_indices'][node]}:{math.ceil(number) - 1}"
    return [split, *tree_words(tree, left, parts), *tree_words(tree, right, parts)]


def write_forest(path: Path, model: xgboost.Booster, names: list[str], parts: int, base: int) -> None:
    trees = json.loads(model.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]
    lines = [names, [str(base * parts)], *(tree_words(tree, 0, parts) for tree in trees)]
    path.write_text("".join(" ".join(words) + "\n" for words in lines), encoding="ascii")


def fit_appeal(moves: Table) -> xgboost.Booster:
    """Scores whose softmax over a turn's legal moves is the chance of being the solution."""
    is_solution = moves.rows[:, 0].astype(np.float64)
    starts = np.flatnonzero(is_solution)
    sizes = np.diff(starts, append=len(is_solution))

    def softmax_loss(scores: NDArray[Any], _data: xgboost.DMatrix) -> tuple[NDArray[Any], NDArray[Any]]:
        odds = np.exp(scores)
        chance = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        return chance - is_solution, chance * (1 - chance)

    data = xgboost.QuantileDMatrix(moves.rows[:, 1:], is_solution, nthread=1)
    return xgboost.train({**COMMON, **APPEAL_FIT}, data, APPEAL_TREES, obj=softmax_loss)


def fit_rating(table: Table, puzzles: list[list[str]]) -> xgboost.Booster:
    data = xgboost.QuantileDMatrix(table.rows, [float(row[RATING]) for row in puzzles], nthread=1)
    return xgboost.train({**COMMON, **RATING_FIT}, data, RATING_TREES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="rated puzzles, as Lichess publishes them")
    parser.add_argument("tool", type=Path, help="the program features_bench")
    parser.add_argument("models", type=Path, help="the folder to write to: src/puzzle/difficulty")
    options = parser.parse_args()

    with options.puzzles.open(encoding="utf-8", newline="") as file:
        puzzles = [row for row in csv.reader(file) if len(row) > RATING and row[RATING].isdigit()]
    training = [row for number, row in enumerate(puzzles) if number % HELD_OUT_EVERY]

    appeal = options.models / "appeal.trees"
    moves = read_features(options.tool, ["moves"], training)
    write_forest(appeal, fit_appeal(moves), moves.names[1:], PARTS_OF_A_LOGIT, 0)

    table = read_features(options.tool, ["puzzles", str(appeal)], training)
    model = fit_rating(table, training)
    write_forest(options.models / "rating.trees", model, table.names, PARTS_OF_A_POINT, MIDDLE_RATING)
    print(f"trained on {len(training)} of {len(puzzles)} puzzles")


if __name__ == "__main__":
    main()

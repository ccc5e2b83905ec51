#!/usr/bin/env python3
"""Compares Tactix's motifs and ratings with those of a Lichess puzzle CSV, by import and export."""

import argparse
import csv
import json
import re
import resource
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

FEN, MOVES, RATING, THEMES = 1, 2, 3, 7
COLUMNS = 9


def motif_names() -> set[str]:
    manual = Path(__file__).parent.with_name("docs").joinpath("themes.md").read_text(encoding="utf-8")
    table = manual.split("\n## Motifs\n")[1].split("\n## ")[0]
    return set(re.findall(r"^\| `(\w+)`", table, re.MULTILINE))


def computed(tactix: str, rows: list[list[str]]) -> list[dict[str, Any]]:
    """What Tactix makes of each row once its labels are removed."""
    blank = "".join(",".join(row[:RATING] + [""] * (COLUMNS - RATING)) + "\n" for row in rows)
    with tempfile.TemporaryDirectory() as folder:
        database = ["--db", f"{folder}/labels.db"]
        subprocess.run([tactix, "import", "-", *database], input=blank.encode(), check=True)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"import: {usage.ru_utime + usage.ru_stime:.1f} s of CPU")
        export = subprocess.check_output([tactix, "export", *database])
    puzzles = {(one["fen"].split()[0], one["setup"]): one for one in map(json.loads, export.splitlines())}
    missing = {"themes": [], "rating": 1500}
    return [puzzles.get((row[FEN].split()[0], row[MOVES].split()[0]), missing) for row in rows]


def report_motifs(rows: list[list[str]], puzzles: list[dict[str, Any]]) -> None:
    # A file from before Lichess had a motif says nothing about it.
    motifs = motif_names() & {theme for row in rows for theme in row[THEMES].split()}
    agreed, extra, missed = Counter[str](), Counter[str](), Counter[str]()
    for row, puzzle in zip(rows, puzzles):
        theirs, ours = motifs & set(row[THEMES].split()), motifs & set(puzzle["themes"])
        agreed.update(ours & theirs)
        extra.update(ours - theirs)
        missed.update(theirs - ours)
    print(f"{'motif':18} agreed  extra missed")
    for motif in sorted(motifs):
        print(f"{motif:18} {agreed[motif]:6} {extra[motif]:6} {missed[motif]:6}")
    print(f"motif F1: {2 * agreed.total() / (2 * agreed.total() + extra.total() + missed.total()):.3f}")


def report_ratings(rows: list[list[str]], puzzles: list[dict[str, Any]]) -> None:
    errors = [abs(puzzle["rating"] - int(row[RATING])) for row, puzzle in zip(rows, puzzles)]
    guessing = sum(abs(1500 - int(row[RATING])) for row in rows)
    print(f"rating: mean error {sum(errors) / len(rows):.0f}, {sum(errors) / guessing:.3f} of guessing 1500")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="rated puzzles, as Lichess publishes them")
    parser.add_argument("--every", type=int, default=1, help="5 takes the rows that training leaves out")
    parser.add_argument("--tactix", default="build/tactix")
    options = parser.parse_args()

    with options.puzzles.open(encoding="utf-8", newline="") as file:
        rated = [row for row in csv.reader(file) if len(row) > THEMES and row[RATING].isdigit()]
    rows = rated[:: options.every]
    puzzles = computed(options.tactix, rows)
    report_motifs(rows, puzzles)
    report_ratings(rows, puzzles)


if __name__ == "__main__":
    main()

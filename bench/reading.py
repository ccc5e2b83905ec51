#!/usr/bin/env python3
"""Compares `tactix games` with pgn-extract in CPU time, and shows how it scales.

Usage: bench/reading.py GAMES.pgn [TACTIX]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 7
SCALE = 10


def cpu_seconds(command: list[str]) -> float:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return float(usage.ru_utime + usage.ru_stime)


def peak_megabytes(command: list[str]) -> float:
    """By GNU time, as a child of Python would start with Python's own memory counted."""
    timed = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(timed.stderr.split()[-1]) / 1024


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    games = sys.argv[1]
    tactix = [sys.argv[2] if len(sys.argv) == 3 else "build/tactix", "games"]
    extract = shutil.which("pgn-extract") or "/usr/games/pgn-extract"

    # In turns, so that both meet the same load.
    pairs = [
        (cpu_seconds([extract, "-s", "-Wuci", games]), cpu_seconds([*tactix, games]))
        for _ in range(ROUNDS)
    ]
    theirs, ours = (statistics.median(times) for times in zip(*pairs))
    print(f"pgn-extract   {theirs:.3f} s")
    print(f"tactix games  {ours:.3f} s  {peak_megabytes([*tactix, games]):.0f} MB")
    print(f"ratio         {theirs / ours:.1f}x")

    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large.pgn")
        large.write_bytes(Path(games).read_bytes() * SCALE)
        command = [*tactix, str(large)]
        print(f"{SCALE}x the input {cpu_seconds(command):.3f} s  {peak_megabytes(command):.0f} MB")


if __name__ == "__main__":
    main()

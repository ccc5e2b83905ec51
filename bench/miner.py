#!/usr/bin/env python3
"""Mines a PGN file, and prints the yield, the cost, and how mining scales with jobs."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Run:
    summary: dict[str, Any]
    own_seconds: float
    engine_seconds: float


def mine(command: list[str]) -> Run:
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        # Until it is reaped, the kernel still tells its own time from that of its engines.
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()
    if child.returncode != 0:
        sys.exit("tactix mine failed")
    user, system, engine_user, engine_system = (
        int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15]
    )
    return Run(json.loads(output), user + system, engine_user + engine_system)


def print_yield(run: Run, puzzles: list[dict[str, Any]]) -> None:
    games, nodes = run.summary["games"], run.summary["nodes"]
    longer = [puzzle for puzzle in puzzles if len(puzzle["line"]) > 1]
    if not longer:
        sys.exit(f"{games} games gave no puzzle of 2+ moves")
    three = sum(len(puzzle["line"]) > 3 for puzzle in longer)
    branching = sum(any(len(moves) > 1 for moves in puzzle["accepted"]) for puzzle in longer)
    total_seconds = run.own_seconds + run.engine_seconds
    print(f"games                  {games}")
    print(f"puzzles of 2+ moves    {len(longer)} ({100 * len(longer) / games:.1f} per 100 games)")
    print(f"  with 3+ moves        {three} ({three / len(longer):.1%})")
    print(f"  with alternatives    {branching} ({branching / len(longer):.1%})")
    print(f"mates in one           {len(puzzles) - len(longer)}")
    print(f"million nodes          {nodes / games / 1e6:.2f} a game, ", end="")
    print(f"{nodes / len(longer) / 1e6:.2f} a puzzle of 2+ moves")
    print(f"CPU seconds a game     {total_seconds / games:.2f}")
    print(f"Tactix's share of CPU  {run.own_seconds / total_seconds:.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="a PGN file")
    parser.add_argument("--effort", default="normal")
    parser.add_argument("--limit", help="take the first N games")
    parser.add_argument("--scaling", action="store_true", help="mine with one job too")
    parser.add_argument("--verify", action="store_true", help="check the puzzles deeply")
    parser.add_argument("--export", type=Path, help="keep the puzzles in this JSON Lines file")
    parser.add_argument("--tactix", default="build/tactix")
    options = parser.parse_args()

    command = [options.tactix, "mine", options.games, "--effort", options.effort, "--ignore-evals"]
    command += ["--limit", options.limit] if options.limit else []
    with tempfile.TemporaryDirectory() as folder:
        database = ["--db", f"{folder}/two.db"]
        two_jobs = mine([*command, *database, "--jobs", "2"])
        exported = subprocess.check_output([options.tactix, "export", *database], text=True)
        if options.export:
            options.export.write_text(exported)
        print_yield(two_jobs, [json.loads(line) for line in exported.splitlines()])
        if options.scaling:
            one_job = mine([*command, "--db", f"{folder}/one.db", "--jobs", "1"])
            speed = one_job.summary["seconds"] / two_jobs.summary["seconds"]
            print(f"two jobs against one   {speed:.2f}x", flush=True)
        if options.verify:
            subprocess.run([options.tactix, "verify", *database, "--min-moves", "2"], check=True)


if __name__ == "__main__":
    main()

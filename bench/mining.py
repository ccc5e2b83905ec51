#!/usr/bin/env python3
"""Measures `tactix mine`, alone and as a cluster on this machine's loopback.

  workers   two one-engine workers against --jobs 2, with Stockfish at --effort quick
  feed      the games a second that a coordinator feeds to 200 simulated workers, and stores
  scaling   time and memory on one machine at ten times the input, with the mock engine
"""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

SIMULATED_WORKERS = 200


@dataclass
class Run:
    summary: dict[str, int]
    seconds: float
    cpu_seconds: float  # Of the process itself, without engines or the NATS server.
    peak_megabytes: float
    peak_queue_megabytes: float

    def __str__(self) -> str:
        games = self.summary["games"]
        return (
            f"{games:,} games, {self.summary['puzzles']:,} puzzles, {self.seconds:.1f} s, "
            f"{games / self.seconds:,.1f} games/s; own CPU {self.cpu_seconds:.2f} s, "
            f"memory {self.peak_megabytes:.0f} MB, queues {self.peak_queue_megabytes:.0f} MB"
        )


def distinct_games(source: Path) -> Iterator[str]:
    """The file's games over and over, with a Round tag that makes each copy another game."""
    text = re.sub(r"(?m)^\[Round .*\n", "", source.read_text())
    games = re.split(r"(?m)^(?=\[Event )", text)[1:]
    for copy in count():
        for game in games:
            yield game.replace("\n", f'\n[Round "{copy}"]\n', 1)


@contextmanager
def sample_of(source: Path, games: int) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile("w", suffix=".pgn") as sample:
        sample.writelines(islice(distinct_games(source), games))
        sample.flush()
        yield Path(sample.name)


def free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def start_workers(log: Path, commands: list[list[str]]) -> list[subprocess.Popen[bytes]]:
    """Starts each command, with the URL added, once the log holds the invitation."""
    invitation = re.search(r"TACTIX_NATS_TOKEN=(\w+) tactix worker --nats (\S+)\n", log.read_text())
    if not invitation:
        return []
    environment = os.environ | {"TACTIX_NATS_TOKEN": invitation[1]}
    quiet = subprocess.DEVNULL
    return [
        subprocess.Popen([*command, invitation[2]], env=environment, stdout=quiet, stderr=quiet)
        for command in commands
    ]


def mine(build: Path, games: Path, flags: list[str], workers: list[list[str]]) -> Run:
    """Times a whole run into a new database, from its start to its exit."""
    if workers:
        flags = [*flags, "--cluster", free_address(), "--jobs", "0"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        log = folder / "log"
        command = [f"{build}/tactix", "mine", str(games), "--json", "--db", f"{folder}/db", *flags]
        start = time.monotonic()
        with log.open("w") as errors:
            run = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors)
        started: list[subprocess.Popen[bytes]] = []
        ticks = kilobytes = queue_bytes = 0
        while run.poll() is None:
            started = started or start_workers(log, workers)
            with suppress(OSError, IndexError):  # The process or a file has just gone.
                ticks = sum(map(int, Path(f"/proc/{run.pid}/stat").read_text().split()[13:15]))
                status = Path(f"/proc/{run.pid}/status").read_text()
                kilobytes = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
                blocks = folder.glob("db.cluster/jetstream/*/streams/*/msgs/*")
                queue_bytes = max(queue_bytes, sum(block.stat().st_size for block in blocks))
            time.sleep(0.05)
        seconds = time.monotonic() - start
        for worker in started:
            worker.kill()
            worker.wait()
        if run.returncode != 0:
            sys.exit(log.read_text())
        summary = json.loads(run.communicate()[0])
    return Run(summary, seconds, ticks / os.sysconf("SC_CLK_TCK"), kilobytes / 1024, queue_bytes / 2**20)


def compare_workers(build: Path, source: Path, games: int) -> None:
    worker = [str(build / "tactix"), "worker", "--jobs", "1", "--nats"]
    flags = ["--effort", "quick"]
    seconds = {"alone": 0.0, "cluster": 0.0}
    with sample_of(source, games) as sample:
        # In this order, a drift in the machine's speed favours neither.
        for kind in ("alone", "cluster", "cluster", "alone"):
            if kind == "alone":
                run = mine(build, sample, [*flags, "--jobs", "2"], [])
            else:
                run = mine(build, sample, flags, [worker, worker])
            seconds[kind] += run.seconds
            print(f"{kind:8} {run}", flush=True)
    print(f"two workers reach {seconds['alone'] / seconds['cluster']:.2f}x the speed of --jobs 2")


def measure_feed(build: Path, source: Path, games: int) -> None:
    workers = [[str(build / "simulated_workers"), str(SIMULATED_WORKERS)]]
    # Instant answers make the batches as large as allowed; 10,000 real engines would get 5 games.
    for size, batch in ((games // 10, 64), (games, 64), (games // 3, 5)):
        with sample_of(source, size) as sample:
            run = mine(build, sample, ["--max-batch", str(batch)], workers)
        print(f"batches of {batch:2}: {run}", flush=True)


def measure_scaling(build: Path, source: Path, games: int) -> None:
    for size in (games // 10, games):
        with sample_of(source, size) as sample:
            print(mine(build, sample, ["--engine", str(build / "mock_engine"), "--jobs", "2"], []))


def main() -> None:
    benchmarks = {
        "workers": (compare_workers, 100),
        "feed": (measure_feed, 300_000),
        "scaling": (measure_scaling, 10_000),
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("source", type=Path, metavar="GAMES.pgn")
    parser.add_argument("--games", type=int, help="how many to mine; the file is repeated if need be")
    parser.add_argument("--build", type=Path, default=Path("build"))
    arguments = parser.parse_args()
    benchmark, games = benchmarks[arguments.benchmark]
    benchmark(arguments.build.resolve(), arguments.source, arguments.games or games)


if __name__ == "__main__":
    main()

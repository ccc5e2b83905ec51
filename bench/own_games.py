#!/usr/bin/env python3
"""Times a newcomer's first job, against a stand-in for Lichess on loopback.

The games lose their evaluations, and one side of each becomes the player's, by turns. Where the
file had evaluations, the blunders that they show are then looked for in the reviews.
"""

import argparse
import json
import math
import os
import re
import resource
import subprocess
import tempfile
import threading
import time
import urllib.request
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

BLUNDER = 0.3  # In winning chances.
DECIDED = 3  # In pawns.
EVAL = re.compile(r"\[%eval (#?)([-+.\d]+)\]")


def as_players_game(game: str, number: int) -> str:
    own, other = ("White", "Black") if number % 2 == 0 else ("Black", "White")
    game = re.sub(rf'\[{own} ".*"\]', f'[{own} "orla"]', EVAL.sub("", game))
    return re.sub(rf'\[{other} ".*"\]', f'[{other} "Rival {number}"]', game)


def start_stand_in(pgn: str) -> HTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"" if "ongoing" in self.path else pgn.encode())

        def log_message(self, *_: object) -> None:
            pass

    site = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=site.serve_forever, daemon=True).start()
    return site


class Client:
    def __init__(self, url: str) -> None:
        self.url = url + "api/v1"
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )

    def call(self, path: str, body: dict[str, str] | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"})
        with self.opener.open(request) as answer:
            return json.load(answer)


def time_job(client: Client, to_its_end: bool) -> None:
    client.call("/register", {"name": "orla", "password": "correct horse"})
    start = time.monotonic()
    job = client.call("/jobs", {"site": "lichess", "username": "orla"})
    waiting = True
    while job["status"] in ("queued", "running") and (waiting or to_its_end):
        time.sleep(0.2)
        job = client.call(f"/jobs/{job['id']}")
        if waiting and any("deck" in step for step in client.call("/me/today")["steps"]):
            client.call("/attempts", {"mode": "memorize", "deck": "mistakes"})
            print(f"First exercise: {time.monotonic() - start:.1f} s, after {job['games']} games")
            waiting = False
    if to_its_end:
        print(f"{job['games']} games {job['status']}: {time.monotonic() - start:.1f} s")


def blunders_in(game: str, white: bool) -> dict[int, bool]:
    """By ply: whether the game was still open. Every move up to the last scored must have a score."""
    pawns = [math.copysign(100, float(n)) if mate else float(n) for mate, n in EVAL.findall(game)]
    found = {}
    for ply in range(2 if white else 1, len(pawns), 2):
        before, after = (score if white else -score for score in pawns[ply - 1 : ply + 1])
        if math.tanh(0.184104 * before) - math.tanh(0.184104 * after) >= BLUNDER:
            found[ply] = before > -DECIDED and after < DECIDED
    return found


def compare_reviews(client: Client, games: list[str]) -> None:
    marks: dict[str, Counter[str]] = {"in an open game": Counter(), "all": Counter()}
    page = client.call("/me/games")
    listed = page["games"]
    while "next" in page:
        page = client.call(f"/me/games?before={page['next']}")
        listed += page["games"]
    for game in listed:
        white = game["side"] == "white"
        number = int(game["black" if white else "white"].split()[1])
        moves = client.call(f"/me/games/{game['id']}")["moves"]
        for ply, is_open in blunders_in(games[number], white).items():
            for kind in marks if is_open else ["all"]:
                marks[kind][moves[ply].get("judgement", "unmarked")] += 1
    for kind, counts in marks.items():
        print(f"The player's blunders, {kind}: {counts.total()}, marked as {dict(counts)}")


@contextmanager
def new_site(options: argparse.Namespace, games: list[str]) -> Iterator[Client]:
    site = start_stand_in("".join(as_players_game(game, n) for n, game in enumerate(games)))
    env = os.environ | {"TACTIX_LICHESS_URL": f"http://127.0.0.1:{site.server_port}"}
    with tempfile.TemporaryDirectory() as folder:
        command = [options.tactix, "serve", "--port", "0", "--engine", options.engine]
        command += ["--db", options.db or f"{folder}/own.db"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield Client(server.stdout.readline().split()[-1])
            finally:
                server.terminate()
                site.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tactix")
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--games", type=int, default=50, help="at most 200")
    parser.add_argument("--engine", default="stockfish")
    aim = parser.add_mutually_exclusive_group()
    aim.add_argument("--db", help="a new database to keep")
    aim.add_argument("--newcomers", type=int, help="time only the first exercise, for so many players")
    options = parser.parse_args()
    games = re.split(r"(?m)^(?=\[Event )", options.pgn.read_text())[1:]
    for player in range(options.newcomers or 1):
        own = games[player * options.games :][: options.games]
        with new_site(options, own) as client:
            time_job(client, to_its_end=not options.newcomers)
            if not options.newcomers:
                compare_reviews(client, own)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"CPU time of the server and its engines: {used.ru_utime + used.ru_stime:.1f} s")


if __name__ == "__main__":
    main()

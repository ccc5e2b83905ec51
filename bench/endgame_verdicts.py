#!/usr/bin/env python3
"""Plays the course's endings of four men on a site, and checks each verdict by Syzygy's tables.

    endgame_verdicts.py http://127.0.0.1:8080 SYZYGY_FOLDER [DRILLS_A_KIND]

It needs python-chess. The player makes a move that misses the goal one time in six.
"""

import json
import random
import sys
import time
import urllib.error
import urllib.request
from collections import Counter
from typing import Any

import chess
import chess.syzygy

ERROR_RATE = 1 / 6


class Guest:
    def __init__(self, site: str) -> None:
        self.site = site
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def call(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.site}/api/v1/{path}", data, {"Content-Type": "application/json"})
        try:
            return json.load(self.opener.open(request))
        except urllib.error.HTTPError as error:
            if error.code not in (429, 503):
                raise
        time.sleep(2)
        return self.call(path, body)


def choose(board: chess.Board, wanted: int, tables: chess.syzygy.Tablebase) -> tuple[chess.Move, bool]:
    """A move, and whether it keeps the goal. A winning one also makes progress."""
    good, bad = [], []
    for move in list(board.legal_moves):
        zeroes = board.is_zeroing(move)
        board.push(move)
        if -tables.probe_wdl(board) < wanted:
            bad.append(move)
        else:
            haste = (not board.is_checkmate(), not zeroes, -tables.probe_dtz(board)) if wanted else ()
            good.append((haste, random.random(), move))
        board.pop()
    if bad and random.random() < ERROR_RATE:
        return random.choice(bad), False
    return min(good)[2], True


def play(guest: Guest, kind: str, tables: chess.syzygy.Tablebase, counts: Counter[str]) -> None:
    drill = guest.call("drills", {"kind": kind})
    board = chess.Board(drill["fen"])
    while "result" not in drill:
        move, is_good = choose(board, 2 if drill["goal"] == "win" else 0, tables)
        drill = guest.call(f"drills/{drill['id']}/moves", {"move": move.uci()})
        has_failed = drill.get("result") == "failed"
        counts["good moves" if is_good else "bad moves"] += 1
        if is_good == has_failed:
            counts["good moves failed" if is_good else "bad moves let pass"] += 1
            print(f"{kind}: {board.fen()} {board.san(move)} {drill['standing']['score']}", flush=True)
        if not is_good:
            guest.call(f"drills/{drill['id']}/give-up", {})
            return
        for played in drill["moves"][len(board.move_stack) :]:
            board.push_uci(played)


def main(site: str, folder: str, drills: str = "6") -> None:
    random.seed(1)
    counts: Counter[str] = Counter()
    with chess.syzygy.open_tablebase(folder) as tables:
        for kind in Guest(site).call("drills")["kinds"]:
            guest = Guest(site)
            for _ in range(int(drills) if len(chess.Board(kind["fen"]).piece_map()) == 4 else 0):
                play(guest, kind["kind"], tables, counts)
    print(dict(counts))


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit("usage: endgame_verdicts.py SITE SYZYGY_FOLDER [DRILLS_A_KIND]")
    main(*sys.argv[1:])

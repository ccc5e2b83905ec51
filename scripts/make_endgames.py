#!/usr/bin/env python3
"""Makes the positions of the endgame course. It needs python-chess.

    make_endgames.py SYZYGY_FOLDER ENGINE > src/drills/endgames.txt

White is the player, and is to move. Syzygy's tables decide positions of up to four men, and the
engine, searching as the server does, must agree. With more men, two searches must agree.
"""

import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import chess
import chess.engine
import chess.syzygy

POSITIONS_A_KIND = 24
SERVERS_NODES = 400_000
DEEP_NODES = 1_200_000
# Well inside the judge's limits, so that another engine agrees too.
CLEAR_WIN = 250
CLEAR_DRAW = -50

Men = list[tuple[str, int, int]]  # a FEN letter, a file and a rank, both from 0
pick = random.randint


def anywhere(letter: str) -> tuple[str, int, int]:
    return letter, pick(0, 7), pick(0, 7)


def around(letter: str, file: int, rank: int, least: int, most: int) -> tuple[str, int, int]:
    """Where no square is that far, it gives the square itself, and the board is thrown away."""
    centre = chess.square(file, rank)
    ring = [square for square in chess.SQUARES if least <= chess.square_distance(square, centre) <= most]
    square = random.choice(ring or [centre])
    return letter, chess.square_file(square), chess.square_rank(square)


def on_light_square(letter: str, light: bool = True) -> tuple[str, int, int]:
    file = pick(0, 7)
    return letter, file, 2 * pick(0, 3) + (file + light) % 2


def lone_king(*pieces: tuple[str, int, int]) -> Men:
    return [("k", pick(2, 5), pick(2, 5)), anywhere("K"), *pieces]


def pawn_square() -> Men:
    file, rank = pick(0, 7), pick(3, 5)
    return [("p", file, rank), around("K", file, rank, 3, 5), around("k", file, rank, 5, 7)]


def pawn_and_king_behind() -> Men:
    file, rank = pick(1, 6), pick(1, 3)
    return [("P", file, rank), around("K", file, rank, 1, 1), ("k", pick(0, 7), pick(rank + 3, 7))]


def pawn_defence() -> Men:
    file, rank = pick(1, 6), pick(2, 4)
    return [("p", file, rank), around("k", file, rank, 1, 1), ("K", file + pick(-1, 1), pick(0, rank - 1))]


def rook_pawn() -> Men:
    rank = pick(2, 4)
    return [("p", 0, rank), around("k", 0, rank, 1, 2), ("K", pick(2, 4), pick(0, 4))]


def two_pawns() -> Men:
    file, rank = pick(0, 6), pick(2, 4)
    pawns: Men = [("P", file, rank), ("P", file + 1, rank + pick(-1, 1))]
    return [*pawns, ("K", pick(0, 7), pick(0, 2)), ("k", file + pick(0, 1), rank + 2)]


def outflanking() -> Men:
    file = pick(1, 6)
    return [("P", file, 4), ("p", file, 5), around("K", file, 5, 2, 4), around("k", file, 5, 1, 3)]


def outside_pawn() -> Men:
    file, rank = pick(5, 6), pick(3, 4)
    kings: Men = [("K", pick(1, 3), pick(2, 3)), ("k", pick(1, 3), pick(4, 5))]
    return [("P", pick(0, 1), pick(2, 3)), ("P", file, rank), ("p", file, rank + 1), *kings]


def queen_vs_pawn() -> Men:
    file = random.choice([1, 3])
    return [("p", file, 1), around("k", file, 1, 1, 1), around("K", file, 1, 5, 7), anywhere("Q")]


def pawn_vs_queen() -> Men:
    file = random.choice([0, 2])
    return [("P", file, 6), around("K", file, 6, 1, 1), around("k", file, 6, 5, 7), anywhere("q")]


def queen_vs_rook() -> Men:
    file = pick(0, 2)
    return [("k", file, 7), around("r", file, 7, 1, 1), around("K", file, 7, 2, 2), anywhere("Q")]


def rook_vs_pawn() -> Men:
    file, rank = pick(0, 7), pick(2, 4)
    return [("p", file, rank), around("k", file, rank, 1, 1), around("K", file, rank, 3, 5), anywhere("R")]


def lucena() -> Men:
    file = pick(1, 4)
    defenders: Men = [("k", file + 2, pick(6, 7)), ("r", file - 1, pick(0, 2))]
    return [("P", file, 6), ("K", file, 7), ("R", file + 1, pick(0, 2)), *defenders]


def philidor() -> Men:
    file = pick(2, 4)
    attackers: Men = [("p", file, 3), ("k", file + random.choice([-1, 1]), 3), ("r", 7, 1)]
    return [*attackers, ("K", file, 0), ("R", pick(0, 1), pick(3, 7))]


def back_rank() -> Men:
    attackers: Men = [("p", 1, 2), ("k", random.choice([0, 2]), 2), ("r", pick(3, 7), pick(1, 5))]
    return [*attackers, ("K", 1, 0), ("R", pick(3, 7), 0)]


def wrong_bishop() -> Men:
    rank = pick(2, 4)
    return [("p", 0, rank), around("k", 0, rank, 1, 3), on_light_square("b"), ("K", pick(2, 4), pick(0, 3))]


def knight_vs_pawn() -> Men:
    file, rank = pick(1, 6), pick(1, 2)
    defenders: Men = [around("N", file, rank, 2, 4), around("K", file, rank, 5, 7)]
    return [("p", file, rank), around("k", file, rank, 1, 1), *defenders]


def bishop_vs_rook() -> Men:
    file = pick(0, 2)
    return [("K", file, 0), ("k", pick(0, 3), 2), on_light_square("B"), ("r", pick(3, 7), pick(1, 7))]


Test = Callable[[chess.Board, list[chess.Move]], bool]


def only_king_moves(board: chess.Board, good: list[chess.Move]) -> bool:
    return all(move.from_square == board.king(chess.WHITE) for move in good)


def takes_opposition(board: chess.Board, good: list[chess.Move]) -> bool:
    return only_king_moves(board, good) and [move.to_square + 16 for move in good] == [board.king(chess.BLACK)]


def walks_to_key_square(board: chess.Board, good: list[chess.Move]) -> bool:
    return only_king_moves(board, good) and not takes_opposition(board, good)


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    moved = board.copy(stack=False)
    moved.push(move)
    return moved


def loses_pawn(board: chess.Board, moves: int) -> bool:
    """Whether White can take the pawn within so many moves, whatever Black plays now."""
    for reply in board.legal_moves:
        position = after(board, reply)
        if any(position.generate_legal_moves(to_mask=position.pawns)):
            continue
        if moves == 1 or not any(loses_pawn(after(position, move), moves - 1) for move in position.legal_moves):
            return False
    return True


def pawn_lasts(board: chess.Board, good: list[chess.Move]) -> bool:
    """A drill that ends with an early fork would not test the method."""
    return not any(loses_pawn(after(board, move), 2) for move in good)


@dataclass
class Kind:
    id: str
    wins: bool
    place: Callable[[], Men]
    # The rest is asked only of what the tables have.
    spoiling: float = 0  # the least share of the first moves that miss the goal
    plies: range = range(200)  # to the next capture, pawn move or mate
    test: Test = lambda board, good: True
    in_check: bool = False


KINDS = [
    Kind("two_rooks_mate", True, lambda: lone_king(anywhere("R"), anywhere("R"))),
    Kind("queen_mate", True, lambda: lone_king(anywhere("Q"))),
    Kind("rook_mate", True, lambda: lone_king(anywhere("R"))),
    Kind("two_bishops_mate", True, lambda: lone_king(on_light_square("B"), on_light_square("B", False))),
    Kind("bishop_knight_mate", True, lambda: lone_king(anywhere("B"), anywhere("N")), plies=range(56)),
    Kind("pawn_square", False, pawn_square, 0.5),
    Kind("key_squares", True, pawn_and_king_behind, 0.6, test=walks_to_key_square),
    Kind("opposition", True, pawn_and_king_behind, test=takes_opposition),
    Kind("pawn_defence", False, pawn_defence, 0.5),
    Kind("rook_pawn", False, rook_pawn, 0.5),
    Kind("two_pawns", True, two_pawns),
    Kind("outflanking", True, outflanking, 0.6, range(5, 200)),
    Kind("outside_pawn", True, outside_pawn),
    Kind("queen_vs_pawn", True, queen_vs_pawn, 0.3, range(9, 200)),
    Kind("pawn_vs_queen", False, pawn_vs_queen, 0.2, in_check=True),
    Kind("queen_vs_rook", True, queen_vs_rook, plies=range(7, 18)),
    Kind("rook_vs_pawn", True, rook_vs_pawn, 0.5, range(5, 200)),
    Kind("lucena", True, lucena),
    Kind("philidor", False, philidor),
    Kind("back_rank", False, back_rank),
    Kind("wrong_bishop", False, wrong_bishop, 0.5, test=pawn_lasts),
    Kind("knight_vs_pawn", False, knight_vs_pawn, 0.5, test=pawn_lasts),
    Kind("bishop_vs_rook", False, bishop_vs_rook, 0.3),
]


def quiet_boards(kind: Kind) -> Iterator[chess.Board]:
    """Each once, and not also in a mirror. Nothing can be taken, and White cannot mate at once."""
    seen = set()
    for _ in range(100_000):
        men = kind.place()
        board = chess.Board(None)
        for letter, file, rank in men:
            board.set_piece_at(chess.square(file, rank), chess.Piece.from_symbol(letter))
        if board.board_fen() in seen or len(board.piece_map()) < len(men) or not board.is_valid():
            continue
        seen |= {board.board_fen(), board.transform(chess.flip_horizontal).board_fen()}
        moves = list(board.legal_moves)
        if len(moves) < 2 or board.is_check() != kind.in_check or any(map(board.is_capture, moves)):
            continue
        if not any(board.san(move).endswith("#") for move in moves):
            yield board


def tables_approve(kind: Kind, board: chess.Board, tables: chess.syzygy.Tablebase) -> bool:
    wanted = 2 if kind.wins else 0
    if tables.probe_wdl(board) != wanted or tables.probe_dtz(board) not in kind.plies:
        return False
    good = []
    for move in list(board.legal_moves):
        board.push(move)
        if -tables.probe_wdl(board) == wanted:
            good.append(move)
        board.pop()
    return 1 - len(good) / board.legal_moves.count() >= kind.spoiling and kind.test(board, good)


def engine_approves(kind: Kind, board: chess.Board, engine: chess.engine.SimpleEngine, nodes: int) -> bool:
    found = engine.analyse(board, chess.engine.Limit(nodes=nodes, depth=40), game=object())
    score: int = found["score"].white().score(mate_score=100_000)
    return score >= CLEAR_WIN if kind.wins else CLEAR_DRAW <= score <= -CLEAR_DRAW


def approved(kind: Kind, tables: chess.syzygy.Tablebase, engine: chess.engine.SimpleEngine) -> Iterator[str]:
    for board in quiet_boards(kind):
        men = len(board.piece_map())
        searches = [] if men <= 3 else [SERVERS_NODES] if men == 4 else [SERVERS_NODES, DEEP_NODES]
        if men <= 4 and not tables_approve(kind, board, tables):
            continue
        if all(engine_approves(kind, board, engine, nodes) for nodes in searches):
            yield board.board_fen()


def main(folder: str, program: str) -> None:
    with chess.syzygy.open_tablebase(folder) as tables, chess.engine.SimpleEngine.popen_uci(program) as engine:
        for kind in KINDS:
            random.seed(kind.id)
            for _, placement in zip(range(POSITIONS_A_KIND), approved(kind, tables, engine)):
                print(kind.id, placement, flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: make_endgames.py SYZYGY_FOLDER ENGINE")
    main(sys.argv[1], sys.argv[2])

#!/usr/bin/env python3
"""Goes just past each limit on an input's size or nesting, under caps on memory and CPU time.

Usage: bench/limits.py [TACTIX]
"""

import gzip
import http.client
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

MEMORY_CAP = 256 << 20
CPU_CAP_SECONDS = 5
KIB, MIB = 1 << 10, 1 << 20
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"]
NAMES_FILE = re.compile(r"(tactix: )?input\b")


@dataclass
class Case:
    name: str
    # A command's arguments before the file, or a route.
    target: str
    content: str | bytes
    # What the refusal must say.
    cause: str


def packed(layers: int) -> bytes:
    return b"1. e4 *" if layers == 0 else gzip.compress(packed(layers - 1))


def csv_row(moves: list[str], rest: str = "1500,80,90,10,,") -> str:
    return f"abcde,{START},{' '.join(moves)},{rest}\n"


def file_cases() -> list[Case]:
    tags = "".join(f'[Tag{number} "x"]\n' for number in range(129))
    return [
        Case("plies", "games", "Nf3 Nf6 Ng1 Ng8 " * 1500 + "e4 *", "6000"),
        Case("comment", "games", "1. e4 {" + "x" * (MIB + 1) + "} *", "comment"),
        Case("variations", "games", "1. e4 " + "(1. d4 " * 257 + ")" * 257 + " *", "256"),
        Case("tags", "games", tags + "\n1. e4 *", "128"),
        Case("tag", "games", f'[Event "{"x" * 4097}"]\n\n1. e4 *', "4096"),
        Case("packing", "games", packed(5), "4 layers"),
        Case("counter", "games", f'[FEN "{START}000001"]\n\n*', "1000000"),
        Case("JSON line", "import", '{"id":"' + "x" * (16 * MIB) + '"}\n', "16777216"),
        Case("JSON values", "import", '{"a":[' + "{}," * (5 * MIB) + "0]}\n", "1000000"),
        Case("JSON nesting", "import", '{"a":' + "[" * 256 + "]" * 256 + "}\n", "256"),
        Case("CSV row", "import", csv_row(SHUFFLE, "1500,80,90,10,," + "x" * 16 * KIB), "16384"),
        Case("solution", "import", csv_row((SHUFFLE * 33)[:130]), "64"),
        Case("rating", "import", csv_row(SHUFFLE, "5001,80,90,10,,"), "5000"),
        Case("leading text", "import", "text\n" * 51 + csv_row(SHUFFLE), "50 lines"),
        Case("model solution", "compose --read-solution", " " * (16 * MIB + 1), "16"),
    ]


def request_cases() -> list[Case]:
    def upload(pgn: str) -> str:
        return json.dumps({"pgn": pgn})

    return [
        Case("body", "login", " " * (16 * KIB + 1), "^413"),
        Case("request nesting", "login", '{"a":' + "[" * 8 + "]" * 8 + "}", "^400.*8"),
        Case("request parts", "login", json.dumps({"a": [0] * 1000}), "^400.*1000"),
        Case("name", "register", json.dumps({"name": "x" * 31, "password": "x" * 8}), "^400.*30"),
        Case("password", "register", json.dumps({"name": "xx", "password": "x" * 257}), "^400.*256"),
        Case("upload", "jobs", upload(" " * (4 * MIB + 1)), "^400.*4 MB"),
        Case("upload's games", "jobs", upload("1. e4 *\n\n" * 501), "^400.*500"),
        Case("upload's plies", "jobs", upload(("Nf3 Nf6 Ng1 Ng8 " * 1364 + "*\n") * 11), "^400.*30000 moves"),
    ]


def apply_caps() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_CAP_SECONDS, CPU_CAP_SECONDS))


def report(case: Case, started: float, answer: str) -> bool:
    refused = re.search(case.cause, answer) is not None
    verdict = "refused" if refused else "FAILED"
    print(f"{case.name:16} {verdict:8} {time.monotonic() - started:5.2f} s  {answer[:100]}")
    return refused


def try_file(tactix: Path, folder: Path, case: Case) -> bool:
    content = case.content if isinstance(case.content, bytes) else case.content.encode()
    (folder / "input").write_bytes(content)
    started = time.monotonic()
    command = [str(tactix), *case.target.split(), "input"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, preexec_fn=apply_caps)
    lines = [line for line in done.stderr.splitlines() if NAMES_FILE.match(line)]
    return report(case, started, lines[-1] if lines and done.returncode == 1 else "")


def post(port: int, route: str, body: str | bytes, cookie: str = "") -> http.client.HTTPResponse:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    headers = {"Content-Type": "application/json", "Cookie": cookie}
    connection.request("POST", f"/api/v1/{route}", body, headers)
    return connection.getresponse()


def try_requests(tactix: Path, folder: Path) -> list[bool]:
    command = [str(tactix), "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, text=True, preexec_fn=apply_caps
    ) as server:
        try:
            assert server.stdout is not None
            port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
            account = json.dumps({"name": "ada", "password": "long enough"})
            cookie = post(port, "register", account).headers["Set-Cookie"].partition(";")[0]
            results = []
            for case in [*request_cases(), Case("headers", "login", "{}", "^431")]:
                padding = "; a=" + "x" * 16 * KIB if case.name == "headers" else ""
                started = time.monotonic()
                answer = post(port, case.target, case.content, cookie + padding)
                results.append(report(case, started, f"{answer.status} {answer.read().decode()}"))
            return results
        finally:
            server.terminate()


def main() -> None:
    tactix = Path(sys.argv[1] if len(sys.argv) > 1 else "build/tactix").resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        results = [try_file(tactix, folder, case) for case in file_cases()]
        results += try_requests(tactix, folder)
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Runs many lessons at once, and times each change from its request to each phone.

Each class has a loopback address of its own. Its pupils log in by their cards, answer each question
within a few seconds of each other, and then race.
"""

import argparse
import asyncio
import json
import random
import re
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

Lesson = dict[str, Any]

delays: dict[str, list[float]] = defaultdict(list)
refusals: Counter[str] = Counter()


class Device:
    def __init__(self, port: int, address: str) -> None:
        self.port, self.address, self.cookie = port, address, ""
        self.awaited: list[tuple[str, float, Callable[[Lesson], object]]] = []

    async def send(self, method: str, path: str, body: Any) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(self.address, 0))
        text = "" if method == "GET" else json.dumps(body)
        writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: bench\r\nConnection: close\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if cookie := re.search(r"tactix=\w+", head):
            self.cookie = cookie[0]
        if " 200 " not in head.splitlines()[0]:
            refusals[f"{re.sub(r'[0-9]+', 'N', path)}: {head.splitlines()[0]}"] += 1
        return reader, writer

    async def call(self, path: str, body: Any = None, method: str = "POST") -> Any:
        reader, writer = await self.send(method, path, body or {})
        answer = json.loads(await reader.read())
        writer.close()
        return answer

    async def follow(self, lesson: str) -> None:
        reader, _writer = await self.send("GET", f"{lesson}/events", None)
        async for line in reader:
            if not line.startswith(b"data: ") or not self.awaited:
                continue
            now, shown = time.monotonic(), json.loads(line[6:])
            for change in [change for change in self.awaited if change[2](shown)]:
                delays[change[0]].append(now - change[1])
                self.awaited.remove(change)


class Room:
    def __init__(self, port: int, number: int, puzzles: list[Any]) -> None:
        self.coach = Device(port, f"127.0.0.{number + 2}")
        self.phones: list[Device] = []
        self.puzzles = {puzzle["id"]: puzzle for puzzle in puzzles}
        self.chance = random.Random(number)
        self.number, self.lesson, self.answered = number, "", 0

    async def fill(self, pupils: int) -> None:
        await self.coach.call("/register", {"name": f"Coach{self.number}", "password": "correct horse"})
        group = f"/classes/{(await self.coach.call('/classes', {'name': 'Class'}))['id']}"
        sheet = await self.coach.call(f"{group}/accounts", {"names": ["Pupil " + "x" * at for at in range(pupils)]})
        for login in sheet["logins"]:
            self.phones.append(Device(self.coach.port, self.coach.address))
            await self.phones[-1].call("/login/card", {"key": login["login_key"]})
        self.lesson = f"/lessons/{(await self.coach.call(f'{group}/lessons'))['id']}"

    def expect(self, change: str, has_come: Callable[[Lesson], object]) -> None:
        for phone in self.phones:
            phone.awaited.append((change, time.monotonic(), has_come))

    async def answer(self, phone: Device, move: str, seconds: float) -> None:
        await asyncio.sleep(self.chance.uniform(0, seconds))
        self.answered += 1
        count = self.answered
        self.expect("answer", lambda shown: shown["answered"] >= count)
        await phone.call(f"{self.lesson}/answers", {"move": move})

    async def ask(self, number: int, seconds: float) -> None:
        puzzle = self.chance.choice([each for each in self.puzzles.values() if each["solution"].get("rejected")])
        solution = puzzle["solution"]
        moves = [branch["move"] for branch in solution["accepted"] + solution["rejected"]]
        self.expect("question", lambda shown: bool(shown["question"]) and shown["question"]["number"] == number)
        await self.coach.call(f"{self.lesson}/questions", {"puzzle": puzzle["id"]})
        self.answered = 0
        await asyncio.gather(*(self.answer(phone, self.chance.choice(moves), seconds) for phone in self.phones))
        self.expect("reveal", lambda shown: "votes" in shown)
        await self.coach.call(f"{self.lesson}/reveal")
        self.expect("line", lambda shown: shown["ply"] == 1)
        await self.coach.call(f"{self.lesson}/line", {"line": moves[:1]})
        await asyncio.sleep(1)

    async def race(self, phone: Device, seconds: float) -> None:
        await asyncio.sleep(self.chance.uniform(0, 1))
        run = (await phone.call(f"{self.lesson}/racers"))["run"]
        attempt = await phone.call("/attempts", {"mode": "storm", "run": run})
        turn = self.puzzles[attempt["puzzle"]]["solution"]
        while turn:
            await asyncio.sleep(self.chance.uniform(0, seconds))
            branch = turn["accepted"][0]
            turn = branch.get("next")
            if not turn:
                self.answered += 1
                self.expect_points(self.answered)
            await phone.call(f"/attempts/{attempt['attempt']}/moves", {"move": branch["move"]})

    def expect_points(self, total: int) -> None:
        self.expect("score", lambda shown: sum(racer["score"] for racer in shown["race"]["standings"]) >= total)

    async def teach(self, questions: int, seconds: float) -> None:
        streams = [asyncio.create_task(device.follow(self.lesson)) for device in [self.coach, *self.phones]]
        await asyncio.sleep(2)
        for number in range(1, questions + 1):
            await self.ask(number, seconds)
        self.answered = 0
        await self.coach.call(f"{self.lesson}/races", {"own_levels": True})
        await asyncio.gather(*(self.race(phone, seconds) for phone in self.phones))
        await asyncio.sleep(2)
        for stream in streams:
            stream.cancel()


async def run(port: int, puzzles: list[Any], options: argparse.Namespace) -> None:
    rooms = [Room(port, number, puzzles) for number in range(options.classes)]
    for room in rooms:
        await room.fill(options.pupils)
    await asyncio.gather(*(room.teach(options.questions, options.seconds) for room in rooms))
    delays["all"] = [delay for each in delays.values() for delay in each]
    for change, each in delays.items():
        each.sort()
        median, p99 = (1000 * each[int(share * len(each))] for share in (0.5, 0.99))
        in_time = 100 * sum(delay <= 0.2 for delay in each) / len(each)
        print(f"{change:9} {len(each):6} arrivals  median {median:5.1f} ms  p99 {p99:6.1f} ms  {in_time:.2f}% in 200 ms")
    missing = sum(len(phone.awaited) for room in rooms for phone in room.phones)
    print(f"never arrived: {missing}; refused: {dict(refusals)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", help="a file of mined puzzles, such as the starter library")
    parser.add_argument("--tactix", default="build/tactix")
    parser.add_argument("--classes", type=int, default=10)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--questions", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="within which a class answers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = ["--db", f"{folder}/bench.db"]
        subprocess.run([options.tactix, "import", options.puzzles, *database], check=True)
        subprocess.run([options.tactix, "export", "-o", f"{folder}/all.jsonl", *database], check=True)
        with open(f"{folder}/all.jsonl", encoding="utf-8") as lines:
            puzzles = [json.loads(line) for line in lines]
        command = [options.tactix, "serve", "--port", "0", *database]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
                asyncio.run(run(port, puzzles, options))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

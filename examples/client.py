"""Plays a short game against two bots, at random: ``python client.py http://127.0.0.1:8652``. Needs only aiohttp."""

import asyncio
import random
import sys
from typing import Any

import aiohttp


def next_move(view: dict[str, Any]) -> dict[str, Any] | None:
    turn = view["turn"]
    if turn.get("legal"):
        return {"type": "play", "step": turn["step"], "card": random.choice(turn["legal"])}
    if turn.get("choices"):
        choice = random.choice(turn["choices"])
        trump = random.choice("CDHS") if choice["needs_trump"] else None
        return {"type": "choose", "step": turn["step"], "contract": choice["contract"], "trump": trump}
    if turn["phase"] == "between":
        return {"type": "ready", "step": turn["step"]}
    return None


async def main(server: str) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{server}/ws") as socket:
        await socket.send_json({"type": "hello", "protocol": 1, "name": "Example", "lang": "en"})
        await socket.send_json({"type": "open", "options": {"contracts": 3, "pace": 0}, "bots": 2, "start": True})
        view: dict[str, Any] = {}
        answered = None
        async for frame in socket:
            message = frame.json()
            if message["type"] == "refused":
                sys.exit(message["text"])
            if message["type"] != "update":
                continue
            for line in message["lines"]:
                print(line["text"])
            view |= message["view"]
            if view["turn"]["phase"] == "finished":
                return
            if view["turn"]["step"] != answered and (move := next_move(view)):
                answered = move["step"]
                await socket.send_json(move)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

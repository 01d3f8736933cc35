"""One game of seven people in four languages, watched by a spectator, with every frame kept."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from pathlib import Path

import jsonschema
import pytest

from barbu import Card
from barbu.narration.names import card_name
from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import CLASSIC_RULES
from tests.support.clients import Player, play_together, sit_down
from tests.support.records import checked

NAMES = ("Ana", "Ben", "Chloé", "Diego", "Érica", "Fay", "Gaël")
# No contract of these names a card, so any card in a frame is one that was dealt.
LIST = "no-queens,trump,no-tricks:0:60:0:0"


@pytest.fixture(scope="module")
def game(server):
    async def play():
        async with AsyncExitStack() as stack:
            *players, spectator = [
                await stack.enter_async_context(Player(server.url, name, lang=LANGUAGES[seat % 4]))
                for seat, name in enumerate((*NAMES, "Hugo"))
            ]
            await sit_down(*players, start=False)
            await players[0].do("load-list", list=LIST)
            await players[0].do("start")
            await spectator.do("join", code=players[0].code)
            # Whole views, in mid-trick: asked for, after a change of language, and after a lost connection.
            await play_together(players, lambda p: p.step % 10_000 >= 305)
            await players[1].do("recap")
            await players[2].do("prefer", wording="short")
            await players[3].come_back()
            midway = (await players[4].do("get-record", code=spectator.code))["record"]
            await play_together([*players, spectator])
            record = (await players[0].do("get-record", code=spectator.code))["record"]
            assert await spectator.refusal("get-record", code=spectator.code) == "no-such-game"
            return [*players, spectator], record, midway

    return asyncio.run(play())


def test_seven_people_finish_a_game_each_in_their_own_language(game):
    people, record, _ = game
    assert checked(record).is_over
    assert record["players"] == list(NAMES)
    plays = [card for recorded in record["rounds"] for card in recorded["plays"]]
    for person in people:
        assert person.view["tally"]["totals"] == record["totals"]
        word = {"pt": "Rodada", "en": "Round", "fr": "Manche", "es": "Ronda"}[person.lang]
        assert person.view["sheet"][-1]["text"].startswith(word) or person is people[2]
        assert [line["card"] for line in person.lines("card")] == plays


def cards_in(frame, lang):
    text = json.dumps(frame, ensure_ascii=False)
    found = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", text))
    for card in CLASSIC_RULES.deck(7):
        names = {card_name(Voice.of(lang, short=short), card).lower() for short in (False, True)}
        found |= {str(card) for name in names if name in text.lower() and re.search(rf"\b{name}\b", text.lower())}
    return found


def leaks(frames, lang, seat, record):
    """The cards that a person was sent without holding them or having seen them played."""
    leaked, step = set(), 0
    for frame in (frame for frame in frames if frame["type"] != "game-record"):
        step = frame.get("view", {}).get("turn", {}).get("step", step)
        finished, within = divmod(step % 10_000, 100)
        visible = set()
        if within or finished:
            dealt = record["rounds"][finished if within else finished - 1]
            visible = set(dealt["plays"][: max(within - 2, 0) if within else None])
            visible |= set(dealt["hands"][seat]) if seat is not None else set()
        # Before the first deal, the only cards are those in the names of the custom menu's contracts.
        if visible or within:
            leaked |= cards_in(frame, lang) - visible
    return leaked


def test_no_frame_holds_a_card_that_its_receiver_may_not_see(game):
    people, record, midway = game
    for person in people:
        assert leaks(person.frames, person.lang, person.seat, record) == set()
    assert midway["rounds"] == record["rounds"][:3]


def test_the_search_for_leaks_finds_one_in_notation_or_in_words(game):
    (ana, *_), record, _ = game
    first = next(frame for frame in ana.frames if frame.get("view", {}).get("hand"))
    hidden = record["rounds"][0]["hands"][1][0]
    for leak in (hidden, card_name(Voice.of(ana.lang), Card.parse(hidden))):
        assert leaks([first | {"x": f"({leak})"}], ana.lang, 0, record) == {hidden}


def test_no_frame_holds_a_seed_or_another_persons_token(game):
    people, *_ = game
    for person in people:
        text = json.dumps(person.frames)
        assert "seed" not in text
        assert [other for other in people if other.token in text] == [person]


def test_the_frames_obey_the_published_schema(game):
    schema = json.loads((Path(__file__).parents[2] / "docs/protocol.schema.json").read_text("utf-8"))
    validator = jsonschema.Draft202012Validator(schema | {"anyOf": [{"$ref": "#/$defs/ServerMessage"}]})
    frames = game[0][0].frames
    for frame in frames[:80] + frames[-10:]:
        validator.validate(frame)
    assert not validator.is_valid(frames[1] | {"seq": "one"})

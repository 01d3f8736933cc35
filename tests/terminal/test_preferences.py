"""The player's own settings: the bell, the forced card, the order of the hand, and the file that keeps them."""

import json
import re
import statistics
from itertools import pairwise
from random import Random

import pytest

from barbu.rules import CARDS, Card
from barbu.terminal.io.preferences import Preferences
from barbu.terminal.screens.table.hand_order import arranged
from barbu.terminal.screens.table.thinking import ThinkingTimes
from tests.support.terminal import CARD, DOWN, ENTER, F4, HOME, RIGHT, at_terminal, finish_round

FORCED = rf"Playing itself: the ({CARD})"


@pytest.fixture
def play(local, tmp_path):
    """Sits at a game whose data folder holds these settings."""

    def sit(settings=None, game=None, **how):
        if settings is not None:
            content = settings if isinstance(settings, bytes) else json.dumps(settings).encode()
            (tmp_path / "settings.json").write_bytes(content)
        return at_terminal(game or local(), data=tmp_path, **how)

    return sit


@pytest.fixture
def pause(monkeypatch):
    """Sets how long a forced card waits."""
    return lambda seconds: monkeypatch.setattr(ThinkingTimes, "draw", lambda *_: seconds)


@pytest.mark.parametrize(
    ("preferences", "hand"),
    [
        (Preferences(), "2C KC 3D 4S 5H"),
        (Preferences(), "3D 2C KC 5H"),
        (Preferences(), "2C 5H 4S"),
        (Preferences(first="high"), "KC 2C 3D 4S 5H"),
        (Preferences(suits="fixed"), "2C KC 3D 5H 4S"),
    ],
)
def test_the_order_of_a_hand(preferences, hand):
    cards = [Card.parse(card) for card in hand.split()]
    assert arranged(sorted(cards), preferences) == cards


def test_two_suits_of_one_colour_touch_only_when_there_is_no_other():
    rng = Random(1)
    for _ in range(300):
        suits = dict.fromkeys(card.suit for card in arranged(rng.sample(CARDS, rng.randint(1, 7)), Preferences()))
        reds = [suit in "DH" for suit in suits]
        assert len(set(reds)) == 1 or all(first != second for first, second in pairwise(reds))


async def test_arrows_jumps_and_the_recap_follow_the_order(play, local):
    async with play(game=local(seed=3), keys=True) as player:
        await player.hears("Your turn")
        hand = (await player.does("/order high" + ENTER, "High cards first.\nYour hand: (.*)."))[1]
        suits = [part.split(": ") for part in hand.split("; ")]
        assert [suit for suit, _ in suits] == ["clubs", "diamonds", "spades", "hearts"]
        cards = [f"{rank} of {suit}" for suit, ranks in suits for rank in ranks.split(", ")]
        await player.does(HOME + DOWN * 12, "".join(f"{card}.*\n" for card in cards))
        await player.does(RIGHT * 3, "".join(f"{ranks.split(',')[0]} of {suit}.*\n" for suit, ranks in suits[:3]))
        assert (await player.does("a", "Your hand. (.*)."))[1] == hand


async def test_settings_are_kept_for_the_next_game(play, local, tmp_path):
    lines = ["som não", "carta única sim", "ordem fixa", "ordem altas", "breve sim", "ritmo habitual 11", "ritmo 0,01"]
    async with play(script=lines, lang="pt") as player:
        assert "10 segundos" in await player.ended()
    kept = {"bell": False, "forced_card": True, "suits": "fixed", "first": "high", "brief": True, "pace": 0.01}
    assert json.loads((tmp_path / "settings.json").read_text()) == kept
    async with play(game=local(pace=None), keys=True) as player:
        await player.hears(r"The game begins: [^.]*\.$")
        await player.does("/pace 0.01" + ENTER, "It was set that way already")
        await player.does(F4, "Your settings\nSound on your turn: off")


async def test_a_wrong_entry_is_named_and_the_others_apply(play, tmp_path):
    async with play({"bell": "no", "pace": 99, "sort": 1, "suits": "fixed"}, script=["order high"]) as player:
        assert re.match("Ignored in .*settings.json.*: bell, pace, sort", await player.ended())
        assert player.console.preferences == Preferences(suits="fixed", first="high")
    assert json.loads((tmp_path / "settings.json").read_text())["sort"] == 1


@pytest.mark.parametrize("content", [b"", b'{"bell": false,}', b"[]", b"\xff\x00\xfe", b"[" * 100_000], ids=range(5))
async def test_a_damaged_file_is_named_and_never_lost(play, tmp_path, content):
    async with play(content, script=["sound no"]) as player:
        assert re.match("Your settings could not be read from .*settings.json", await player.ended())
    assert (tmp_path / "settings.damaged.json").read_bytes() == content
    assert json.loads((tmp_path / "settings.json").read_text()) == {"bell": False}


@pytest.mark.parametrize(("settings", "is_terminal"), [({}, True), ({"bell": False}, True), ({}, False)])
async def test_the_bell_rings_for_each_turn_that_follows_another_players_move(play, local, settings, is_terminal):
    async with play(settings, local(seed=3), keys=True) as player:
        player.console.screen.is_terminal = is_terminal
        await finish_round(player)
        said = player.getvalue().partition("End of the round")[0]
    turns, own_leads = said.count("Your turn"), len(re.findall("You play.*\nYou take.*\nYour turn", said))
    assert own_leads
    assert said.count("\a") == (turns - own_leads if is_terminal and not settings else 0)


async def until_forced(player):
    while not (card := (await player.hears(rf"{FORCED}|^Your turn.*\n(?!Playing itself)."))[1]):
        player.send(ENTER)
    return card


async def test_a_forced_card_plays_itself_and_a_late_enter_plays_no_other(play, pause, monkeypatch):
    pause(0)
    monkeypatch.setattr("barbu.terminal.screens.table.forced_card._LATE_KEY_SECONDS", 600)
    async with play({"forced_card": True}, keys=True) as player:
        await player.hears(f"You play the {await until_forced(player)}")
        await player.hears(rf"^Your turn.*\n{CARD}")
        await player.does(ENTER, "had just played itself, so that was ignored")


async def test_a_forced_card_waits_while_the_game_is_paused(play, pause):
    pause(600)
    async with play({"forced_card": True}, keys=True) as player:
        card = await until_forced(player)
        await player.does("/pause" + ENTER, "The game is paused")
        pause(0)
        assert "You play" not in (await player.does("a", "(?s).*Your hand.*paused"))[0]
        await player.does(ENTER, f"The game goes on(.*\n)+You play the {card}")


async def test_a_script_plays_its_own_forced_cards(play, pause):
    pause(0)
    async with play({"forced_card": True}, script=[*map(str, CARDS)] * 13) as player:
        said = await player.ended()
    assert "End of the round" in said
    assert "itself" not in said


def test_the_pause_is_like_the_players_own_and_beats_the_clock():
    for usual in (0.8, 6):
        rng, times = Random(1), ThinkingTimes(Random(2))
        own = [usual * rng.uniform(0.5, 2) for _ in range(30)]
        for seconds in (*own, 300):
            times.note(seconds)
        pauses = [times.draw() for _ in range(1000)]
        assert statistics.quantiles(pauses) == pytest.approx(statistics.quantiles(own), rel=0.15)
        assert len(set(pauses)) == 1000
        assert max(times.draw(clock=10) for _ in range(1000)) <= 8

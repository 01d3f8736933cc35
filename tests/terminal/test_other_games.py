"""Doubling, Domino, the auction and house rules in the terminal."""

import json
import re
import signal
import subprocess
import sys

import pytest

from barbu import Ruleset
from barbu.records.rule_files import read_rules
from tests.support.rulesets import only
from tests.support.terminal import BARBU, DOWN, ENTER, at_terminal, environment, spawn

SEED_TO_CHOOSE = 6
"""With it, the first of four seats chooses first."""


def rules_of(base, *contracts, keys=""):
    return Ruleset.parse(only(base, *contracts, keys=f'schedule = "fixed"\n{keys}'))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
@pytest.mark.parametrize(
    ("name", "moment", "rounds"),
    [
        ("club", "Your turn: double or pass", 28),
        ("king", "Your turn: bid or pass", 10),
        ("family", "(?s)cannot play.*?Your turn", 28),
    ],
)
def test_a_whole_game_survives_kill_9_in_a_call_a_bid_or_a_domino(tmp_path, name, moment, rounds):
    record, flags = tmp_path / "game.json", ("--data", tmp_path, "--plain", "--pace", 0)
    asked = r"(?:Your turn|You have laid an ace|Do you sell|Which suit is|Which rank opens)[^\r]*\r\n[^\r]+\r"

    def play(child, until):
        """Presses Enter at every prompt, up to the one that ends what ``until`` matches."""
        while child.expect([asked, "The game is over"]) == 0:
            if until and re.search(until, child.before + child.after):
                return True
            child.send(ENTER)
        return False

    def answers(child):
        said = []
        for key in "cbm":
            child.send(key)
            child.expect(r"\n([^\r]+)\r")
            said.append(child.match[1])
        return said

    first = spawn("play", "--rules", name, "--bots", "beginner", "--seed", 2, *flags)
    assert play(first, moment)
    before = answers(first)
    first.kill(signal.SIGKILL)
    first.wait()
    second = spawn("play", "--resume", "--record", record, *flags)
    second.expect(r"(?:Your turn|It is your)[^\r]*\r\n[^\r]+\r")
    assert answers(second) == before
    second.send(ENTER)
    assert not play(second, None)
    second.expect(pytest.importorskip("pexpect").EOF)
    played = json.loads(record.read_text("utf-8"))
    assert (played["version"], len(played["rounds"]), sum(played["totals"])) == (2, rounds, 2200 * (name == "family"))


@pytest.mark.parametrize(
    ("lang", "typed", "told"),
    [
        ("en", "double Vega and Sirius", "You double Vega and Sirius."),
        ("en", "MAXIMUM", "You double Vega, Sirius(,| and) Altair"),
        ("pt", "dobro sirius, vega", "Você dobra Vega e Sirius."),
        ("fr", "je contre Vega", "Vous contrez Vega."),
        ("es", "paso", "Pasas."),
    ],
)
@pytest.mark.parametrize(("players", "seed"), [(4, 10), (7, 9)])
async def test_a_call_is_typed_in_the_players_own_words(local, lang, typed, told, players, seed):
    """With these seeds the last seat chooses, so the player calls first."""
    rules = rules_of("club", "minimum", keys=f"doubles_owed = 0\nplayers = [{players}]")
    async with at_terminal(local(rules=rules, players=players, seed=seed), lang=lang) as player:
        await player.hears(r"^\s*2\. ")
        await player.does(typed, told)


async def test_the_rank_of_a_domino_is_typed_with_it_or_after_it(local):
    rules = Ruleset.parse(only("family", "domino", "barbu"))
    for lines in (["réussite valet"], ["domino", "valet"], ["choisir 2 valet"], ["Réussite", "8"]):
        async with at_terminal(local(rules=rules, seed=SEED_TO_CHOOSE), lang="fr") as player:
            await player.hears("À vous : choisissez")
            for line in lines:
                player.send(line)
            await player.hears(f"Vous choisissez Réussite.*s’ouvre avec le {lines[-1].split()[-1]}")


async def test_the_keys_read_a_dominos_rows_and_the_eye_gets_a_board(local):
    rules = Ruleset.parse(
        only("family-32", "domino", keys='schedule = "fixed"') + '[[contracts]]\nid = "domino"\nstart = "A"'
    )
    async with at_terminal(local(rules=rules, seed=SEED_TO_CHOOSE), keys=True, symbols=True) as player:
        await player.hears(r"^  ♣( +[·+]| +\[?\w+\]?){8}")
        await player.does("3", r"^Hearts: (not opened|only ace|\w+ to ace)\.")
        await player.does("5", "The rows are 1 for clubs")
        await player.does("w", r"Cards in hand: (\w+ \d, ){3}\w+ \d\.")
        await player.does("f", "These cards fit now: ")
        await player.does("d", "it fits now")
        while (await player.does(ENTER, r"^(Your turn|You have laid an ace)"))[1] == "Your turn":
            pass
        await player.hears("N passes.")
        await player.does("n", "You stop after the ace.")


async def test_a_bid_and_its_answer_are_typed_although_accept_is_also_a_command(local):
    rules = Ruleset.parse(only("king", "festa"))
    async with at_terminal(local(rules=rules, seed=SEED_TO_CHOOSE)) as player:
        await player.hears("Do you sell your festa")
        await player.does("bids", r"This is your festa\. \w+ bids \d")
        await player.does("refuse", "You refuse the bid.")
        await player.does("bid 3", "nor a call that you may make now")
        await player.does("no trump", "You choose no trump.")


@pytest.mark.parametrize(("lang", "typed"), [("en", "trump spades"), ("pt", "trunfo espadas"), ("fr", "atout ♠")])
async def test_a_festas_trump_is_named_as_a_contracts_is(local, lang, typed):
    async with at_terminal(local(rules=Ruleset.parse(only("king", "festa")), seed=SEED_TO_CHOOSE), lang=lang) as player:
        await player.hears(r"^\s*2\. ")
        await player.does("refuse", r"^\s*5\. ")
        await player.does(typed, "^(You|Você|Vous) .*(spades|espadas|pique)")


@pytest.mark.parametrize(
    ("lang", "typed", "told"),
    [
        ("en", "doubles", "Nobody"),
        ("pt", "dobres", "Ninguém"),
        ("fr", "contres", "Personne"),
        ("es", "doblos", "Nadie"),
    ],
)
async def test_asking_for_the_doubles_makes_none(local, lang, typed, told):
    rules = rules_of("club", "minimum", keys='doubles_owed = 0\ndoubling = "chooser"')
    async with at_terminal(local(rules=rules, seed=10), lang=lang) as player:
        await player.hears(r"^\s*2\. ")
        await player.does(typed, told)


async def test_house_rules_are_made_by_menus_saved_and_played(local, tmp_path):
    data = tmp_path / "data"
    script = [
        *("4", "house", "club", "deck", "32 cards", "No hearts", "Points for cards", "hearts many", "Points for cards"),
        *("hearts -3, ace of hearts: −7", "done", "Barbu", "turn-off", "add", "Points on cards", "done"),
        *("differences", "save", "Às quartas", "play", "beginner"),
    ]
    async with at_terminal(local(ask=True), script=script, data=data) as player:
        said = await player.ended()
    for text in (
        "A whole number is needed.",
        "Total with 4 players: -31",
        "Left out: Barbu.",
        "Added: No kings.",
        "Game: Às quartas.",
    ):
        assert text in said
    (saved,) = (data / "rules").iterdir()
    rules = read_rules(saved.read_bytes())
    assert (rules.base, rules.settings.deck, rules.total(rules.contract("no-hearts"), 4)) == ("club", 32, -31)
    async with at_terminal(local(ask=True), keys=True, data=data) as player:
        await player.does(ENTER + DOWN * 10, "Às quartas. 4 players: 28 rounds, about \\d+ minutes.")


def run(*arguments):
    return subprocess.run(
        [*BARBU, *map(str, arguments)], capture_output=True, text=True, env=environment(), check=False
    )


def test_a_bad_rule_file_is_one_message_in_the_players_language(tmp_path):
    (file := tmp_path / "casa.toml").write_bytes(b'\xef\xbb\xbfbase = "king"\r\ndeck = 32\r\n')
    done = run("rules", "--rules", file, "--lang", "pt")
    assert (done.returncode, done.stdout) == (2, "")
    assert (
        "no contrato “festa”, na chave “deck”. O leilão precisa de exatamente 4 jogadores e 52 cartas." in done.stderr
    )

"""``barbu score``."""

import asyncio
import shutil
import subprocess

import pytest

from barbu.links import Address
from barbu.rules import BarbuError, Ruleset
from barbu.scorepad.checks import may_double
from barbu.scorepad.scoring import scoresheet_of
from barbu.terminal.io.sheet_files import SheetFiles
from barbu.terminal.screens.score import following, keeping, visit
from barbu.terminal.screens.score.starting import Wanted
from barbu.terminal.screens.score.visit import ScoreVisit
from tests.support.server import Server
from tests.support.sheets import NAMES, ONE_CARD, by_bots
from tests.support.terminal import BARBU, DOWN, ENTER, ESCAPE, at_terminal, environment


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    for module in (following, keeping, visit):
        monkeypatch.setattr(module, "POLL_SECONDS", 0.3)


def score(data, rules=None, *, server=None, sheet=None, names=NAMES[:4]):
    rules = rules and (Ruleset.parse(rules) if "=" in rules else Ruleset.example(rules))
    return ScoreVisit(server and Address.parse(server), sheet, rules and Wanted(rules, names), data, []).run


def lines_for(kept, index):
    """What a keeper types for one round."""
    counted, sheet, names = kept.rounds[index], scoresheet_of(kept, index), kept.names
    yield counted.contract
    if counted.contract == "festa":
        yield "share" if counted.shared else "nulos" if counted.nulos else "for tricks"
        if not counted.shared:
            yield from ["nobody"] if counted.buyer is None else [names[counted.buyer], str(counted.bid)]
    contract, made = sheet.rules.contract(counted.contract), []
    for by in ((sheet.chooser + step) % sheet.players for step in range(1, sheet.players + 1)):
        targets = [of for of in range(sheet.players) if may_double(sheet, contract, by, of, made)]
        made += (own := [pair for pair in counted.doubles if pair[0] == by])
        yield from [names[of] for _, of in own] + ["1"] * (len(own) < len(targets))
    yield from (names[seat] for seat in counted.order)
    for counts in counted.taken.values():
        yield names[counts.index(1)] if sum(counts) == 1 else " ".join(map(str, counts[:-1]))


@pytest.mark.parametrize(("preset", "players"), [("family-32", 3), ("club", 4), ("king", 4), ("quick", 6)])
async def test_a_whole_game_is_typed_in_and_is_there_next_time(tmp_path, preset, players):
    game, kept = by_bots(preset, players)
    entered = [line for index in range(len(kept.rounds)) for line in lines_for(kept, index)]
    setup = [preset, *["no"] * (preset == "quick"), ", ".join(kept.names), kept.names[kept.first]]
    async with at_terminal(score(tmp_path), script=[*setup, *entered]) as ana:
        assert "The game is over." in await ana.ended()
    shutil.rmtree(tmp_path / "sheets")
    async with at_terminal(score(tmp_path), script=["2"]) as ana:
        places = "; ".join(f"{place}. {kept.names[seat]} {total}" for place, seat, total in game.sheet.ranking)
        assert f"Standings: {places}." in await ana.ended()


async def test_counts_that_cannot_be_are_refused_and_offered_again(tmp_path):
    async with at_terminal(score(tmp_path, "family"), lang="pt") as ana:
        await ana.does("sem copas", "Copas, 13 ao todo")
        await ana.does("três", "cada quantidade é um número inteiro de 0 a 13")
        await ana.does("1 2 3 4 3", "Há mais números do que os 4 jogadores")
        await ana.does("3, 3, 3, ３", "a soma dá 12, e não 13. Falta 1.\nAna .*“3”")
        await ana.does("", "^Bia .*“3”")
        await ana.does("cancelar", "Rodada 1 de 28")
        await ana.does("", "^Ana .*“3”")
        await ana.does("4 3 3", "^Dani 3.\nRodada 1, Sem copas, escolha de Ana: Ana 40, Bia 30, Caio 30, Dani 30.")
        await ana.does("barbu", "Quem pegou o rei de copas")
        await ana.does("Ana e Bia", "Só um jogador pode pegar o rei de copas")
        await ana.does("dani", "Dani 110")


async def test_keys_correct_a_round_and_undo_that_and_then_the_last_round(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with at_terminal(score(tmp_path, ONE_CARD), keys=True, symbols=True) as ana:
        await ana.hears("Round 1 of 3")
        await ana.does(ENTER + DOWN + ENTER, "Bia 10")
        await ana.does(ENTER + ENTER, "Round 3 of 3")
        await ana.does(f"5{ENTER}1{ENTER}d{ENTER}", "Corrected. Round 1, Barbu: Ana 0, Bia 0, Caio 0, Dani 10.")
        await ana.does(f"u{ENTER}", "Corrected. Round 1, Barbu: Ana 0, Bia 10")
        await ana.does(f"3{ENTER}", r"Total +10 +10 +0 +0\n.*lower is better")
        await ana.does(f"u{ENTER}", "Round 2 is off the sheet.")
        await ana.does(ENTER, "^> Ana")
        await ana.does(ESCAPE, "Cancelled")
        await ana.does(f"7{ENTER}2{ENTER}", "Saved as")
    assert (tmp_path / "barbu-score.csv").read_text("utf-8-sig").splitlines()[-1] == "Total,,,0,10,0,0"


async def test_a_sheet_is_kept_without_its_server_and_followed_once_that_is_back(tmp_path):
    with Server(tmp_path / "server") as server:
        server.kill()
        async with at_terminal(score(tmp_path / "ana", ONE_CARD, server=server.url)) as ana:
            await ana.hears("does not answer")
            ana.send("barbu")
            await ana.does("Bia", "Bia 10")
            await ana.does("quit", "saved on this computer only")
        async with at_terminal(score(tmp_path / "ana", server=server.url)) as ana:
            await ana.does("", "Round 2 of 3")
            await asyncio.to_thread(server.start)
            await ana.hears("The server has the whole sheet now.")
            ana.send("more")
            sheet = (await ana.does("link", r"/#score/(\w+)"))[1]
            async with at_terminal(score(tmp_path / "bia", server=server.url, sheet=sheet)) as bia:
                await bia.hears("You are following this sheet")
                ana.send("barbu")
                ana.send("Caio")
                await bia.hears("Round 2, Barbu: Ana 0, Bia 0, Caio 10, Dani 0.")
            assert not any((tmp_path / "bia" / "tokens").iterdir())


async def test_two_computers_that_entered_the_same_round_are_asked_about(tmp_path):
    with Server(tmp_path / "server") as server:
        async with at_terminal(score(tmp_path / "one", ONE_CARD, server=server.url)) as one:
            await one.does("Ana", "Round 1 of 3")
            # Wine 8 lacks the call that copy2 makes.
            shutil.copytree(tmp_path / "one" / "tokens", tmp_path / "two" / "tokens", copy_function=shutil.copy)
            async with at_terminal(score(tmp_path / "two", server=server.url)) as two:
                await two.does("", "Round 1 of 3")
                await two.does("barbu", "Who took")
                one.send("barbu")
                await one.does("Bia", "Round 2 of 3")
                await two.does("Caio", "Here: Round 1, Barbu: Ana 0, Bia 0, Caio 10, Dani 0. There: Round 1")
                await two.does("mine", "This device’s version stands.")
                await one.hears("From another device: Corrected. Round 1, Barbu: Ana 0, Bia 0, Caio 10")


def test_two_terminals_cannot_open_one_copy(tmp_path):
    one, other = SheetFiles(tmp_path, None), SheetFiles(tmp_path, None)
    with one.holding("A"), pytest.raises(BarbuError, match="sheet-open-elsewhere"), other.holding("A"):
        pass


def test_the_command_takes_its_flags_and_a_file_as_windows_saves_it(tmp_path):
    def run(*flags, typed=""):
        command = [*BARBU, "score", "--data", tmp_path, "--plain", *flags]
        return subprocess.run(command, input=typed.encode(), capture_output=True, env=environment(), check=False)

    done = run("--rules", "quick", "--slam", "--names", "Ana; Zé, Bia", typed="\ufeffminimum\r\n17\r\n")
    assert (done.returncode, b"Slam: Ana took all" in done.stdout) == (0, True)
    refused = run("--rules", "king", "--names", "Ana, Zé, Bia")
    assert (refused.returncode, refused.stderr.decode().strip()) == (2, "This game is for 4 players, not 3.")

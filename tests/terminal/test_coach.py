"""Hints, reviews, practice deals, the guide and past games, in a terminal."""

import asyncio
import csv
import json
import re
import sys
from functools import partial

import pytest

from barbu.protocol.replies import Done, File, Progress, Refused
from barbu.protocol.requests import CancelReview, ReviewGame
from barbu.rules import Mode
from barbu.rules.lists import parse_list
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.io.console import first_of
from barbu.terminal.screens.coach import reviewer
from barbu.terminal.widgets import saving
from barbu.terminal.widgets.dialogue import Dialogue
from tests.support.terminal import CARD, DOWN, END, ENTER, ESCAPE, LEFT, RIGHT, UP, at_terminal, finish_round, spawn

SHORT_ROUNDS = {
    "players": 7,
    "mode": Mode.CUSTOM,
    "custom": parse_list("no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0"),
}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
def test_hint_review_and_replay_in_a_pseudo_terminal(tmp_path):
    flags = ("--contracts", 3, "--bots", "casual", "--seed", 6, "--pace", 0.001, "--name", "Ana")
    child = spawn("play", "--plain", "--data", tmp_path, *flags)

    def press(keys, answer):
        child.send(keys)
        child.expect(answer)
        return child.match

    def play_out(last_line):
        while child.expect([r"Your turn.*?\n.*?\n", last_line]) == 0:
            child.send(ENTER)

    child.expect(r"choose a contract\.\r\nMinimum")
    contract = press("h", r"Hint: choose (.*?)\..*\n\1\r")[1]
    press(ENTER, rf"You choose {contract}.*Your turn.*?\n.*?\n")
    card = press("h", rf"Hint: play the ({CARD})\. .*\d+ points?.*\n\1\r")[1]
    press(ENTER, f"You play the {card}")
    play_out(r"(Totals: .*?)\r\nPress Enter")
    totals = child.match[1]

    press("v", rf"Round 1, {contract}, chosen by Ana.*Escape closes")
    press(DOWN, rf"Trick 1\. Ana: {card};")
    press("m", r"Ana\. .*\nVega\. .*\nSirius\. .*\nAltair\. ")
    press(DOWN + UP, r"Trick 2\..*Trick 1\.")
    press(RIGHT + LEFT, r"Trick 2\..*Trick 1\.")
    press("g", r"Escape cancels.*decisions judged")
    press(END + UP + "a", "Practice deal")
    play_out("N plays this deal once more")
    press("n", "Practice deal")
    play_out("N plays this deal once more")
    press(ENTER, f"Back at your table.*{totals}.*Press Enter for the next round")
    press(ENTER, "Round 2 of 12")
    press("\x04", "The game is saved")
    assert child.wait() == 0


async def test_a_hint_about_trump_puts_the_cursor_on_its_suit_too(local):
    game = local(seed=6, mode=Mode.CUSTOM, custom=parse_list("trump,misery,trump/reversed"))
    async with at_terminal(game, keys=True) as player:
        await player.hears("choose a contract")
        suit = (await player.does("h", "Hint: choose .*?(clubs|diamonds|hearts|spades)"))[1]
        await player.does(ENTER * 2, f"You choose .*Trump: {suit}")


async def test_hint_review_and_replay_by_typing_in_portuguese(local):
    async with at_terminal(local(**SHORT_ROUNDS), lang="pt") as player:
        await player.hears("Sua vez")
        await player.does("rever", "Nenhuma rodada")
        while "Rodada 2 de" not in player.getvalue():
            move = await player.does("dica", r"Dica: (?:jogue|escolha) (.*?)\. ")
            await player.does(move[1], "Você (?:joga|escolhe)(?:.*\n)+?Sua vez")
        await player.does("rever 1", "Rodada 1, ")
        await player.does("", r"Vaza 1\. ")
        await player.does("vaza 9", "Não há vaza “9”")
        await player.does("rei de copas", "não é um comando da análise")
        await player.does("jogador vega", "O jogo de Vega")
        await player.does("rejogar", "Mão de treino")
        await player.does("sair", "De volta à sua mesa.\nRodada 2 de 21")


async def test_the_guide_goes_through_three_deals_and_leaves_no_game_behind(local):
    async with at_terminal(local(purpose="guide"), keys=True) as player:
        for lesson in "123":
            await player.hears(f"Lesson {lesson} of 3")
            await finish_round(player)
            await player.hears("Enter goes on")
            player.send(ENTER)
        await player.hears("The guide is over")
        await player.ended()
    async with at_terminal(local(ask=True), script=[""] * 4 + ["casual"]) as player:
        assert "unfinished" not in await player.ended()


async def test_the_guide_puts_the_cursor_on_the_card_that_it_advises(local):
    async with at_terminal(local(purpose="guide"), keys=True) as player:
        for _ in range(2):
            await finish_round(player)
            await player.hears("Enter goes on")
            player.send(ENTER)
        await finish_round(player)
    advised = re.findall(rf"^Your turn.*\n.*?the ({CARD}).*\n({CARD})$", player.getvalue(), re.MULTILINE)
    assert len(advised) > 3
    assert [(card, cursor) for card, cursor in advised if card != cursor] == []


async def test_an_unfinished_practice_deal_has_no_review(local):
    async with at_terminal(local(**SHORT_ROUNDS), keys=True) as player:
        for _ in range(2):
            await finish_round(player)
        await player.hears("Your turn")
        await player.does("v", "Escape closes")
        await player.does("a", "Practice deal(.*\n)+?Your turn")
        await player.does("v", "That key does nothing now")
        await player.does("/review" + ENTER, "can be reviewed once it is over")


async def test_my_games_lists_reviews_and_saves_a_finished_game(local, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with at_terminal(local(**SHORT_ROUNDS), keys=True) as player:
        for _ in range(21):
            await finish_round(player)
        assert "To review this game, use: barbu play --my-games" in await player.ended()

    async with at_terminal(local(purpose="my-games"), keys=True, symbols=True) as player:
        await player.hears(r"My finished games\n  1\. .*\d{4}, \d\d:\d\d")
        await player.does("a" + ENTER, r"first trick.*par")
        saved = [(await player.does(f"1{ENTER}{entry}{ENTER}", "Saved as (.*)"))[1] for entry in "223"]
        await player.does("1" + ENTER * 2, r"Rounds +Mistakes +Cost\n.* 21 ")
        await player.does(DOWN * 2, r"Trick 1\..*\n.*\n(?: +\w+ +.*\[\w+\].*\n){7}")
        await player.does(ESCAPE, "The review is closed")
        await player.does("b" + ENTER, "> Back")
        await player.ended()
    first, second, sheet = ((tmp_path / path).read_text("utf-8-sig") for path in saved)
    assert len(set(saved)) == 3
    assert len(json.loads(first)["rounds"]) == 21
    assert first == second
    assert "Ana" in next(csv.reader(sheet.splitlines()))


class Scripted:
    """A host that answers each kind of request as it is told to."""

    def __init__(self, answers):
        self._answers, self._replies, self.ids = answers, asyncio.Queue(), {}

    async def send(self, message):
        self.ids[type(message)] = message.id
        for reply in self._answers(message, self.ids):
            self._replies.put_nowait(reply)

    async def receive(self):
        return await self._replies.get()

    async def serve(self, job, console):
        session = Session(self)
        await first_of(session.listen(), job(Dialogue(console, session)))


@pytest.mark.parametrize(("keys", "ahead", "cancel"), [(True, "m", ESCAPE), (False, "", "cancel")])
async def test_a_slow_analysis_shows_progress_and_can_be_cancelled(monkeypatch, keys, ahead, cancel):
    monkeypatch.setattr(reviewer, "_PROGRESS_SECONDS", 0)

    def answers(message, ids):
        if isinstance(message, CancelReview):
            return [Done(re=message.id), Refused("review-cancelled", "Stopped.", re=ids[ReviewGame])]
        return [Progress(1, 32, "1 of 32.")]

    async def job(dialogue):
        await reviewer.Reviewer.within(dialogue, source=reviewer.Source("CODE"), stay=None).show_game()

    async with at_terminal(partial(Scripted(answers).serve, job), keys=keys) as player:
        await player.hears("(?s)(?=.*1 of 32)(?=.*Analysing)")
        player.send(ahead + cancel)
        with pytest.raises(RefusalError, match="Stopped"):
            await player.ended()
        assert not ahead or await player.console.keyboard.key() == ahead


async def test_a_server_has_no_say_in_where_a_file_goes(tmp_path):
    host = Scripted(lambda message, _: [File("../.profile.sh", "{}", re=message.id)])
    job = partial(saving.save, code="CODE", game=1, kind="json", place=str(tmp_path))
    async with at_terminal(partial(host.serve, job), script=[]) as player:
        assert str(tmp_path / "profile.json") in await player.ended()
    async with at_terminal(partial(host.serve, partial(job, place=str(tmp_path / "no" / "x"))), script=[]) as player:
        with pytest.raises(RefusalError, match="Nothing could be saved"):
            await player.ended()

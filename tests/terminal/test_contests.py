"""The daily deal, matches and ratings in the terminal."""

from barbu.links import Address
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Button, Field
from barbu.terminal.screens.community.forms import filled
from barbu.terminal.screens.online import Visit
from barbu.terminal.screens.setup import Plan
from barbu.terminal.widgets.dialogue import Dialogue
from tests.support.clients import Player
from tests.support.community import sign_up
from tests.support.contests import play_match, set_match
from tests.support.server import Server
from tests.support.terminal import ENTER, at_terminal


async def play_out(player):
    """Presses Enter at each prompt, up to the end of the game."""
    prompts = r"^Your turn|^Which suit is trump|^Choose a contract|next round|(The game is over)"
    while (await player.hears(prompts))[1] is None:
        player.send(ENTER)


async def test_the_daily_deal_is_played_alone_resumed_and_compared(local):
    async with at_terminal(local(purpose="daily", seed=None), keys=True) as player:
        await player.hears("You have one attempt")
        await player.does(ENTER, "^Your turn|^Which suit is trump")
    async with at_terminal(local(purpose="daily", seed=None), keys=True) as player:
        await player.hears("Your attempt: begun, 0 of 4 played")
        await player.does(ENTER, "Daily deal: everybody plays these same cards")
        await play_out(player)
        await player.hears(r"In your seat, the expert bot made -?\d+\.\nStreak: 1 day")
        await player.hears(r"A line to share: Barbu, .* worse\.$")
        await player.hears("Where you and the expert differed")


async def test_a_matchs_link_leads_to_its_table_and_then_to_the_standings_and_a_review(tmp_path):
    with Server(tmp_path / "server", "--pace", 0) as server:
        async with Player(server.url, "Ana") as ana:
            match = await set_match(await sign_up(ana), title="Taça")
            await play_match(ana, match)
        address = Address.parse(f"Joga esta: {server.url}/?match={match.lower()}.")
        visit = Visit(address, tmp_path / "bia", [], Plan(1), 0, False, "Bia", None, False, None)
        async with at_terminal(visit.play, keys=True, data=tmp_path / "bia") as bia:
            await bia.hears("Without an account, you play unranked")
            bia.send(ENTER)
            await play_out(bia)
            await bia.hears("Enter shows how you did")
            await bia.does(ENTER, r"If it were ranked, this would be place \d of 2")
            await bia.hears("Review my play")
            await bia.does(ENTER, "Escape closes")


async def test_a_typed_number_in_a_form_is_that_number(tmp_path):
    deals = Field("deals", "Deals", "choice", values=tuple(OptionValue(count, str(count)) for count in (2, 4, 6, 8)))
    button, answers = Button("Set", {}, fields=(deals,)), []

    async def fill(console):
        answers.append(await filled(Dialogue(console, None), button, {}))

    async with at_terminal(fill, keys=False) as player:
        await player.hears("Deals")
        player.send("3\n4")
        await player.task
    assert answers == [{"deals": 4}]

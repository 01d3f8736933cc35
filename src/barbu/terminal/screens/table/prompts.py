"""Says what is wanted of the player at a table."""

from barbu.narration.names import the_card
from barbu.rules import Card
from barbu.terminal.screens.table.focus import cards_held, option_label
from barbu.terminal.screens.table.situation import Situation
from barbu.terminal.widgets import menus
from barbu.terminal.widgets.menus import Entry


def prompt(client: Situation) -> None:
    mirror, console = client.mirror, client.console
    if mirror.turn.phase == "setup":
        _prompt_setup(client)
    elif client.finished:
        if client.lingers:
            console.guide(_when_over(client))
    elif mirror.table.paused:
        if mirror.you.master:
            console.guide("term-paused")
    elif mirror.answers and not mirror.turn.legal:
        _prompt_answer(client)
    elif client.forced_move:
        console.tell("term-forced", card=the_card(client.voice, Card.parse(mirror.turn.legal[0])))
    elif mirror.turn.legal:
        _prompt_card(client)
    elif mirror.in_round and mirror.turn.seat == mirror.you.seat:
        console.tell("term-too-old")
    elif client.awaited_between_rounds and not console.piped:
        console.guide("term-next-round")


def _when_over(client: Situation) -> str:
    if client.practice:
        return "term-over-practice"
    if client.mirror.table.outcome and client.mirror.you.seat is not None:
        return "term-over-contest"
    if not client.server:
        return "term-over"
    if client.mirror.you.seat is None:
        return "term-over-watching"
    return "term-over-master" if client.mirror.you.master else "term-over-online"


def _prompt_setup(client: Situation) -> None:
    mirror, console = client.mirror, client.console
    if mirror.menu:
        if console.screen.symbols or not console.keyboard:
            client.show_menu()
        console.guide("term-custom" if mirror.you.master else "term-custom-guest")
        if console.keyboard:
            client.show_focus()
    elif mirror.table.master:
        console.guide("term-setup-master" if mirror.you.master else "term-setup-guest")


def _prompt_answer(client: Situation) -> None:
    console, entries = client.console, [Entry(None, option_label(option)) for option in client.mirror.answers]
    if console.screen.symbols or not console.keyboard:
        menus.show_entries(console, entries)
    if console.keyboard:
        client.show_focus()
    else:
        console.tell("term-choose-typed")


def _prompt_card(client: Situation) -> None:
    client.show_board()
    if client.mirror.answers:
        client.console.guide("term-may-pass")
    if client.console.keyboard:
        client.show_focus()
        return
    legal = [card for card in cards_held(client.mirror) if str(card) in client.mirror.turn.legal]
    if client.console.screen.symbols or len(legal) == len(client.mirror.hand):
        client.show_hand()
    if len(legal) < len(client.mirror.hand):
        client.show_cards("term-playable", legal)

"""Shows what the coach found: in sentences, and for the eye also as open hands and a bar chart."""

from collections.abc import Sequence

from barbu.narration.voice import Voice
from barbu.protocol.coach import FamilyLoss
from barbu.protocol.replies import GameReview, RoundReview
from barbu.rules import Card
from barbu.terminal.io.screen import BOLD, DIM, GREEN, YELLOW, Screen
from barbu.terminal.widgets import display

_LONGEST_BAR = 24


def show_round(screen: Screen, review: RoundReview) -> None:
    screen.gap()
    screen.say(review.text, BOLD)
    for text in review.calls:
        screen.say(text)
    screen.say(review.verdict, YELLOW if review.mistakes else GREEN)
    for mistake in review.mistakes:
        screen.say(screen.indent + mistake.text)


def show_trick(screen: Screen, review: RoundReview, number: int, names: Sequence[str]) -> None:
    trick = review.tricks[number - 1]
    screen.gap()
    screen.say(trick.text, BOLD)
    if trick.remark:
        screen.say(trick.remark, YELLOW if any(each.trick == number for each in review.mistakes) else GREEN)
    if screen.symbols:
        for row in display.board(screen, trick.board) if trick.board else ():
            screen.show(row)
        show_hands(screen, review, number, names)


def show_hands(screen: Screen, review: RoundReview, number: int, names: Sequence[str]) -> None:
    """Before trick ``number``, with the cards played to it marked; as dealt for 0."""
    if not screen.symbols:
        for line in review.tricks[number - 1].hands_text if number else review.hands_text:
            screen.say(line)
        return
    gone = {play.card for trick in review.tricks[: max(number - 1, 0)] for play in trick.plays}
    played = {play.seat: Card.parse(play.card) for play in review.tricks[number - 1].plays} if number else {}
    labels = display.columns([[name] for name in names])
    for seat in played if played and not review.domino else range(len(names)):
        cards = sorted(Card.parse(card) for card in review.hands[seat] if card not in gone)
        label = screen.paint(labels[seat], BOLD if seat == review.seat else "")
        screen.show(f"{label}  {display.hand(screen, cards, focus=played.get(seat))}")


def show_game(screen: Screen, voice: Voice, review: GameReview) -> None:
    screen.gap()
    screen.say(review.text, BOLD)
    if screen.symbols and review.families:
        _show_chart(screen, voice, review.families)
    else:
        for family in review.families:
            screen.say(family.text)
    if review.costliest:
        screen.say(voice("term-costliest"), BOLD)
    for mistake in review.costliest:
        screen.say(screen.indent + mistake.text)


def _show_chart(screen: Screen, voice: Voice, families: Sequence[FamilyLoss]) -> None:
    titles = ["", *(voice(f"term-column-{name}") for name in ("rounds", "mistakes", "lost"))]
    cells = [[each.name, str(each.rounds), str(each.mistakes), str(each.lost)] for each in families]
    header, *rows = display.columns([titles, *cells])
    most = max(1, *(each.lost for each in families))
    screen.say(header, DIM)
    for row, family in zip(rows, families, strict=True):
        bar = "█" * -(-family.lost * _LONGEST_BAR // most)
        screen.show(screen.paint(row) + (" " + screen.paint(bar, YELLOW) if bar else ""))

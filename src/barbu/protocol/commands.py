"""The requests that a table decides on."""

from enum import StrEnum

from msgspec import Struct

from barbu.protocol.options import OptionChanges


def kebab_case(class_name: str) -> str:
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in class_name).lstrip("-")


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=kebab_case):
    """Anything that a client sends."""

    id: int | None = None
    """Must rise on each connection. The one reply to this request carries it as `re`."""


class Configure(Request, frozen=True):
    """Master: changes options. The rules, mode, contracts and slam are fixed once a game has begun."""

    options: OptionChanges


class Edit(StrEnum):
    TOGGLE = "toggle"
    NEXT = "next"
    PREVIOUS = "previous"
    NEXT_RANK = "next-rank"
    PREVIOUS_RANK = "previous-rank"
    NEXT_CARD = "next-card"
    PREVIOUS_CARD = "previous-card"
    REVERSE = "reverse"
    SIGN = "sign"


class EditRow(Request, frozen=True):
    """Master: changes one row of the custom menu, counted from 0."""

    row: int
    edit: Edit


class AddRow(Request, frozen=True):
    """Master: adds a row to the custom menu, turned on."""

    contract: str


class LoadList(Request, frozen=True):
    """Master: switches to custom mode with this comma-separated list, in notation, in your words, or as a link."""

    list: str


class LoadRules(Request, frozen=True):
    """Master: switches to house rules, given as the text of a rule file or as a link to them."""

    house: str


class DrawList(Request, frozen=True):
    """Master: draws a random set into the custom menu."""


class UndoDraw(Request, frozen=True):
    """Master: takes back the last draw or load."""


class AddBot(Request, frozen=True):
    """Master: seats a bot, of the default level if none is given."""

    level: str | None = None


class RemoveBot(Request, frozen=True):
    """Master: removes a bot before the game, the last one if no seat is given."""

    seat: int | None = None


class RemovePlayer(Request, frozen=True):
    """Master: sends a player or spectator away; in a game, their seat becomes a bot's."""

    player: str
    ban: bool = False


class HandOver(Request, frozen=True):
    """Master: gives the role to a seated player."""

    player: str


class Start(Request, frozen=True):
    """Master: begins the game."""


class Pause(Request, frozen=True):
    """Master: stops the game or, with `on` false, lets a paused or adjourned game go on."""

    on: bool = True


class Adjourn(Request, frozen=True):
    """Master: puts the game away for another day. Everybody leaves, and keeps their seat."""


class Rematch(Request, frozen=True):
    """Master: returns a finished table to set-up with the same seats. With one person, the game starts at once."""


class Sit(Request, frozen=True):
    """Spectator: takes a free seat before the game."""


class Watch(Request, frozen=True):
    """Player: gives up the seat before the game, and watches."""


class AskSeat(Request, frozen=True):
    """Spectator: asks for a bot's seat, or for their own from another device.

    With none given: the seat that they left in this deal, or else their namesake's, or else the first bot's.
    """

    seat: int | None = None


class AnswerSeat(Request, frozen=True):
    """Grants or refuses a spectator's request. `you.to_answer` lists those that are yours to answer."""

    player: str
    accept: bool


class VoteStandIn(Request, frozen=True):
    """Player: votes for a bot to stand in for someone who has kept the table waiting; with no seat, the master."""

    seat: int | None = None


class Back(Request, frozen=True):
    """Takes back the seat from a stand-in, and the master's role if it was lent. So does joining, or a move."""


class Leave(Request, frozen=True):
    """Leaves for good; in a game, the seat becomes a bot's."""


class Mute(Request, frozen=True):
    """Stops a person's chat and reactions from reaching you or, if you are master and set `everyone`, anybody."""

    player: str
    on: bool = True
    everyone: bool = False


class Choose(Request, frozen=True):
    """Chooser: names a contract, and its trump suit. `step` is that of the view which the move answers.

    A Domino's rank can be named only with `act`.
    """

    step: int
    contract: str
    trump: str | None = None


class Play(Request, frozen=True):
    """Plays a card. `step` is that of the view which the move answers."""

    step: int
    card: str


class Act(Request, frozen=True):
    """Makes any move, in its notation: the `action` of an option of `turn.prompt`, or a card."""

    step: int
    action: str


class Ready(Request, frozen=True):
    """Player: has heard the round's result."""

    step: int


class HoldGap(Request, frozen=True):
    """Player: stops the countdown between rounds or, with `on` false, starts it again."""

    on: bool = True


class Hint(Request, frozen=True):
    """Player to act: asks what the coach would do."""

    step: int


Command = (
    Configure
    | EditRow
    | AddRow
    | LoadList
    | LoadRules
    | DrawList
    | UndoDraw
    | AddBot
    | RemoveBot
    | RemovePlayer
    | HandOver
    | Start
    | Pause
    | Adjourn
    | Rematch
    | Sit
    | Watch
    | AskSeat
    | AnswerSeat
    | VoteStandIn
    | Back
    | Leave
    | Mute
    | Choose
    | Play
    | Act
    | Ready
    | HoldGap
    | Hint
)

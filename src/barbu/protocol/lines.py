"""One thing to be said to one person."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    TABLE = "table"
    """People come and go, and options change."""
    MENU = "menu"
    """The custom menu changed; `row` is set where one row did."""
    DEAL = "deal"
    CONTRACT = "contract"
    CARD = "card"
    """`seat` played `card`."""
    TRICK = "trick"
    """`seat` took the trick, and `points` with it."""
    CALL = "call"
    """`seat` doubled, bid, passed, or made another call."""
    SKIP = "skip"
    """In a Domino, `seat` had no card to lay."""
    OUT = "out"
    """In a Domino, `seat` laid their last card, and scores `points`."""
    TURN = "turn"
    """You are to act."""
    RESULT = "result"
    """The scores of a round."""
    TOTALS = "totals"
    END = "end"
    RANKING = "ranking"
    RATING = "rating"
    """Your own, after a rated game."""
    CHAT = "chat"
    """`player` wrote to the table or, if `private`, between the two of you."""
    REACTION = "reaction"
    """`player` sent `reaction`. Show it, and do not let it delay the speech of the game."""
    WARNING = "warning"
    RECAP = "recap"
    GUIDE = "guide"
    """The first-game guide speaks: `card` is the one that it advises, and `seat` won the trick that it speaks of."""
    PEOPLE = "people"
    """News of a friend, a club or the server."""
    INVITATION = "invitation"


class Line(Struct, frozen=True, omit_defaults=True):
    """Say `text` once, in order. The other fields are for sounds and animation."""

    kind: str
    """`table`, `menu`, `deal`, `contract`, `call`, `card`, `trick`, `skip`, `out`, `turn`, `result`, `totals`, `end`,
    `ranking`, `chat`, `reaction`, `warning`, `recap`, `guide`, `people` or `invitation`.
    Say a line of any other kind too."""
    text: str
    seat: int | None = None
    card: str | None = None
    points: int | None = None
    row: int | None = None
    player: str | None = None
    private: bool = False
    reaction: str | None = None
    hand: bool = False
    """It reads your hand out. A client that keeps the cards in another order may read them its own way instead."""

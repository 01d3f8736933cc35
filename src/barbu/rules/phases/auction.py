"""King's auction: three players bid for the right to say how the chooser's deal is played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from barbu.rules.actions import Bid, Call, NameTrump, Word, parse_call
from barbu.rules.cards import Hand, Suit
from barbu.rules.contracts import ContractKind
from barbu.rules.errors import IllegalMoveError
from barbu.rules.house import HouseContract
from barbu.rules.phases.base import Chosen, Phase, PhaseState, chosen_in
from barbu.rules.scoresheet import RoundScore, Sale, Scoresheet
from barbu.rules.settlement import of_auction, shared_auction

BIDS = (*(Bid(count) for count in range(1, 9)), *(Bid(count, nulos=True) for count in range(1, 4)))
TRUMPS = tuple(map(NameTrump, (*Suit, None)))

_PLAYERS = 4


class Stage(StrEnum):
    BIDDING = "bidding"
    ANSWERING = "answering"
    """The owner accepts or refuses the standing bid."""
    NAMING = "naming"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Auction(PhaseState):
    phase = Phase.AUCTION
    action_types = (Word, Bid, NameTrump)

    sheet: Scoresheet = field(repr=False)
    contract: HouseContract
    on_offer: Chosen = field(repr=False)
    turn: int
    stage: Stage = Stage.BIDDING
    calls: tuple[tuple[int, Call], ...] = ()
    """Each with its seat, in order."""
    standing: Sale | None = None
    """The best bid so far. It stays here even if it is refused."""
    sold: bool = False

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Auction | None:
        chosen = chosen_in(earlier)
        if chosen and isinstance(contract := chosen.contract, HouseContract) and contract.kind is ContractKind.AUCTION:
            return cls(sheet, contract, chosen, (chosen.chooser + 1) % _PLAYERS)
        return None

    @property
    def owner(self) -> int:
        return self.on_offer.chooser

    @property
    def sale(self) -> Sale | None:
        return self.standing if self.sold else None

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def ends_round(self) -> bool:
        return self.is_over and self.calls[-1][1] is Word.SHARE

    @property
    def is_nulos(self) -> bool:
        # A sale of tricks is followed by a trump, so an acceptance can be the last call only of nulos.
        return self.is_over and self.calls[-1][1] in (Word.NULOS, Word.ACCEPT)

    @property
    def chosen(self) -> Chosen | None:
        if self.is_nulos:
            nulos = self.contract.as_nulos()
            return self.on_offer._replace(contract=nulos, terms=self.sheet.terms(nulos))
        if self.is_over and isinstance(named := self.calls[-1][1], NameTrump):
            return self.on_offer._replace(trump=named.suit)
        return None

    @property
    def legal_actions(self) -> tuple[Call, ...]:
        match self.stage:
            case Stage.BIDDING:
                return (Word.PASS, *(bid for bid in BIDS if bid.worth >= self.least_worth))
            case Stage.ANSWERING:
                return Word.ACCEPT, Word.REFUSE
            case Stage.NAMING if self.sold:
                return TRUMPS
            case Stage.NAMING:
                may_share = self.standing is None or self.standing.bid.worth <= 1
                return (*TRUMPS, Word.NULOS, Word.SHARE) if may_share else (*TRUMPS, Word.NULOS)
            case Stage.OVER:
                return ()

    @property
    def least_worth(self) -> int:
        """What the seat to act must bid. Whoever sits nearer the owner's left need only equal the standing bid."""
        if self.standing is None:
            return 1
        has_priority = (self.turn - self.owner) % _PLAYERS < (self.standing.buyer - self.owner) % _PLAYERS
        return self.standing.bid.worth + (not has_priority)

    def parse(self, text: str) -> Call:
        return parse_call(text)

    def check(self, action: Call) -> None:
        if action in self.legal_actions:
            return
        if self.stage is Stage.BIDDING and isinstance(action, Bid):
            raise (
                IllegalMoveError("bid-too-low", count=self.least_worth)
                if action in BIDS
                else IllegalMoveError("no-such-bid")
            )
        may_name = self.stage is Stage.NAMING and not self.sold
        raise IllegalMoveError("cannot-share" if may_name and action is Word.SHARE else "not-now")

    def apply(self, seat: int, action: Call) -> Auction:
        after = replace(self, calls=(*self.calls, (seat, action)))
        if isinstance(action, Bid):
            return replace(after, standing=Sale(seat, action), turn=self._bidder_after(seat))
        if action is Word.PASS:
            return after._after_pass(seat)
        if action is Word.REFUSE:
            return replace(after, stage=Stage.NAMING)
        if action is Word.ACCEPT and (sale := self.standing):
            return replace(after, sold=True, turn=sale.buyer, stage=Stage.OVER if sale.bid.nulos else Stage.NAMING)
        return replace(after, stage=Stage.OVER)

    def settle(self, score: RoundScore) -> RoundScore:
        if self.ends_round:
            return shared_auction(self.contract, self.owner, _PLAYERS)
        return of_auction(self.contract, self.owner, score, self.sale, nulos=self.is_nulos)

    def _bidder_after(self, seat: int) -> int:
        following = (seat + 1) % _PLAYERS
        return (following + 1) % _PLAYERS if following == self.owner else following

    def _after_pass(self, seat: int) -> Auction:
        following = self._bidder_after(seat)
        if self.standing and following == self.standing.buyer:
            return replace(self, stage=Stage.ANSWERING, turn=self.owner)
        if not self.standing and len(self.calls) == _PLAYERS - 1:
            return replace(self, stage=Stage.NAMING, turn=self.owner)
        return replace(self, turn=following)

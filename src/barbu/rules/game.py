"""A whole game: a score sheet, and the phases of the round in progress."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Generic, TypeVar

from barbu.rules.actions import Action, Choice
from barbu.rules.cards import Card, Hand, check_player_count, check_seat, checked_hands, shuffled_hands, visible_hand
from barbu.rules.contracts import Contract
from barbu.rules.errors import IllegalMoveError, InputError, check_type, not_a_move
from barbu.rules.lists import ContractList, checked_lists
from barbu.rules.phases import PHASES
from barbu.rules.phases.auction import Auction
from barbu.rules.phases.base import Chosen, Phase, PhaseState, PhaseView, chosen_in
from barbu.rules.phases.domino import Domino, DominoView
from barbu.rules.phases.doubling import Doubling
from barbu.rules.phases.tricks import Round, RoundView
from barbu.rules.presets import USUAL_TABLE
from barbu.rules.ruleset import Ruleset
from barbu.rules.scoresheet import RoundResult, RoundScore, Scoresheet
from barbu.rules.settlement import Stakes, stakes_of

P = TypeVar("P", bound=PhaseView)


@dataclass(frozen=True, slots=True)
class OpenGame(Generic[P]):
    """What a game and a view of it have in common."""

    sheet: Scoresheet
    phase: Phase
    turn: int | None
    """``None`` when a deal is due or the game is over."""
    phases: tuple[P, ...]
    """Of the round in progress or just finished, up to the present one."""

    @property
    def players(self) -> int:
        return len(self.sheet.totals)

    @property
    def lists(self) -> tuple[ContractList, ...]:
        return tuple(map(self.sheet.rules.contracts, range(self.players)))

    @property
    def rules(self) -> Ruleset:
        return self.sheet.rules

    @property
    def slam(self) -> bool:
        return self.sheet.rules.settings.slam

    @property
    def results(self) -> tuple[RoundResult, ...]:
        return self.sheet.results

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.totals

    @property
    def winners(self) -> tuple[int, ...]:
        return self.sheet.winners

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def round_number(self) -> int:
        """From 1: the round in progress or, between rounds, the one just finished."""
        return len(self.results) + (self.turn is not None)

    @property
    def chosen(self) -> Chosen | None:
        """In the round in progress or just finished."""
        return chosen_in(self.phases)

    @property
    def doubling(self) -> Doubling | None:
        """The calls of the round in progress or just finished."""
        return next((phase for phase in self.phases if isinstance(phase, Doubling)), None)

    @property
    def auction(self) -> Auction | None:
        """The bids of the round in progress or just finished."""
        return next((phase for phase in self.phases if isinstance(phase, Auction)), None)

    @property
    def stakes(self) -> Stakes:
        return stakes_of(doubling.doubles if (doubling := self.doubling) else (), self.players)


@dataclass(frozen=True, slots=True)
class GameView(OpenGame[PhaseView]):
    """All that one seat knows of a game. A spectator has no seat and no hand."""

    seat: int | None
    hand: Hand

    @property
    def round(self) -> RoundView | None:
        """The trick play in progress or just finished."""
        return last if self.phases and type(last := self.phases[-1]) is RoundView else None

    @property
    def domino(self) -> DominoView | None:
        """The one in progress or just finished."""
        return last if self.phases and type(last := self.phases[-1]) is DominoView else None

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """Empty unless this seat is to act."""
        return self.phases[-1].legal_actions if self.seat is not None and self.seat == self.turn else ()

    def contracts_left(self, seat: int) -> ContractList:
        check_seat(seat, self.players)
        left, chosen = list(self.sheet.contracts_left(seat)), self.chosen if self.turn is not None else None
        if chosen and (chosen.chooser == seat or not self.rules.settings.schedule.is_for_each_player):
            left.remove(chosen.choice.contract)
        return tuple(left)


@dataclass(frozen=True, slots=True)
class Game(OpenGame[PhaseState]):
    """An immutable game with every hand in it.

    ``deal`` and ``apply`` play by the rules. ``with_deal``, ``with_action`` and ``with_score`` check nothing and work
    nothing out: they bring back what a log says has happened.
    """

    dealt: tuple[Hand, ...]

    @classmethod
    def start(cls, lists: Iterable[Iterable[Contract]], *, first_chooser: int = 0, slam: bool = False) -> Game:
        """A game that waits for its first deal, with one list of contracts for each seat."""
        checked = checked_lists(lists)
        check_player_count(len(checked))
        return cls.of(Ruleset(checked).with_slam(slam), players=len(checked), first_chooser=first_chooser)

    @classmethod
    def of(cls, rules: Ruleset, *, players: int = USUAL_TABLE, first_chooser: int = 0) -> Game:
        """A game by any rules, which waits for its first deal."""
        check_type(rules, Ruleset)
        return cls.from_sheet(Scoresheet.blank(rules, players, first_chooser))

    @classmethod
    def from_sheet(cls, sheet: Scoresheet) -> Game:
        """Before the sheet's next deal."""
        return cls(sheet, Phase.DEALING, None, (), ((),) * sheet.players)

    @property
    def round(self) -> Round | None:
        """The trick play in progress or just finished."""
        return last if self.phases and type(last := self.phases[-1]) is Round else None

    @property
    def domino(self) -> Domino | None:
        """The one in progress or just finished."""
        return last if self.phases and type(last := self.phases[-1]) is Domino else None

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.turn is None else self.phases[-1].legal_actions

    @property
    def score_due(self) -> RoundScore | None:
        """The round's score, from when its last phase ends until ``with_score`` has entered it."""
        if self.turn is None or not self.phases[-1].is_over:
            return None
        score = RoundScore((0,) * self.players)
        for phase in reversed(self.phases):
            score = phase.settle(score)
        return score

    def deal(self, *, rng: Random | None = None, hands: Iterable[Iterable[Card]] | None = None) -> Game:
        """Deals the next round: these hands, or else by default from the system's secure random source."""
        if self.phase is not Phase.DEALING:
            raise self._out_of_phase(Choice)
        deck = self.sheet.rules.deck(self.players)
        if hands is None:
            return self.with_deal(shuffled_hands(deck, self.players, rng or SystemRandom()))
        if len(given := list(hands)) != self.players:
            raise InputError("hand-count", count=len(given), expected=self.players)
        return self.with_deal(checked_hands(deck, given))

    def apply(self, action: Action) -> Game:
        """The game after this action; raises ``IllegalMoveError``."""
        after = self.with_action(self.check(action), action)
        return (
            after.with_score(chosen.choice, score) if (score := after.score_due) and (chosen := after.chosen) else after
        )

    def parse(self, notation: str) -> Action:
        """As an action of the present phase, legal or not."""
        if self.turn is None:
            raise self._out_of_phase(Choice)
        return self.phases[-1].parse(notation)

    def check(self, action: Action) -> int:
        """The seat whose action this is; raises ``IllegalMoveError``."""
        if self.turn is not None and isinstance(action, self.phases[-1].action_types):
            self.phases[-1].check(action)
            return self.turn
        if not any(isinstance(action, kind.action_types) for kind in PHASES):
            raise not_a_move(action)
        raise self._out_of_phase(type(action))

    def with_deal(self, hands: tuple[Hand, ...]) -> Game:
        return _going_on(self.sheet, (), hands)

    def with_action(self, seat: int, action: Action) -> Game:
        current = self.phases[-1].apply(seat, action)
        phases = (*self.phases[:-1], current)
        if current.is_over:
            return _going_on(self.sheet, phases, self.dealt)
        return Game(self.sheet, self.phase, current.turn, phases, self.dealt)

    def with_score(self, choice: Choice, score: RoundScore) -> Game:
        sheet = self.sheet.with_round(choice, score)
        return Game(sheet, Phase.OVER if sheet.is_over else Phase.DEALING, None, self.phases, self.dealt)

    def view(self, seat: int | None) -> GameView:
        """What a seat may see; ``None`` for a spectator."""
        hands = self.phases[-1].cards_held(self.dealt) if self.phases else self.dealt
        phases = tuple([phase.view(seat) for phase in self.phases])
        return GameView(self.sheet, self.phase, self.turn, phases, seat, visible_hand(hands, seat))

    def _out_of_phase(self, action_type: type) -> IllegalMoveError:
        codes = {Phase.DEALING: "round-over", Phase.OVER: "game-over", Phase.CHOOSING: "choose-first"}
        is_late_choice = issubclass(action_type, Choice) and self.phase in (Phase.PLAYING, Phase.DOMINO)
        return IllegalMoveError(codes.get(self.phase, "already-chosen" if is_late_choice else "not-now"))


def _going_on(sheet: Scoresheet, ended: tuple[PhaseState, ...], dealt: tuple[Hand, ...]) -> Game:
    """In the round's next phase. If it has no more, the game stays in the last until its score is entered."""
    phases = ended
    for kind in PHASES[PHASES.index(type(ended[-1])) + 1 if ended else 0 :]:
        if phases and (phases[-1].ends_round or not phases[-1].is_over):
            break
        if following := kind.begin(sheet, dealt, phases):
            phases = (*phases, following)
    return Game(sheet, phases[-1].phase, phases[-1].turn, phases, dealt)

"""The update for one card played in mid-round. Nearly every move is this one, so it is built with the least work."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from barbu.narration.phases import tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.view import TurnInfo, View
from barbu.table.events import CardPlayed
from barbu.table.state import NOBODY, TableState
from barbu.views import sections
from barbu.views.updates import Content, Step


class CardNews:
    """Equal to ``UpdateBuilder.news``: a spectator's update, amended for the mover and for the next to act."""

    __slots__ = ("_concerned", "_event", "_names", "_public", "_round", "_seconds", "_state")

    def __init__(self, step: Step, seconds: float | None) -> None:
        event, state, self._names = step
        assert type(event) is CardPlayed
        assert state.game
        assert state.game.round
        self._event, self._state, self._round, self._seconds = event, state, state.game.round, seconds
        seats, turn = state.room.seats, self._round.turn
        self._concerned = {seats[event.seat].player: event.seat, seats[turn].player: turn}
        self._public: dict[Voice, Content] = {}

    @staticmethod
    def can_tell(before: TableState, steps: Sequence[Step]) -> bool:
        """A card also ends any vote, and at a practice table the guide may speak of it."""
        return (
            len(steps) == 1 and type(steps[0].event) is CardPlayed and not (before.room.votes or before.room.practice)
        )

    def __call__(self, player: str, voice: Voice) -> Content:
        content = self._public.get(voice) or self._for_spectators(voice)
        if player not in self._concerned:
            return content
        seat, (lines, view) = self._concerned[player], content
        own, moved = self._round.view(seat), seat == self._event.seat
        if moved:
            view = replace(view, hand=sections.held(voice, own))
        if moved or not own.trick:
            lines = tricks.card_played(voice, self._names, own, self._event)
        if seat == own.turn:
            assert isinstance(view.turn, TurnInfo)
            text, (legal, restriction) = tricks.whose_card(voice, self._names, own), sections.playable(voice, own)
            view = replace(view, turn=replace(view.turn, text=text, legal=legal, restriction=restriction))
            if not self._state.room.seats[seat].stand_in:
                lines = [*lines, tricks.your_card(voice, own)]
        return lines, view

    def _for_spectators(self, voice: Voice) -> Content:
        state, names, current = self._state, self._names, self._round.view(None)
        cards, on_table, winning_text, winner = sections.trick(voice, names, current)
        text = tricks.whose_card(voice, names, current)
        turn = TurnInfo(
            "playing", state.step, current.turn, text, on_table, winning_text, cards, winner, seconds=self._seconds
        )
        tally = UNSET if cards else sections.tally(Scene(state.view(NOBODY), voice, names, {}))
        lines = tricks.card_played(voice, names, current, self._event)
        content = self._public[voice] = (lines, View(turn=turn, tally=tally))
        return content

"""The update for one card played in mid-round. Nearly every move is this one, so it is built with the least work."""

from collections.abc import Collection

from msgspec.structs import replace

from barbu.host import sections
from barbu.host.bulletin import NOBODY, Bulletin, Content
from barbu.narration import answers, play_by_play
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.view import TurnInfo
from barbu.rules import Round
from barbu.table.events import CardPlayed
from barbu.table.state import Room


class CardNews:
    """Equal to ``Bulletin.news``: a spectator's update, amended for the mover and for the next to act."""

    __slots__ = ("_bulletin", "_changed", "_concerned", "_event", "_public", "_round")

    def __init__(self, bulletin: Bulletin, room: Room, after: Round, event: CardPlayed, changed: Collection[str]):
        self._bulletin, self._round, self._event, self._changed = bulletin, after, event, changed
        self._concerned = {room.seats[event.seat].player: event.seat, room.seats[after.turn].player: after.turn}
        self._public: dict[Voice, tuple[Scene, Content]] = {}

    def __call__(self, player: str, voice: Voice) -> Content:
        public, content = self._public.get(voice) or self._for_spectators(voice)
        if player not in self._concerned:
            return content
        seat, (lines, view) = self._concerned[player], content
        own = self._round.view(seat)
        scene = Scene(replace(public.view, player=player, seat=seat), voice, public.names, public.people)
        if seat == self._event.seat:
            view = replace(view, hand=sections.held(voice, own))
        if seat == self._event.seat or not own.trick:
            lines = play_by_play.card_played(scene, own, self._event)
        if seat == own.turn:
            assert isinstance(view.turn, TurnInfo)
            legal, restriction = sections.playable(voice, own)
            turn = replace(view.turn, text=answers.whose_turn(scene), legal=legal, restriction=restriction)
            lines, view = lines + play_by_play.your_turn(scene), replace(view, turn=turn)
        return lines, view

    def _for_spectators(self, voice: Voice) -> tuple[Scene, Content]:
        scene = self._bulletin.scene(NOBODY, voice)
        assert scene.view.game
        assert scene.view.game.round
        lines = play_by_play.card_played(scene, scene.view.game.round, self._event)
        built = self._public[voice] = (scene, (lines, self._bulletin.view(scene, self._changed)))
        return built

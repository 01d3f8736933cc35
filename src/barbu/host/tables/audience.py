"""The people connected to one table, and all that is sent to them."""

import logging
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence

from barbu.host.client import Client, ReplyTo
from barbu.narration import talk
from barbu.narration.scene import Scene
from barbu.nicknames import alike, distinct, inline
from barbu.protocol.codec import encode
from barbu.protocol.lines import Kind, Line
from barbu.protocol.replies import Left, Update
from barbu.protocol.view import View
from barbu.store.people import Profile, Said
from barbu.table import events as ev
from barbu.table.apply import Transition
from barbu.table.state import Seat
from barbu.views.table import Roster
from barbu.views.updates import Compose, Content

CHAT_ON_ARRIVAL = 20
_SPEAKERS_REMEMBERED = 20
_NO_CHANGE = View()

logger = logging.getLogger(__name__)

Telling = Callable[[Scene], list[Line]]


class Audience:
    def __init__(self, profiles: dict[str, Profile], chat: Iterable[Said], *, marks_guests: bool) -> None:
        self.clients: list[Client] = []
        self.present: dict[str, int] = {}
        """How many connections each person has, in order of arrival."""
        self.profiles = profiles
        self.given_names = {player: profile.name for player, profile in profiles.items()}
        """By player id, in the order in which they took them."""
        self._avatars = {player: profile.avatar for player, profile in profiles.items()}
        self._marks_guests = marks_guests
        self._guests = {player for player, profile in profiles.items() if marks_guests and not profile.has_account}
        self._chat = deque(enumerate(chat, 1), CHAT_ON_ARRIVAL)
        self._latest_chat = len(self._chat)
        self._speakers = deque((said.player for _, said in self._chat), _SPEAKERS_REMEMBERED)
        self._last_heard: dict[str, int] = {}
        self._named: tuple[Sequence[Seat] | None, tuple[str, ...], dict[str, str]] = (None, (), {})

    def roster(self, seats: Sequence[Seat]) -> Roster:
        return Roster(self._names_of, self._shown(seats)[1], self.present, self._avatars, self._speakers, self._guests)

    def _names_of(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        return self._shown(seats)[0]

    def _shown(self, seats: Sequence[Seat]) -> tuple[tuple[str, ...], dict[str, str]]:
        """The seats' names and everybody's.

        Of two alike, an account's stays plain, even in its owner's absence; or else a player's, or the older one.
        """
        if self._named[0] is not seats:
            seated, given = [seat.player for seat in seats if seat.player], self.given_names
            wanted: dict[object, str] = {
                player: name for player, name in given.items() if self.profiles[player].has_account
            }
            for player, name in given.items():
                if self.profiles[player].is_namesake and not any(alike(name, other) for other in wanted.values()):
                    wanted["owner of", name] = name
            wanted |= {player: name for player, name in given.items() if player in seated}
            wanted |= {seat.player or index: seat.bot_name or "?" for index, seat in enumerate(seats)}
            wanted.update(given.items())
            shown = dict(zip(wanted, distinct(map(inline, wanted.values())), strict=True))
            names = tuple(shown[seat.player or index] for index, seat in enumerate(seats))
            self._named = (seats, names, {player: shown[player] for player in given})
        return self._named[1:]

    def introduce(self, player: str, profile: Profile) -> None:
        if self.profiles.get(player) != profile:
            self._named = (None, (), {})
        self.profiles[player], self._avatars[player] = profile, profile.avatar
        (self._guests.add if self._marks_guests and not profile.has_account else self._guests.discard)(player)
        if self.given_names.get(player) != profile.name:
            self.given_names.pop(player, None)
            self.given_names[player] = profile.name

    def add(self, client: Client) -> None:
        self.clients.append(client)
        self.present[client.player] = self.present.get(client.player, 0) + 1

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self.present[client.player] -= 1
        if not self.present[client.player]:
            del self.present[client.player]
            self._last_heard[client.player] = self._latest_chat

    def note_speaker(self, player: str) -> None:
        if player in self._speakers:
            self._speakers.remove(player)
        self._speakers.append(player)

    def note_chat(self, said: Said) -> None:
        self._latest_chat += 1
        self._chat.append((self._latest_chat, said))

    def forget_chat(self) -> None:
        self._chat.clear()

    @property
    def has_chat(self) -> bool:
        return bool(self._chat)

    def missed_chat(self, scene: Scene, blocked: Collection[str], *, reconnecting: bool) -> list[Line]:
        since = self._last_heard.get(scene.view.player, self._latest_chat) if reconnecting else 0
        missed = (said for number, said in self._chat if number > since and said.player not in blocked)
        return [line for said in missed for line in talk.chat(scene, *said)]

    def publish(
        self,
        seq: int,
        compose: Compose,
        *,
        reply_to: ReplyTo | None = None,
        to: Iterable[Client] | None = None,
        whole: bool = False,
    ) -> None:
        latest: Content | None = None
        frame = b""
        for client in tuple(self.clients if to is None else to):
            re = reply_to.id_for(client) if reply_to else None
            try:
                lines, view = content = compose(client.player, client.voice)
            except Exception:
                # The move is saved. This client must not stay behind, nor keep it from the others.
                logger.exception("An update could not be built")
                client.peer.hang_up()
                continue
            if re is not None:
                client.peer.send(encode(Update(seq, lines, view, whole, re=re)))
            elif lines or view != _NO_CHANGE:
                # Onlookers are given the very same content, which is encoded once.
                if content is not latest:
                    latest, frame = content, encode(Update(seq, lines, view, whole))
                client.peer.send(frame)

    def see_off(self, transitions: Iterable[Transition], reply_to: ReplyTo | None) -> None:
        """Dismisses those whom these events take from the table."""
        for event, _ in transitions:
            match event:
                case ev.Departed() if event.reason != "watching":
                    theirs = [client for client in self.clients if client.player == event.player]
                    self.dismiss(theirs, event.reason, f"departs-{event.reason}-you", reply_to)
                case ev.HoldChanged(hold="adjourned"):
                    self.dismiss(self.clients, "adjourned", "game-adjourned", reply_to)
                case ev.Closed():
                    self.dismiss(self.clients, "closed", "error-table-closed", reply_to)

    def dismiss(self, clients: Iterable[Client], reason: str, key: str, reply_to: ReplyTo | None = None) -> None:
        for client in tuple(clients):
            self.remove(client)
            client.tell(Left(reason, client.voice(key), re=reply_to.id_for(client) if reply_to else None))


def notice(kind: Kind, key: str, **arguments: object) -> Telling:
    return lambda scene: [Line(kind, scene.voice(key, **arguments))]


def news_of(player: str, key: str) -> Telling:
    """About somebody, for everybody else. A muted spectator's name could be a message, so their news is muted too."""

    def telling(scene: Scene) -> list[Line]:
        room, listener = scene.view.room, scene.view.player
        unheard = listener == player or (room.seat_of(player) is None and not room.hears(listener, player))
        return [] if unheard else [Line(Kind.TABLE, scene.about_person(key, player))]

    return telling

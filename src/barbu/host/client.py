"""One connection of one person."""

from typing import NamedTuple, Protocol

from barbu.narration.voice import Voice
from barbu.protocol.codec import encode
from barbu.protocol.replies import ServerMessage
from barbu.store.people import Profile


class Peer(Protocol):
    """The far end. Neither method waits for it or fails: a peer that cannot keep up is cut off."""

    def send(self, frame: bytes) -> None: ...

    def hang_up(self) -> None:
        """Ends the connection. A client then comes back by itself."""


class Client:
    __slots__ = ("peer", "player", "profile", "voice")

    def __init__(self, peer: Peer, player: str, profile: Profile, voice: Voice) -> None:
        self.peer = peer
        self.player = player
        self.profile = profile
        self.voice = voice

    @property
    def name(self) -> str:
        return self.profile.name

    def tell(self, message: ServerMessage) -> None:
        self.peer.send(encode(message))


class ReplyTo(NamedTuple):
    """The request that a message answers."""

    client: Client
    id: int | None

    def send(self, reply: ServerMessage) -> None:
        reply.re = self.id
        self.client.tell(reply)

    def id_for(self, client: Client) -> int | None:
        return self.id if client is self.client else None

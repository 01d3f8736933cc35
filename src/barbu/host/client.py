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
    __slots__ = (
        "digest",
        "is_changing",
        "is_dismissed",
        "peer",
        "player",
        "profile",
        "utc_offset",
        "voice",
        "wants_news",
    )

    def __init__(
        self, peer: Peer, player: str, profile: Profile, voice: Voice, digest: str = "", *, wants_news: bool = False
    ) -> None:
        self.digest = digest
        """Of its token, if it came with one."""
        self.wants_news = wants_news
        self.utc_offset = 0
        """Of its clock, in minutes."""
        self.is_dismissed = False
        self.is_changing = False
        """Its identity is being changed, and it will be dismissed once it has the answer."""
        self.peer = peer
        self.player = player
        self.profile = profile
        self.voice = voice

    @property
    def name(self) -> str:
        return self.profile.name

    def tell(self, message: ServerMessage) -> None:
        self.peer.send(encode(message))

    def dismiss(self) -> None:
        """Hangs up, and sees to it that requests already on their way are refused."""
        self.is_dismissed = True
        self.peer.hang_up()


class ReplyTo(NamedTuple):
    """The request that a message answers."""

    client: Client
    id: int | None

    def send(self, reply: ServerMessage) -> None:
        reply.re = self.id
        self.client.tell(reply)

    def id_for(self, client: Client) -> int | None:
        return self.id if client is self.client else None

"""One connection of one person."""

from typing import Protocol

from barbu.narration.voice import Voice
from barbu.protocol.codec import encode
from barbu.protocol.replies import ServerMessage


class Peer(Protocol):
    """The far end. Neither method waits for it or fails: a peer that cannot keep up is cut off."""

    def send(self, frame: bytes) -> None: ...

    def hang_up(self) -> None:
        """Ends the connection. A client then comes back by itself."""


class Client:
    __slots__ = ("name", "peer", "player", "voice")

    def __init__(self, peer: Peer, player: str, name: str, voice: Voice) -> None:
        self.peer = peer
        self.player = player
        self.name = name
        self.voice = voice

    def tell(self, message: ServerMessage) -> None:
        self.peer.send(encode(message))

"""What people say to each other, as it reaches one listener. Nothing comes from somebody who is muted."""

from barbu.narration.scene import Scene
from barbu.protocol.lines import Kind, Line


def chat(scene: Scene, speaker: str, text: str) -> list[Line]:
    return _heard(scene, Kind.CHAT, speaker, scene.voice("chat", name=scene.name_of(speaker), text=text))


def reaction(scene: Scene, speaker: str, name: str) -> list[Line]:
    said = scene.voice("reacts", name=scene.name_of(speaker), reaction=scene.voice(f"reaction-{name}"))
    return _heard(scene, Kind.REACTION, speaker, said, reaction=name)


def renaming(scene: Scene, speaker: str, former: str) -> list[Line]:
    return _heard(scene, Kind.TABLE, speaker, scene.voice("renamed", former=former, name=scene.name_of(speaker)))


def _heard(scene: Scene, kind: Kind, speaker: str, text: str, *, reaction: str | None = None) -> list[Line]:
    room = scene.view.room
    if not room.hears(scene.view.player, speaker):
        return []
    return [Line(kind, text, room.seat_of(speaker), player=speaker, reaction=reaction)]

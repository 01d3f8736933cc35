"""What the first-game guide says at a lesson's table. At any other table it says nothing."""

from barbu.narration.lines import Line
from barbu.narration.scene import Scene
from barbu.table import events as ev


def introduction(scene: Scene) -> list[Line]:
    return []


def prompt(scene: Scene) -> list[Line]:
    return []


def comment(scene: Scene, event: ev.Event) -> list[Line]:
    return []

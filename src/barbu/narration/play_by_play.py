"""The events of a game, as they are told to one listener."""

from barbu.coach import guide
from barbu.narration import answers
from barbu.narration.names import contract_name
from barbu.narration.phases import tricks
from barbu.narration.scene import Scene
from barbu.protocol.lines import Kind, Line
from barbu.rules import GameView, RoundView
from barbu.table import events as ev


def dealt(scene: Scene, game: GameView) -> list[Line]:
    text = answers.heading(scene, game)
    if game.chooser != game.seat:
        text = f"{text} {scene.voice('turn-choose', name=scene.names[game.chooser])}"
    return [Line(Kind.DEAL, text, game.chooser)]


def contract_chosen(scene: Scene, current: RoundView, event: ev.ContractChosen) -> list[Line]:
    name = contract_name(scene.voice, current.contract, current.players)
    chosen = scene.about_seat(f"{tricks.MOVED_FOR.get(event.by, '')}chooses", event.seat, contract=name)
    return [Line(Kind.CONTRACT, " ".join([chosen, *answers.contract_details(scene.voice, current)]), event.seat)]


def round_scored(scene: Scene, game: GameView, current: RoundView) -> list[Line]:
    voice, result = scene.voice, game.results[-1]
    sentences = []
    if len(current.tricks) < len(current.terms.trick_points):
        sentences.append(voice("no-points-left"))
    if (slam := result.slam_seat) is not None:
        sentences.append(scene.about_seat("slam", slam))
    name = contract_name(voice, result.contract, game.players)
    sentences.append(voice("round-result", contract=name, scores=scene.figures(result.scores)))
    own = None if game.seat is None else result.scores[game.seat]
    lines = [Line(Kind.RESULT, " ".join(sentences), points=own)]
    if scene.view.room.practice:
        return [*lines, Line(Kind.END, voice("practice-over"))]
    lines.append(Line(Kind.TOTALS, answers.totals(scene, game)))
    return lines + _ending(scene, game) if game.is_over else lines


def your_turn(scene: Scene) -> list[Line]:
    game, seat = scene.view.game, scene.view.seat
    if game is None or seat is None or game.turn != seat:
        return []
    if scene.view.room.hold or scene.view.room.seats[seat].stand_in:
        return []
    voice = scene.voice
    line = tricks.your_card(voice, game.round) if game.round else Line(Kind.TURN, voice("turn-choose-you"), seat)
    return [line, *guide.prompt(scene)]


def _ending(scene: Scene, game: GameView) -> list[Line]:
    voice = scene.voice
    places = [
        Line(Kind.RANKING, voice("place", place=place, name=scene.names[seat], points=total), seat, points=total)
        for place, seat, total in game.ranking
    ]
    series = [Line(Kind.TABLE, text) for text in [answers.series(scene)] if text]
    return [Line(Kind.END, answers.verdict(scene, game)), *places, *series]

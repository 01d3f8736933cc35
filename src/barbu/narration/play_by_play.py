"""The events of a game, as they are told to one listener."""

from barbu.narration import answers
from barbu.narration.contract_names import contract_name
from barbu.narration.phases import WORDS
from barbu.narration.scene import Scene
from barbu.narration.working import working
from barbu.protocol.lines import Kind, Line
from barbu.rules import GameView, Phase


def dealt(scene: Scene, game: GameView) -> list[Line]:
    text = answers.heading(scene, game)
    if game.phase is Phase.CHOOSING and game.sheet.chooser != game.seat:
        text = f"{text} {scene.voice('turn-choose', name=scene.names[game.sheet.chooser])}"
    begun = [line for phase in game.phases for line in WORDS[phase.phase].opened(scene, game)]
    return [Line(Kind.DEAL, text, game.sheet.chooser), *begun]


def round_scored(scene: Scene, game: GameView) -> list[Line]:
    voice, result, played = scene.voice, game.results[-1], game.round
    sentences = []
    if played and len(played.tricks) < len(played.terms.trick_points):
        sentences.append(voice("no-points-left"))
    entry = game.sheet.entries[-1]
    if (slam := entry.score.slam) is not None:
        sentences.append(scene.about_seat("slam", slam))
    # Each pair's settlement would take too long to hear now. The sheet has it.
    steps = working(voice, scene.names, result.chooser, entry)
    sentences += steps[:1] if entry.score.doubles else steps
    name = contract_name(voice, result.contract, game.players)
    sentences.append(voice("round-result", contract=name, scores=scene.figures(result.scores)))
    own = None if game.seat is None else result.scores[game.seat]
    lines = [Line(Kind.RESULT, " ".join(sentences), points=own)]
    if not scene.view.room.policy.counts:
        return [*lines, Line(Kind.END, voice("practice-over"))]
    lines.append(Line(Kind.TOTALS, answers.totals(scene, game)))
    return lines + _ending(scene, game) if game.is_over else lines


def your_turn(scene: Scene) -> list[Line]:
    game, seat = scene.view.game, scene.view.seat
    if game is None or seat is None or not scene.view.is_to_act or scene.view.room.seats[seat].stand_in:
        return []
    return [Line(Kind.TURN, WORDS[game.phase].your_turn(scene, game), seat)]


def _ending(scene: Scene, game: GameView) -> list[Line]:
    voice = scene.voice
    places = [
        Line(Kind.RANKING, voice("place", place=place, name=scene.names[seat], points=total), seat, points=total)
        for place, seat, total in game.sheet.ranking
    ]
    series = [Line(Kind.TABLE, text) for text in [answers.series(scene)] if text]
    return [Line(Kind.END, answers.verdict(scene, game)), *places, *series]

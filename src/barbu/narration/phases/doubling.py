"""Doubles and redoubles in words."""

from collections.abc import Iterator, Sequence

from barbu.narration.parsing import words_for
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import Double, Doubling, GameView, Word
from barbu.table.events import Acted

# With more calls than four players have, the rarer ones go behind one entry.
_LONGEST_LIST = 8
_MOST_NAMES = 3


def opened(scene: Scene, game: GameView) -> list[Line]:
    return []


def acted(scene: Scene, game: GameView, event: Acted) -> list[Line]:
    assert game.doubling is not None
    sentences = [*scene.moved_for(event.seat, event.by), *_told(scene, game.doubling, *game.doubling.calls[-1])]
    return [Line(Kind.CALL, " ".join(sentences), event.seat)]


def whose_turn(scene: Scene, seat: int) -> str:
    game = scene.view.game
    return your_turn(scene, game) if game and seat == game.seat else scene.about_seat("turn-call", seat)


def your_turn(scene: Scene, game: GameView) -> str:
    doubling = game.doubling
    assert doubling is not None
    chooser = doubling.at_stake.chooser
    if doubling.is_owed:
        return scene.voice("turn-must-double", name=scene.names[chooser])
    return scene.voice("turn-redouble-you" if doubling.turn == chooser else "turn-call-you")


def prompt(scene: Scene, game: GameView) -> Prompt:
    voice, doubling = scene.voice, game.doubling
    assert doubling is not None
    legal, chooser = doubling.legal_actions, doubling.at_stake.chooser
    is_long = len(legal) > _LONGEST_LIST
    calls = [call for call in legal if not is_long or not isinstance(call, Double) or _is_usual(doubling, call)]
    # The chooser is the usual one to double, and so comes first.
    calls.sort(
        key=lambda call: (len(call.seats), chooser not in call.seats) if isinstance(call, Double) else (0, False)
    )
    options = [_option(scene, doubling, call) for call in calls]
    if is_long:
        owed = (chooser,) if doubling.is_owed else ()
        others = [seat for seat in doubling.targets(doubling.turn) if seat not in owed]
        options.append(PromptOption(voice("call-several"), then=_one_by_one(scene, doubling, owed, others)))
    is_free = not doubling.is_owed and doubling.turn != chooser
    question = voice("prompt-call", name=scene.names[chooser]) if is_free else your_turn(scene, game)
    return Prompt(question, voice("prompt-calls"), tuple(options))


def so_far(scene: Scene, game: GameView) -> str:
    """The answer to B."""
    sentences = []
    if doubling := game.doubling:
        sentences = [
            each
            for seat, call in doubling.calls
            if call is not Word.PASS
            for each in _told(scene, doubling, seat, call)
        ]
    return " ".join([*(sentences or [scene.voice("no-doubles")]), *_debts(scene, game)])


def badges(scene: Scene, doubling: Doubling) -> list[str]:
    """Each seat's call."""
    calls = {seat: call_name(scene.voice, scene.names, doubling, seat, call) for seat, call in doubling.calls}
    return [calls.get(seat, "") for seat in range(doubling.sheet.players)]


def _split(doubling: Doubling, seat: int, call: Double) -> Iterator[tuple[str, list[int]]]:
    """Those whom the call doubles, then those whom it redoubles."""
    earlier = doubling.doubles[: next((n for n, each in enumerate(doubling.doubles) if each.by == seat), None)]
    for verb, is_back in (("double", False), ("redouble", True)):
        if named := [other for other in call.seats if ((other, seat) in earlier) is is_back]:
            yield verb, named


def _names(scene: Scene, seats: Sequence[int]) -> str:
    return scene.voice.listing(scene.names[seat] for seat in seats)


def _told(scene: Scene, doubling: Doubling, seat: int, call: Word | Double) -> list[str]:
    if not isinstance(call, Double):
        return [scene.about_seat("passes", seat)]
    return [
        scene.voice(f"{verb}s-only-you", name=scene.names[seat])
        if named == [scene.view.seat]
        else scene.about_seat(f"{verb}s", seat, names=_names(scene, named))
        for verb, named in _split(doubling, seat, call)
    ]


def _debts(scene: Scene, game: GameView) -> list[str]:
    """What the listener still owes, this round's call included."""
    if (own := game.seat) is None:
        return []
    owed = {seat: game.sheet.doubles_owed(own, seat) for seat in range(game.players)}
    if game.turn is not None and game.doubling and (own, game.sheet.chooser) in game.doubling.doubles:
        owed[game.sheet.chooser] -= 1
    debts = [
        scene.voice("doubles-owed-to", name=scene.names[seat], count=count) for seat, count in owed.items() if count > 0
    ]
    return [scene.voice("doubles-owed", debts=scene.voice.listing(debts))] if debts else []


def _set_phrase(doubling: Doubling, seat: int, call: Double) -> str | None:
    """Players say "maximum" for all whom they may name, and "family" for all but the chooser."""
    targets, chooser = doubling.targets(seat), doubling.at_stake.chooser
    if len(call.seats) > 1 and call.seats == targets:
        return "maximum"
    return (
        "family" if len(call.seats) > 1 and call.seats == tuple(each for each in targets if each != chooser) else None
    )


def _is_usual(doubling: Doubling, call: Double) -> bool:
    return len(call.seats) == 1 or _set_phrase(doubling, doubling.turn, call) is not None


def call_name(voice: Voice, names: Sequence[str], doubling: Doubling, seat: int, call: Word | Double) -> str:
    if not isinstance(call, Double):
        return voice("call-pass")
    if phrase := _set_phrase(doubling, seat, call):
        return voice(f"call-{phrase}")
    split = _split(doubling, seat, call)
    return voice.series(
        voice(f"call-{verb}", names=voice.listing(names[each] for each in named)) for verb, named in split
    )


def _option(scene: Scene, doubling: Doubling, call: Word | Double, label: str = "") -> PromptOption:
    voice, seat = scene.voice, doubling.turn
    label = label or call_name(scene.voice, scene.names, doubling, seat, call)
    if not isinstance(call, Double):
        return PromptOption(
            label, call, description=voice("call-pass-about"), words=tuple(words_for(voice, "call-pass"))
        )
    names, phrase = _names(scene, call.seats), _set_phrase(doubling, seat, call)
    verbs = [*words_for(voice, "double"), "double", "redouble"]
    words = [f"{verb} {names}" for verb in dict.fromkeys(verbs)] + ([phrase] if phrase else [])
    if len(doubling.targets(seat)) == 1:
        words += dict.fromkeys(verbs)
    return PromptOption(
        label,
        str(call),
        detail=names if phrase and len(call.seats) <= _MOST_NAMES else "",
        description=voice("call-double-about", names=names),
        words=tuple(words),
    )


def _one_by_one(scene: Scene, doubling: Doubling, named: tuple[int, ...], left: Sequence[int]) -> Prompt:
    """A yes or a no for each player in turn."""
    voice, (seat, *rest) = scene.voice, left

    def answer(label: str, seats: tuple[int, ...]) -> PromptOption:
        if rest:
            return PromptOption(label, then=_one_by_one(scene, doubling, seats, rest))
        if not seats:
            return PromptOption(label, Word.PASS)
        return PromptOption(
            label, str(Double(tuple(sorted(seats)))), words=(f"{words_for(voice, 'double')[0]} {_names(scene, seats)}",)
        )

    options = answer(voice("call-no"), named), answer(voice("call-yes"), (*named, seat))
    question = voice("prompt-double-one", name=scene.names[seat])
    return Prompt(question, question, options)

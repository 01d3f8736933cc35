"""Plays a record through the rules, which checks it."""

from barbu.records.format import Record, RecordedRound
from barbu.rules import BarbuError, Card, Choice, Contract, Deal, Game, InputError, Phase, Suit


class RecordError(InputError):
    """A record that cannot be read, or that the rules could not have produced."""


def replay(record: Record) -> list[Game]:
    """The game as it stood at the end of each round."""
    try:
        lists = [[Contract.parse(notation) for notation in listed] for listed in record.lists]
        game = Game.start(lists, first_chooser=record.rounds[0].chooser if record.rounds else 0, slam=record.slam)
        if len(record.players) != game.players:
            raise InputError("player-names", count=len(record.players), expected=game.players)
    except BarbuError as error:
        raise RecordError("record-header", cause=error) from None
    games = []
    for number, recorded in enumerate(record.rounds, 1):
        game = _replay_round(game, recorded, number)
        games.append(game)
    if list(game.totals) != record.totals:
        raise RecordError("record-header", cause=InputError("wrong-totals", expected=game.totals))
    return games


def _replay_round(game: Game, recorded: RecordedRound, number: int) -> Game:
    try:
        game = game.apply(Deal(tuple(tuple(map(Card.parse, hand)) for hand in recorded.hands)))
        if recorded.chooser != game.chooser:
            raise InputError("wrong-chooser", expected=game.chooser)
        trump = Suit.parse(recorded.trump) if recorded.trump else None
        game = game.apply(Choice(Contract.parse(recorded.contract), trump))
    except BarbuError as error:
        raise RecordError("record-round", round=number, cause=error) from None
    for play, notation in enumerate(recorded.plays, 1):
        try:
            game = game.apply(Card.parse(notation))
        except BarbuError as error:
            raise RecordError("record-play", round=number, play=play, cause=error) from None
    if game.phase is Phase.PLAYING:
        raise RecordError("record-play", round=number, play=len(recorded.plays) + 1, cause=InputError("play-missing"))
    if list(scores := game.results[-1].scores) != recorded.scores:
        raise RecordError("record-round", round=number, cause=InputError("wrong-scores", expected=scores))
    return game

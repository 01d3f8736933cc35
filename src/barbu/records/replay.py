"""Plays a record through the rules, which checks it."""

from barbu.records.format import Record, RecordedRound
from barbu.rules import BarbuError, Card, Choice, Contract, Deal, Game, InputError, Phase, Suit

# The rules word these to the player who tried the card; a record's reader is told whose card it was.
_FOULS = ("not-in-hand", "must-follow", "lead-banned")


class RecordError(InputError):
    """A record that cannot be read, or that the rules could not have produced."""


def placed(cause: BarbuError, number: int | None = None, play: int | None = None) -> RecordError:
    """``cause``, with the round and the play at which it was met."""
    if number is None:
        return RecordError("record-header", cause=cause)
    if play is None:
        return RecordError("record-round", round=number, cause=cause)
    return RecordError("record-play", round=number, play=play, cause=cause)


def opening(record: Record) -> Game:
    """The game before its first deal."""
    try:
        lists = [[Contract.parse(notation) for notation in listed] for listed in record.lists]
        chooser = record.rounds[0].chooser if record.rounds else 0
        game = Game.start(lists, first_chooser=chooser if chooser in range(len(lists)) else 0, slam=record.slam)
        if len(record.players) != game.players:
            raise InputError("player-names", count=len(record.players), expected=game.players)
    except BarbuError as error:
        raise placed(error) from None
    return game


def replay(record: Record) -> list[Game]:
    """The game as it stood at the end of each round."""
    game, games = opening(record), []
    for number, recorded in enumerate(record.rounds, 1):
        game = _replay_round(game, recorded, number, record.players)
        games.append(game)
    if list(game.totals) != record.totals:
        raise placed(InputError("wrong-totals", expected=game.totals))
    return games


def _replay_round(game: Game, recorded: RecordedRound, number: int, names: list[str]) -> Game:
    try:
        game = game.apply(Deal(tuple(tuple(map(Card.parse, hand)) for hand in recorded.hands)))
        if recorded.chooser not in range(game.players):
            raise InputError("chooser-range", last=game.players - 1)
        if recorded.chooser != game.chooser:
            raise InputError("wrong-chooser", expected=game.chooser, name=names[game.chooser])
        trump = Suit.parse(recorded.trump) if recorded.trump else None
        game = game.apply(Choice(Contract.parse(recorded.contract), trump))
    except BarbuError as error:
        raise placed(error, number) from None
    for play, notation in enumerate(recorded.plays, 1):
        try:
            game = game.apply(Card.parse(notation))
        except BarbuError as error:
            if error.code in _FOULS and game.turn is not None:
                details = {**error.details, "card": Card.parse(notation), "name": names[game.turn]}
                raise placed(InputError(f"record-{error.code}", **details), number, play) from None
            raise placed(error, number, play) from None
    if game.phase is Phase.PLAYING:
        raise placed(InputError("play-missing"), number, len(recorded.plays) + 1)
    if list(scores := game.results[-1].scores) != recorded.scores:
        raise placed(InputError("wrong-scores", expected=scores), number)
    return game

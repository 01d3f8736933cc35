"""Plays a record through the rules, which checks it."""

from collections.abc import Sequence

from barbu.records.format import Record, RecordV1, RoundV1, RoundV2
from barbu.records.played import PlayedGame, Recorder
from barbu.rules import PRESETS, BarbuError, Card, Choice, Contract, Game, InputError, Ruleset, Suit

# The rules word these to the player who tried the card; a record's reader is told whose card it was.
_FOULS = ("not-in-hand", "must-follow", "lead-banned", "must-trump", "must-overtrump", "must-shed", "does-not-fit")


class RecordError(InputError):
    """A record that cannot be read, or that the rules could not have produced."""


def placed(cause: BarbuError, number: int | None = None, play: int | None = None) -> RecordError:
    """``cause``, with the round and the play at which it was met."""
    if number is None:
        return RecordError("record-header", cause=cause)
    if play is None:
        return RecordError("record-round", round=number, cause=cause)
    return RecordError("record-play", round=number, play=play, cause=cause)


def replay(record: Record, names: Sequence[str]) -> PlayedGame:
    recorder = Recorder(_opening(record))
    rounds: Sequence[RoundV1 | RoundV2] = record.rounds
    for number, recorded in enumerate(rounds, 1):
        _replay_round(recorder, recorded, number, names)
    if list(recorder.game.totals) != record.totals:
        raise placed(InputError("wrong-totals", expected=recorder.game.totals))
    return recorder.played(names)


def _opening(record: Record) -> Game:
    try:
        rules = _rules(record)
        chooser, players = record.rounds[0].chooser if record.rounds else 0, len(record.players)
        return Game.of(rules, players=players, first_chooser=chooser if chooser in range(players) else 0)
    except BarbuError as error:
        raise placed(error) from None


def _rules(record: Record) -> Ruleset:
    if isinstance(record, RecordV1):
        rules = Game.start((map(Contract.parse, listed) for listed in record.lists), slam=record.slam).rules
        if len(record.players) != len(rules.lists):
            raise InputError("player-names", count=len(record.players), expected=len(rules.lists))
        return rules
    rules, players = Ruleset.from_keys(record.rules), len(record.players)
    # A record names no preset, but one that matches gives the contracts the names that they were played under.
    presets = (Ruleset.example(name).with_slam(rules.settings.slam) for name in PRESETS)
    matching = (
        each for each in presets if players in rules.settings.players and each.keys(players) == rules.keys(players)
    )
    return next(matching, rules)


def _replay_round(recorder: Recorder, recorded: RoundV1 | RoundV2, number: int, names: Sequence[str]) -> None:
    try:
        recorder.deal(hands=[list(map(Card.parse, hand)) for hand in recorded.hands])
        chooser, contract = recorder.game.sheet.chooser, recorder.game.rules.contract(recorded.contract)
        if recorded.chooser not in range(len(names)):
            raise InputError("chooser-range", last=len(names) - 1)
        if recorded.chooser != chooser:
            raise InputError("wrong-chooser", expected=chooser, name=names[chooser])
        if isinstance(recorded, RoundV1):
            recorder.apply(Choice(contract, Suit.parse(recorded.trump) if recorded.trump else None))
    except BarbuError as error:
        raise placed(error, number) from None
    actions = [(None, card) for card in recorded.plays] if isinstance(recorded, RoundV1) else recorded.actions
    for play, (seat, notation) in enumerate(actions, 1):
        try:
            _replay_action(recorder, seat, notation, names)
        except BarbuError as error:
            raise placed(error, number, play) from None
    if recorder.game.turn is not None:
        raise placed(InputError("play-missing"), number, len(actions) + 1)
    result = recorder.game.results[-1]
    if result.contract != contract:
        raise placed(InputError("wrong-contract", expected=str(result.contract)), number)
    if list(result.scores) != recorded.scores:
        raise placed(InputError("wrong-scores", expected=result.scores), number)


def _replay_action(recorder: Recorder, seat: int | None, notation: str, names: Sequence[str]) -> None:
    action, turn = recorder.game.parse(notation), recorder.game.turn
    assert turn is not None
    if seat not in (None, turn):
        raise InputError("wrong-seat", expected=turn, name=names[turn])
    try:
        recorder.apply(action)
    except BarbuError as error:
        if error.code in _FOULS:
            raise InputError(f"record-{error.code}", **{**error.details, "card": action, "name": names[turn]}) from None
        raise

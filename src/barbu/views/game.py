"""The sections of a view that are about the game, built from what one person may see."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from barbu.narration import answers
from barbu.narration.contract_names import contract_name
from barbu.narration.contract_rules import contract_description
from barbu.narration.errors import explain
from barbu.narration.names import card_name
from barbu.narration.phases import WORDS, auction, domino, doubling, tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.narration.working import working
from barbu.protocol import view as wire
from barbu.rules import (
    CARDS,
    CLASSIC_RULES,
    Card,
    Contract,
    Family,
    Game,
    GameView,
    IllegalMoveError,
    Phase,
    Play,
    RoundView,
    Terms,
)
from barbu.rules.phases.choosing import offered
from barbu.rules.phases.tricks import Restriction
from barbu.rules.presets import USUAL_TABLE

_NOTATION = tuple(map(str, CARDS))
_PHASE_NAMES = {Phase.DEALING: "between", Phase.OVER: "finished"}


def phase_name(game: Game | GameView | None) -> str:
    return _PHASE_NAMES.get(game.phase, game.phase) if game else "setup"


def lists_left(scene: Scene) -> list[list[str]]:
    game, voice = scene.view.game, scene.voice
    if game is None:
        return []
    players = game.players
    return [[contract_name(voice, each, players) for each in game.contracts_left(seat)] for seat in range(players)]


def round_info(scene: Scene, left: list[list[str]]) -> wire.RoundInfo | None:
    game, voice = scene.view.game, scene.voice
    if game is None:
        return None
    chosen = game.chosen
    own_left, *others_left = answers.contracts_left(scene, left)
    return wire.RoundInfo(
        number=game.round_number,
        of=game.sheet.length,
        chooser=chosen.chooser if chosen else game.sheet.chooser,
        contract=contract_info(voice, chosen.contract, chosen.terms) if chosen else None,
        trump=chosen.trump if chosen else None,
        banned_suit=game.round.banned_suit if game.round else chosen.terms.banned_suit if chosen else None,
        slam=chosen.terms.slam if chosen else False,
        lists=left,
        rules=answers.current_contract(scene, game),
        contracts_left=own_left,
        others_left=others_left,
        shared_list=not game.rules.settings.schedule.is_for_each_player,
        calls_text=answers.calls(scene, game),
        calls=_calls(scene, game),
        stakes=game.stakes if game.doubling and game.doubling.doubles else (),
    )


def hand(scene: Scene) -> list[wire.HeldCard]:
    game, voice = scene.view.game, scene.voice
    if game is None:
        return []
    if (chosen := game.chosen) is None:
        return [_held(voice, card.index, None) for card in game.hand]
    held = [_held(voice, card.index, chosen.terms.sign * chosen.terms.card_points[card.index]) for card in game.hand]
    if laying := game.domino:
        return [replace(each, value=domino.distance(voice, laying, Card.parse(each.card))) for each in held]
    return held


def public_turn(scene: Scene, seconds: float | None) -> wire.TurnInfo:
    """A spectator's."""
    view, game, voice, names = scene.view, scene.view.game, scene.voice, scene.names
    current, board = game.round if game else None, None
    if current and (plays := current.trick):
        texts, best = tricks.each_card(voice, names, plays), current.winning(plays)
        cards, winner, worth = (
            tuple(_played(current, plays, texts)),
            best.seat,
            current.terms.sign * current.worth(plays),
        )
        on_table, winning = tricks.on_table(voice, texts), tricks.winning(voice, names, best, worth)
    elif game and (laying := game.domino):
        cards, winner, board = (), None, domino.board(voice, laying)
        on_table, winning = " ".join(row.text for row in board.rows), domino.race(scene, laying)
    else:
        cards, winner = (), None
        on_table = winning = tricks.on_table(voice, ())
    return wire.TurnInfo(
        phase_name(game),
        view.step,
        game.turn if game else None,
        answers.whose_turn(scene),
        on_table,
        winning,
        cards,
        winner,
        ready=tuple(sorted(view.room.ready)) if view.room.ready else (),
        gap_held=view.room.gap_held,
        seconds=seconds,
        board=board,
    )


def turn(scene: Scene, public: wire.TurnInfo) -> wire.TurnInfo:
    """With what is this person's own: the words that address them, and their moves."""
    game, voice = scene.view.game, scene.voice
    if game is None or game.turn is None:
        return replace(public, text=answers.whose_turn(scene))
    if not scene.view.is_to_act:
        return public
    words, legal, restriction, choices = WORDS[game.phase], tuple[str, ...](), None, tuple[wire.ContractInfo, ...]()
    if current := game.round:
        narrowed = current.restrictions(current.hand)
        legal = tuple([_NOTATION[card.index] for card in (narrowed[-1].cards if narrowed else current.hand)])
        restriction = _restriction(voice, narrowed[-1]) if narrowed else None
    elif laying := game.domino:
        legal = tuple([_NOTATION[card.index] for card in laying.allowed(laying.hand)])
        restriction = voice("domino-must-fit") if len(legal) < len(laying.hand) else None
    elif game.phase is Phase.CHOOSING:
        choices = tuple(contract_info(voice, each, game.sheet.terms(each)) for each in offered(game.sheet))
    text, prompt = words.whose_turn(scene, game.turn), words.prompt(scene, game)
    return replace(public, text=text, legal=legal, restriction=restriction, choices=choices, prompt=prompt)


def tally(scene: Scene) -> wire.Tally | None:
    game = scene.view.game
    if game is None:
        return None
    voice, current = scene.voice, game.round
    last, last_text = None, voice("no-last-trick")
    won, places = [0] * game.players, [0] * game.players
    for place, seat, _ in game.sheet.ranking:
        places[seat] = place
    if current and current.tricks:
        for finished in current.tricks:
            won[finished.winner] += 1
        plays, winner, points = current.tricks[-1]
        points *= current.terms.sign
        texts = tricks.each_card(voice, scene.names, plays)
        last = wire.LastTrick(_played(current, plays, texts), winner, points)
        last_text = tricks.last_trick(voice, texts, scene.names[winner], points)
    if game.domino:
        last_text = domino.latest(scene, game.domino)
    fallen = answers.fallen_cards(current) if current else [()] * game.players
    return wire.Tally(
        tricks_played=sum(won),
        tricks_in_round=len(game.sheet.rules.deck(game.players)) // game.players,
        last_trick=last,
        tricks_won=won,
        taken=answers.taken_points(game),
        totals=list(game.totals),
        places=places,
        scores=answers.scores(scene, game),
        last_trick_text=last_text,
        fallen=[[_NOTATION[card.index] for card in cards] for cards in fallen],
        fallen_text=answers.fallen(scene, game, fallen),
    )


def latest_row(scene: Scene) -> wire.Sheet:
    return sheet(scene, latest_only=True)


def sheet(scene: Scene, *, latest_only: bool = False) -> wire.Sheet:
    game = scene.view.game
    if game is None:
        return wire.Sheet(0, [])
    start = len(game.results) - 1 if latest_only else 0
    rows, totals = [], list(game.totals)
    for number in range(len(game.results), start, -1):
        rows.append(_sheet_row(scene, game, number, totals))
        totals = [total - score for total, score in zip(totals, rows[-1].scores, strict=True)]
    return wire.Sheet(start, rows[::-1])


def _sheet_row(scene: Scene, game: GameView, number: int, totals: list[int]) -> wire.SheetRow:
    result, entry = game.results[number - 1], game.sheet.entries[number - 1]
    name = contract_name(scene.voice, result.contract, game.players)
    sums = working(scene.voice, scene.names, result.chooser, entry)
    return wire.SheetRow(
        number,
        result.chooser,
        str(result.contract),
        name,
        list(result.scores),
        totals,
        entry.score.slam,
        " ".join([answers.sheet_row(scene, game, number, name), *sums]),
        tuple(sums),
    )


def _played(current: RoundView, plays: Sequence[Play], texts: Sequence[str]) -> list[wire.PlayedCard]:
    points, sign = current.terms.card_points, current.terms.sign
    return [
        wire.PlayedCard(play.seat, _NOTATION[play.card.index], sign * points[play.card.index], texts[position])
        for position, play in enumerate(plays)
    ]


def _calls(scene: Scene, game: GameView) -> list[str]:
    if game.auction:
        return auction.badges(scene, game.auction)
    return doubling.badges(scene, game.doubling) if game.doubling else []


def _restriction(voice: Voice, narrowed: Restriction) -> str:
    error = narrowed.error()
    return _explained(voice, error.code, *error.details.items())


@lru_cache(maxsize=1024)
def _explained(voice: Voice, code: str, *details: tuple[str, object]) -> str:
    return explain(voice, IllegalMoveError(code, **dict(details)))


@lru_cache(maxsize=4096)
def _held(voice: Voice, index: int, points: int | None) -> wire.HeldCard:
    card = CARDS[index]
    # A card's name is spelled out even in short wording.
    name = card_name(Voice.of(voice.lang), card)
    return wire.HeldCard(str(card), name, points or 0, answers.card_value(voice, card, points))


@lru_cache(maxsize=4096)
def contract_info(voice: Voice, contract: Contract, terms: Terms) -> wire.ContractInfo:
    return wire.ContractInfo(
        contract=str(contract),
        name=contract_name(voice, contract, terms.players),
        description=contract_description(voice, contract, terms),
        family=contract.style,
        bonus=contract.bonus,
        reversed=contract.reversed,
        needs_trump=contract.has_trump,
        symbol=_symbol(contract),
        stay_in=bool(terms.places) and not terms.rewards_going_out(),
    )


def _symbol(contract: Contract) -> str | None:
    if contract.style not in (Family.SUIT, Family.RANK):
        return None
    return str(CLASSIC_RULES.spelled_out(contract, USUAL_TABLE).subject.parts[0])

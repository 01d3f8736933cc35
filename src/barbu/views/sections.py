"""Builds the sections of the protocol's view from what one person may see."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from barbu.narration import answers, events
from barbu.narration.errors import explain
from barbu.narration.names import card_name, contract_description, contract_name, level_name
from barbu.narration.phases import tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol import view as wire
from barbu.rules import CLASSIC, Contract, Family, GameView, IllegalMoveError, Mode, Play, RoundView, Suit, Terms, deck
from barbu.rules.cards import CARDS
from barbu.rules.contracts import variants
from barbu.rules.phases.tricks import restricting_rule
from barbu.store.people import Profile
from barbu.table import menu, seat_requests
from barbu.table.decide import open_commands
from barbu.table.state import FEWEST_SEATS, wins

_ADDITIONS = tuple(next((c for c in CLASSIC if c.family is family), variants(family)[0]) for family in Family)
_NOTATION = tuple(map(str, CARDS))

OnTable = tuple[tuple[wire.PlayedCard, ...], str, str, int | None]
"""The cards, the answers to C and W, and who is winning: the part of the turn section that is the same for all."""


class Roster(NamedTuple):
    """What the host knows of the people at a table, and its log does not."""

    names: Sequence[str]
    """Of the seats."""
    people: Mapping[str, str]
    """Everybody's name as it is shown here, by player id."""
    present: Collection[str]
    profiles: Mapping[str, Profile]
    speakers: Collection[str]
    """Those who have spoken lately."""


def table(scene: Scene, code: str, company: Roster) -> wire.TableInfo:
    room, voice, present = scene.view.room, scene.voice, company.present
    won = wins(room, scene.view.game)
    asked = dict(room.seat_requests)
    problem = room.start_problem if scene.view.game is None else None
    return wire.TableInfo(
        code=code,
        game=room.games,
        master=room.master,
        options=room.options,
        paused=room.hold is not None,
        practice=room.practice,
        lesson=room.lesson,
        seats=[_seat(scene, index, company, count) for index, count in enumerate(won)],
        spectators=[
            wire.Spectator(scene.name_of(player), player, asked.get(player))
            for player in present
            if room.seat_of(player) is None
        ],
        silenced=sorted(speaker for listener, speaker in room.mutes if listener is None),
        summary=answers.options_summary(voice, room),
        advice=answers.advice(voice),
        problem=explain(voice, problem) if problem else None,
        owner=room.owner,
        visitors=[
            wire.Visitor(scene.name_of(player), player)
            for player in dict.fromkeys(company.speakers)
            if player not in present and player not in room.members and player not in room.banned
        ],
        series=answers.series(scene),
    )


def you(scene: Scene, present: Collection[str]) -> wire.You:
    view, room = scene.view, scene.view.room
    to_answer = seat_requests.to_answer(room, view.stage, view.player, present)
    return wire.You(
        player=view.player,
        seat=view.seat,
        master=view.player == room.master,
        stand_in=view.seat is not None and room.seats[view.seat].stand_in,
        muted=sorted(speaker for listener, speaker in room.mutes if listener == view.player),
        commands=[str(command.__struct_config__.tag) for command in open_commands(view, to_answer)],
        to_answer=to_answer,
    )


def custom_menu(scene: Scene) -> wire.MenuInfo | None:
    room, voice = scene.view.room, scene.voice
    if scene.view.game or room.options.mode is not Mode.CUSTOM:
        return None
    players, listed = max(len(room.seats), FEWEST_SEATS), menu.chosen(room.menu)

    def info(contract: Contract) -> wire.ContractInfo:
        return _offered(voice, contract, players, room.options.slam, listed)

    def menu_row(row: menu.Row) -> wire.MenuRow:
        family, described = row.contract.family, info(row.contract)
        keys = "menu-keys-salad" if family is Family.SALAD else "menu-keys-variants"
        hint = f" {voice(keys)}" if len(variants(family)) > 1 else ""
        return wire.MenuRow(described, row.on, events.menu_row(voice, row, players), described.description + hint)

    rows = [menu_row(row) for row in room.menu]
    return wire.MenuInfo(
        tuple(rows), ",".join(map(str, listed)), bool(room.earlier_menus), tuple(map(info, _ADDITIONS))
    )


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
    players, current = game.players, game.round
    banned, slam = (current.terms.banned_suit, current.terms.slam) if current else (None, False)
    own_left, *others_left = answers.contracts_left(scene, left)
    return wire.RoundInfo(
        number=game.round_number,
        of=game.length,
        chooser=current.leader if current else game.chooser,
        contract=_contract(voice, current.contract, players, banned, slam) if current else None,
        trump=current.trump if current else None,
        banned_suit=banned,
        slam=slam,
        lists=left,
        rules=answers.current_contract(scene, game),
        contracts_left=own_left,
        others_left=others_left,
    )


def hand(scene: Scene) -> list[wire.HeldCard]:
    game, voice = scene.view.game, scene.voice
    if game is None:
        return []
    return held(voice, game.round) if game.round else [_held(voice, card.index, None) for card in game.hand]


def held(voice: Voice, own: RoundView) -> list[wire.HeldCard]:
    points = own.terms.card_points
    return [_held(voice, card.index, points[card.index]) for card in own.hand]


def playable(voice: Voice, own: RoundView) -> tuple[tuple[str, ...], str | None]:
    """The legal cards of the seat to play, and why the others are not."""
    legal = tuple([_NOTATION[card.index] for card in own.allowed(own.hand)])
    if len(legal) == len(own.hand):
        return legal, None
    return legal, _restriction(voice, *restricting_rule(own))


def trick(voice: Voice, names: Sequence[str], current: RoundView | None) -> OnTable:
    if current is None or not (plays := current.trick):
        empty = tricks.on_table(voice, ())
        return (), empty, empty, None
    texts, best = tricks.each_card(voice, names, plays), current.winning(plays)
    winning = tricks.winning(voice, names, best, current.worth(plays))
    return tuple(_played(current, plays, texts)), tricks.on_table(voice, texts), winning, best.seat


def turn(scene: Scene, on_table: OnTable, seconds: float | None) -> wire.TurnInfo:
    view, game = scene.view, scene.view.game
    cards, cards_text, winning_text, winner = on_table
    seat = game.turn if game else None
    legal: tuple[str, ...] = ()
    choices: tuple[wire.ContractInfo, ...] = ()
    restriction = None
    if game and seat is not None and seat == view.seat and not view.room.hold:
        if game.round:
            legal, restriction = playable(scene.voice, game.round)
        else:
            left, listed = game.contracts_left(seat), game.lists[seat]
            choices = tuple(_offered(scene.voice, each, game.players, game.slam, listed) for each in left)
    return wire.TurnInfo(
        phase=view.stage,
        step=view.step,
        seat=seat,
        text=answers.whose_turn(scene),
        on_table=cards_text,
        winning_text=winning_text,
        trick=cards,
        winning=winner,
        legal=legal,
        restriction=restriction,
        choices=choices,
        ready=tuple(sorted(view.room.ready)) if view.room.ready else (),
        gap_held=view.room.gap_held,
        seconds=seconds,
    )


def tally(scene: Scene) -> wire.Tally | None:
    game = scene.view.game
    if game is None:
        return None
    voice, current = scene.voice, game.round
    last, last_text = None, voice("no-last-trick")
    won, places = [0] * game.players, [0] * game.players
    for place, seat, _ in game.ranking:
        places[seat] = place
    if current and current.tricks:
        for finished in current.tricks:
            won[finished.winner] += 1
        plays, winner, points = current.tricks[-1]
        texts = tricks.each_card(voice, scene.names, plays)
        last = wire.LastTrick(_played(current, plays, texts), winner, points)
        last_text = tricks.last_trick(voice, texts, scene.names[winner], points)
    fallen = answers.fallen_cards(current) if current else [()] * game.players
    return wire.Tally(
        tricks_played=sum(won),
        tricks_in_round=len(deck(game.players)) // game.players,
        last_trick=last,
        tricks_won=won,
        taken=list(current.taken) if current else [0] * game.players,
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
    result = game.results[number - 1]
    name, text = contract_name(scene.voice, result.contract, game.players), answers.sheet_row(scene, game, number)
    return wire.SheetRow(
        number, result.chooser, str(result.contract), name, list(result.scores), totals, result.slam_seat, text
    )


def _seat(scene: Scene, index: int, company: Roster, won: int) -> wire.SeatInfo:
    room, voice, name = scene.view.room, scene.voice, scene.names[index]
    seat = room.seats[index]
    here = seat.player is None or (seat.player in company.present and not seat.gone)
    profile = company.profiles.get(seat.player or "")
    notes = [voice("seat-bot", level=level_name(voice, seat.level))] if seat.level else []
    flags = {"seat-master": seat.player == room.master, "seat-away": not here, "seat-stand-in": seat.stand_in}
    notes += [voice(key) for key, applies in flags.items() if applies]
    votes = sum(player == seat.player for _, player in room.votes)
    text = f"{name} ({', '.join(notes)})" if notes else name
    return wire.SeatInfo(
        name, seat.player, seat.level, here, seat.stand_in, votes, text, profile and profile.avatar, won
    )


def _played(current: RoundView, plays: Sequence[Play], texts: Sequence[str]) -> list[wire.PlayedCard]:
    points = current.terms.card_points
    return [
        wire.PlayedCard(play.seat, _NOTATION[play.card.index], points[play.card.index], texts[position])
        for position, play in enumerate(plays)
    ]


@cache
def _restriction(voice: Voice, code: str, suit: Suit | None) -> str:
    return explain(voice, IllegalMoveError(code, suit=suit))


@lru_cache(maxsize=4096)
def _held(voice: Voice, index: int, points: int | None) -> wire.HeldCard:
    card = CARDS[index]
    # A card's name is spelled out even in short wording.
    name = card_name(Voice.of(voice.lang), card)
    return wire.HeldCard(str(card), name, points or 0, answers.card_value(voice, card, points))


def _offered(
    voice: Voice, contract: Contract, players: int, slam: bool, listed: Sequence[Contract]
) -> wire.ContractInfo:
    terms = Terms.of(contract, players, slam=slam, chooser_list=listed)
    return _contract(voice, contract, players, terms.banned_suit, terms.slam)


@lru_cache(maxsize=4096)
def _contract(voice: Voice, contract: Contract, players: int, banned: Suit | None, slam: bool) -> wire.ContractInfo:
    return wire.ContractInfo(
        contract=str(contract),
        name=contract_name(voice, contract, players),
        description=contract_description(voice, contract, players, banned, slam),
        family=contract.family,
        bonus=contract.bonus,
        reversed=contract.reversed,
        needs_trump=contract.has_trump,
    )

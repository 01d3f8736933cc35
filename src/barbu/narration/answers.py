"""Answers to the query keys, and the recap."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from barbu.narration import games
from barbu.narration.contract_names import contract_name
from barbu.narration.contract_rules import chosen_details, contract_description
from barbu.narration.errors import sentence
from barbu.narration.names import card_name, hand_in_words, mode_name, suit_name
from barbu.narration.phases import WORDS, auction, domino, doubling, tricks
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.options import HOUSE
from barbu.rules import CLASSIC, Card, Contract, Doubles, GameView, LibraryContract, Mode, RoundView, Schedule, Winner
from barbu.table import menu
from barbu.table.options import library_rules
from barbu.table.state import FEWEST_SEATS, Room, wins


def whose_turn(scene: Scene) -> str:
    view, voice, game = scene.view, scene.voice, scene.view.game
    if game is None:
        return voice("turn-matched") if view.room.policy.matched else scene.about_person("turn-setup", view.room.master)
    if game.is_over:
        return verdict(scene, game) if view.room.policy.counts else voice("practice-over")
    if view.room.hold:
        return voice("turn-paused")
    if (seat := game.turn) is not None:
        return WORDS[game.phase].whose_turn(scene, seat)
    awaited = [player for player in view.room.active if view.room.seat_of(player) not in view.room.ready]
    if awaited == [view.player]:
        return voice("turn-between-you")
    return voice("turn-between", names=voice.listing(map(scene.name_of, awaited))) if awaited else voice("turn-dealing")


def verdict(scene: Scene, game: GameView) -> str:
    if len(game.winners) == 1:
        return scene.about_seat("wins", game.winners[0])
    return scene.voice("win-shared", names=scene.voice.listing(scene.names[seat] for seat in game.winners))


def card_value(voice: Voice, card: Card, points: int | None) -> str:
    """``points`` is None until there is a contract."""
    if points is None:
        return sentence(voice("card-value-unknown", card=card_name(voice, card)))
    return sentence(voice("card-value", card=card_name(voice, card), points=points))


def totals(scene: Scene, game: GameView) -> str:
    return scene.voice("totals", scores=scene.figures(game.totals, [standing.seat for standing in game.sheet.ranking]))


def scores(scene: Scene, game: GameView) -> str:
    if (game.round or game.domino) is None or game.turn is None:
        return totals(scene, game)
    taken = scene.voice("taken-this-round", scores=scene.figures(taken_points(game)))
    return f"{totals(scene, game)} {taken}" if scene.view.room.policy.counts else taken


def taken_points(game: GameView) -> list[int]:
    """In this round so far, with the sheet's sign."""
    if current := game.round:
        return [current.terms.sign * points for points in current.taken]
    return list(game.domino.scores) if game.domino else [0] * game.players


def calls(scene: Scene, game: GameView) -> str:
    if game.auction:
        return auction.so_far(scene, game.auction)
    return scene.voice("no-calls") if game.rules.settings.doubling is Doubles.NONE else doubling.so_far(scene, game)


def contracts_left(scene: Scene, left: list[list[str]]) -> list[str]:
    """The listener's own, then one sentence for each group of other seats that have the same left."""
    voice, own, game = scene.voice, scene.view.seat, scene.view.game
    if game and not game.rules.settings.schedule.is_for_each_player:
        return [voice("contracts-to-come", contracts=", ".join(left[0]) or voice("no-contracts"))]
    groups: dict[str, list[int]] = {}
    for offset in range(len(left)):
        seat = ((own or 0) + offset) % len(left)
        if seat != own:
            groups.setdefault(", ".join(left[seat]) or voice("no-contracts"), []).append(seat)
    others = [
        voice("contracts-left", name=voice.listing(scene.names[seat] for seat in seats), contracts=contracts)
        for contracts, seats in groups.items()
    ]
    if own is None:
        return others
    return [voice("contracts-left-you", contracts=", ".join(left[own]) or voice("no-contracts")), *others]


def fallen_cards(current: RoundView) -> list[tuple[Card, ...]]:
    """For each seat, the cards with points in the tricks that it has taken."""
    points, taken = current.terms.card_points, [list[Card]() for _ in range(current.players)]
    for plays, winner, _ in current.tricks:
        taken[winner] += [card for _, card in plays if points[card.index]]
    return [tuple(sorted(cards)) for cards in taken]


def fallen(scene: Scene, game: GameView, taken: Sequence[tuple[Card, ...]]) -> str:
    voice = scene.voice
    if game.domino:
        return domino.fitting(voice, game.domino)
    if game.round is None:
        return voice("fallen-none" if game.chosen else "fallen-no-contract")
    points = game.round.terms.card_points
    if not (valued := sum(1 for card in game.round.terms.deck if points[card.index])):
        return voice("fallen-no-cards")
    sentences = [
        voice("fallen-to", name=name, cards=_cards_in_words(voice, cards))
        for name, cards in zip(scene.names, taken, strict=True)
        if cards
    ]
    if not sentences:
        return voice("fallen-none")
    return " ".join([*sentences, voice("fallen-out", count=valued - sum(map(len, taken)))])


@lru_cache(maxsize=4096)
def _cards_in_words(voice: Voice, cards: tuple[Card, ...]) -> str:
    """``3, 9 and king of hearts; queen of spades``."""
    return voice.series(
        voice("card", rank=voice.listing(voice(f"rank-{card.rank}") for card in alike), suit=suit_name(voice, suit))
        for suit, alike in groupby(cards, lambda card: card.suit)
    )


def series(scene: Scene) -> str | None:
    room, game = scene.view.room, scene.view.game
    won = wins(room, game)
    if not any(won) or (room.games == 1 and game):
        return None
    return scene.voice("series", wins=scene.figures(won, sorted(range(len(won)), key=lambda seat: -won[seat])))


def heading(scene: Scene, game: GameView) -> str:
    if not scene.view.room.policy.counts:
        return scene.voice("practice-heading")
    return scene.voice("round-number", number=game.round_number, rounds=game.sheet.length)


def current_contract(scene: Scene, game: GameView) -> str:
    voice, opening = scene.voice, heading(scene, game)
    if (chosen := game.chosen) is None:
        return f"{opening} {scene.about_seat('no-contract-yet', game.sheet.chooser)}"
    name = contract_name(voice, chosen.contract, game.players)
    is_fixed = game.rules.settings.schedule is Schedule.FIXED
    text = voice("contract-due" if is_fixed else "contract-is", contract=name, name=scene.names[chosen.chooser])
    aim = [voice("rule-winner-highest")] if game.rules.settings.winner is Winner.HIGHEST and not voice.short else []
    return " ".join([opening, text, *chosen_details(voice, chosen), *aim])


def any_contract(scene: Scene, notation: str) -> str:
    rules = scene.view.game.rules if scene.view.game else scene.view.room.rules
    contract, players = rules.contract(notation), len(scene.view.room.seats)
    if isinstance(contract, LibraryContract):
        return _library_contract(scene, contract)
    text = games.description(
        scene.voice, rules, contract, players if players in rules.settings.players else rules.usual_table
    )
    return scene.voice("contract-and-rules", contract=contract_name(scene.voice, contract), rules=text)


def _library_contract(scene: Scene, contract: LibraryContract) -> str:
    """Barbu's lead ban depends on the chooser's list, so it is stated outright only if the lists agree on it."""
    voice, room, lists = scene.voice, scene.view.room, _known_lists(scene)
    players = max(len(room.seats), FEWEST_SEATS)
    holders = [listed for listed in lists if contract in listed] or lists
    possible = {library_rules(room.options, listed).terms(contract, players) for listed in holders}
    is_settled = len(possible) == 1
    terms = possible.pop() if is_settled else library_rules(room.options, ()).terms(contract, players)
    sentences = [f"{sentence(contract_name(voice, contract, players))}.", contract_description(voice, contract, terms)]
    if contract.card and not terms.banned_suit and not is_settled:
        sentences.append(voice("rules-ban-if-listed", suit=suit_name(voice, contract.card.suit)))
    return " ".join(sentences)


def _known_lists(scene: Scene) -> Sequence[tuple[Contract, ...]]:
    """Empty while they have yet to be drawn."""
    room, game = scene.view.room, scene.view.game
    if game:
        return game.lists
    if not room.rules.has_modes:
        return room.rules.lists
    if room.is_custom:
        return [menu.chosen(room.menu)]
    return [CLASSIC[: room.options.contracts]] if room.options.mode == Mode.CLASSIC else []


def options_summary(voice: Voice, room: Room) -> str:
    options, rules, players = room.options, room.rules, len(room.seats)
    if room.policy.match:
        stake = games.contest_name(voice, room.policy.match, rated=False)
        return f"{voice('summary-match', kind=stake)} {games.setting(voice, rules.settings, 'winner')}"
    if rules.has_modes:
        sentences = [voice("summary", mode=mode_name(voice, options.mode), contracts=room.list_size)]
    else:
        sentences = [
            voice("option-rules", name=games.title(voice, rules)),
            games.setting(voice, rules.settings, "winner"),
        ]
    if players in rules.settings.players:
        rounds = players * room.list_size if rules.has_modes else rules.rounds(players)
        sentences.append(voice("summary-rounds", players=players, rounds=rounds))
    if rules.has_modes or options.slam:
        sentences.append(voice("option-slam", on=int(options.slam)))
    if options.rated:
        sentences.append(voice("option-rated", on=1))
    if options.clock:
        sentences.append(voice("option-clock", seconds=options.clock))
    if options.hints:
        sentences.append(voice("option-hints", on=1))
    return " ".join(sentences)


def house_rules(voice: Voice, room: Room) -> tuple[str, ...]:
    """How the table's rules differ from their preset."""
    return (
        games.differences(voice, room.rules, len(room.seats))
        if room.options.rules == HOUSE and room.policy.counts
        else ()
    )


def sheet_row(scene: Scene, game: GameView, number: int, contract: str) -> str:
    result = game.results[number - 1]
    key = "sheet-row-due" if game.rules.settings.schedule is Schedule.FIXED else "sheet-row"
    name, scores = scene.names[result.chooser], scene.figures(result.scores)
    return scene.voice(key, number=str(number), contract=contract, name=name, scores=scores)


def recap(scene: Scene) -> list[Line]:
    """For someone who has just come, or come back: contract, scores, trick, hand and whose turn it is."""
    view, voice, game = scene.view, scene.voice, scene.view.game
    turn = Line(Kind.TURN if view.is_to_act else Kind.RECAP, whose_turn(scene))
    if game is None:
        seated = [voice("seated", names=voice.listing(scene.names))] if scene.names else []
        texts = [options_summary(voice, view.room), *house_rules(voice, view.room), *seated]
        return [*(Line(Kind.RECAP, text) for text in texts), turn]
    texts = [current_contract(scene, game), scores(scene, game)]
    if view.room.is_contested and not game.results:
        texts.insert(0, options_summary(voice, view.room))
    elif view.room.options.rules == HOUSE and view.room.policy.counts:
        texts.insert(0, voice("option-rules", name=games.title(voice, view.room.rules)))
    if game.turn is not None and (game.auction or game.doubling):
        texts.append(calls(scene, game))
    if game.turn is not None and game.domino:
        texts += [
            " ".join(domino.row(voice, *each) for each in game.domino.rows.items()),
            domino.race(scene, game.domino),
        ]
    if game.round and game.round.trick:
        texts.append(tricks.on_table(voice, tricks.each_card(voice, scene.names, game.round.trick)))
    lines = [Line(Kind.RECAP, text) for text in texts]
    if game.hand and game.turn is not None:
        lines.append(Line(Kind.RECAP, voice("your-hand", cards=hand_in_words(voice, game.hand)), hand=True))
    if view.room.options.hints and len(view.room.people) > 1:
        lines.append(Line(Kind.RECAP, voice("option-hints", on=1)))
    return [*lines, turn]

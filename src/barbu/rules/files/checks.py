"""Whether settings and contracts, each valid by itself, make a game together."""

from collections.abc import Sequence

from barbu.rules.cards import deck_for, opening_ranks
from barbu.rules.contracts import ContractKind
from barbu.rules.errors import InputError
from barbu.rules.files.errors import at_key
from barbu.rules.house import HouseContract
from barbu.rules.settings import Doubles, Settings
from barbu.rules.terms import terms_of

_AUCTION_PLAYERS, _AUCTION_DECK = 4, 52


def check(settings: Settings, contracts: Sequence[HouseContract]) -> None:
    if settings.doubling is Doubles.NONE:
        if settings.doubles_owed or not settings.play_undoubled:
            raise at_key(InputError("needs-doubling"), "doubles_owed" if settings.doubles_owed else "play_undoubled")
    elif settings.doubles_owed > (count := sum(each.kind is not ContractKind.AUCTION for each in contracts)):
        raise at_key(InputError("too-many-doubles-owed", count=count), "doubles_owed")
    for contract in contracts:
        if contract.kind is ContractKind.AUCTION and (settings.players, settings.deck) != (
            (_AUCTION_PLAYERS,),
            _AUCTION_DECK,
        ):
            key = "players" if settings.deck == _AUCTION_DECK else "deck"
            raise at_key(InputError("auction-table"), key, contract.id)
        _check_points(contract, settings)


def is_bonus(contract: HouseContract, settings: Settings) -> bool:
    if contract.kind is ContractKind.DOMINO:
        return settings.sign * sum(contract.places) <= 0
    return terms_of(contract, settings.deck, settings.players[0], settings.sign, False).total < 0


def _check_points(contract: HouseContract, settings: Settings) -> None:
    signs = set()
    main_key = "places" if contract.kind is ContractKind.DOMINO else "cards" if contract.cards else "trick"
    for players in settings.players:
        deck = deck_for(settings.deck, players)
        if contract.start and contract.start not in opening_ranks(deck):
            raise at_key(InputError("start-not-in-deck", players=players), "start", contract.id)
        for number, _ in contract.tricks:
            if abs(number) > (count := len(deck) // players):
                raise at_key(InputError("trick-not-in-round", players=players, count=count), "tricks", contract.id)
        terms = terms_of(contract, settings.deck, players, 1, False)
        if not any((*terms.card_points, *terms.trick_points, *terms.places)):
            raise at_key(InputError("worth-nothing", players=players), main_key, contract.id)
        signs |= {points > 0 for points in (*terms.card_points, *terms.trick_points) if points}
    if len(signs) > 1:
        raise at_key(InputError("mixed-signs"), "cards" if contract.cards else "tricks", contract.id)

"""How what the players took becomes a round's scores. Played rounds and those entered by hand both come here."""

from collections.abc import Iterable, Sequence

from barbu.rules.actions import Bid
from barbu.rules.contracts import Contract, ContractKind
from barbu.rules.house import HouseContract
from barbu.rules.scoresheet import Doubled, RoundScore, Sale
from barbu.rules.settings import Settings
from barbu.rules.terms import Terms

Stakes = tuple[tuple[int, ...], ...]
"""For each pair of seats, either way round: 0, 1 if doubled, or 2 if redoubled."""

OWNERS_SHARE, OTHERS_SHARE = 4, 3
"""Of an auction that is shared out, in tricks."""


def of_tricks(terms: Terms, taken: Sequence[int]) -> RoundScore:
    """From each seat's points, counted as in the terms."""
    slam = taken.index(terms.total) if terms.slam and terms.total in taken else None
    sign = terms.sign if slam is None else -terms.sign
    return RoundScore(tuple([sign * points for points in taken]), slam)


def of_domino(terms: Terms, order: Sequence[int]) -> RoundScore:
    """A seat that is not in the order of going out scores nothing."""
    points = dict(zip(order, terms.places, strict=False))
    return RoundScore(tuple(terms.sign * points.get(seat, 0) for seat in range(terms.players)))


def stakes_of(doubles: Iterable[Doubled], players: int) -> Stakes:
    named, seats = set(doubles), range(players)
    return tuple(tuple(((one, other) in named) + ((other, one) in named) for other in seats) for one in seats)


def settled(raw: Sequence[int], stakes: Stakes) -> tuple[int, ...]:
    return tuple(
        own + sum(stake * (own - theirs) for stake, theirs in zip(row, raw, strict=True))
        for own, row in zip(raw, stakes, strict=True)
    )


def with_doubles(score: RoundScore, doubles: tuple[Doubled, ...]) -> RoundScore:
    if not doubles:
        return score
    stakes = stakes_of(doubles, len(score.scores))
    return score._replace(scores=settled(score.scores, stakes), raw=score.scores, doubles=doubles)


def needs_a_double(settings: Settings, contract: Contract) -> bool:
    """Whether it is shared out unplayed unless somebody doubles."""
    return not settings.play_undoubled and contract.kind is ContractKind.TRICKS and not contract.bonus


def shared_out(terms: Terms, chooser: int) -> tuple[int, ...]:
    """Of a penalty. The others' equal shares are rounded against them, and the chooser's keeps the total."""
    others = terms.players - 1
    share = -(-terms.total // others)
    own = terms.total - others * share
    return tuple(terms.sign * (own if seat == chooser else share) for seat in range(terms.players))


def shared_auction(contract: HouseContract, owner: int, players: int) -> RoundScore:
    shares = (OWNERS_SHARE if seat == owner else OTHERS_SHARE for seat in range(players))
    return RoundScore(tuple(contract.trick * share for share in shares), shared=True)


def price_of(contract: HouseContract, bid: Bid) -> int:
    return contract.trick * bid.worth


def of_auction(
    contract: HouseContract, owner: int, played: RoundScore, sale: Sale | None, *, nulos: bool
) -> RoundScore:
    """From what the tricks scored."""
    start = contract.as_nulos().nulos_start if nulos else 0
    raw = tuple(start + points for points in played.scores)
    if sale is None:
        return RoundScore(raw, nulos=nulos)
    price = price_of(contract, sale.bid)
    paid = tuple(points + price * ((seat == owner) - (seat == sale.buyer)) for seat, points in enumerate(raw))
    return RoundScore(paid, raw=raw, sale=sale, nulos=nulos)

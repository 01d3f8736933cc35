"""How a round's scores came about, where doubles, a sale or a sharing out had a part in them."""

from collections.abc import Sequence
from itertools import combinations

from barbu.narration.contract_rules import signed
from barbu.narration.names import bid_name
from barbu.narration.voice import Voice
from barbu.rules import ContractKind
from barbu.rules.scoresheet import Entry
from barbu.rules.settlement import stakes_of


def figures(names: Sequence[str], points: Sequence[int]) -> str:
    return ", ".join(f"{name} {each}" for name, each in zip(names, points, strict=True))


def working(voice: Voice, names: Sequence[str], chooser: int, entry: Entry) -> list[str]:
    """Each pair's settlement comes last, in a sentence of its own."""
    score = entry.score
    if score.shared:
        return [voice("working-shared" if entry.choice.contract.kind is ContractKind.AUCTION else "working-undoubled")]
    sentences = [voice("working-nulos")] if score.nulos else []
    if (raw := score.raw) is None:
        return sentences
    if sale := score.sale:
        price, bid = abs(score.scores[chooser] - raw[chooser]), bid_name(voice, sale.bid)
        paid = voice("working-sale", buyer=names[sale.buyer], owner=names[chooser], points=str(price), bid=bid)
        return [*sentences, voice("working-tricks", scores=figures(names, raw)), paid]
    sentences.append(voice("working-raw", scores=figures(names, raw)))
    stakes = stakes_of(score.doubles, len(names))
    for one, other in combinations(range(len(names)), 2):
        if stake := stakes[one][other]:
            gap = raw[one] - raw[other]
            pair = {"one": names[one], "other": names[other], "gap": str(abs(gap))}
            key = "working-doubled" if stake == 1 else "working-redoubled"
            sentences.append(voice(key, **pair, own=signed(stake * gap), theirs=signed(-stake * gap)))
    return sentences

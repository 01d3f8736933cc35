"""What the page asks the server for, other than the game: its labels, the rules and the contract library."""

import re

from barbu.narration import names
from barbu.narration.rulebook import rulebook
from barbu.narration.voice import LOCALES, Voice
from barbu.rules import CARDS, PLAYER_COUNTS, Contract, Family, Rank, Suit, Terms
from barbu.rules.contracts import BARBU, POINT_CARDS, RANK_WORDS, variants

_MESSAGE = re.compile(r"^([a-z][\w-]*) *=(.*(?:\n[ \t].*)*)", re.MULTILINE)
_SHARED_NAMES = ("suit-", "rank-", "hand-suit", "mode-", "level-", "family-", "reaction-", "avatar-")
_MANY = 987

Label = str | list[str]


def labels(voice: Voice) -> dict[str, Label]:
    """Messages with ``{name}`` for each argument. One that counts has three forms: for 0, for 1 and for more."""
    found: dict[str, Label] = {f"card-{card}": names.card_name(voice, card) for card in CARDS}
    for key, arguments in _page_messages(voice.lang).items():
        holes = {name: f"{{{name}}}" for name in arguments}
        if "count" in arguments:
            forms = (voice(key, **{**holes, "count": count}) for count in (0, 1, _MANY))
            found[key.removeprefix("web-")] = [form.replace(str(_MANY), "{count}") for form in forms]
        else:
            found[key.removeprefix("web-")] = voice(key, **holes)
    return found


def _page_messages(lang: str) -> dict[str, set[str]]:
    messages = {}
    for name in ("web", "web-game", "coach", "names"):
        path = LOCALES / lang / f"{name}.ftl"
        for key, text in _MESSAGE.findall(path.read_text("utf-8") if path.exists() else ""):
            if not key.endswith("-short") and (name != "names" or key.startswith(_SHARED_NAMES)):
                messages[key] = set(re.findall(r"\$(\w+)", text))
    return messages


def rules(voice: Voice) -> dict[str, object]:
    families = {
        players: [
            {"family": family, "name": voice(f"family-{family}"), "parts": _parts(voice, family, players)}
            for family in Family
        ]
        for players in PLAYER_COUNTS
    }
    return {"sections": rulebook(voice), "families": families}


def _parts(voice: Voice, family: Family, players: int) -> list[dict[str, object]]:
    """The menus that pick a variant. Their positions are the digits of its place in ``variants``."""
    suit = "suit", [names.suit_name(voice, suit) for suit in Suit], list(Suit).index(Suit.HEARTS)
    rank = "rank", [voice(f"ranks-{rank}") for rank in RANK_WORDS], list(RANK_WORDS).index(Rank.QUEEN)
    card = "card", [names.card_name(voice, card) for card in POINT_CARDS], POINT_CARDS.index(BARBU)
    tricks = "tricks", [names.contract_name(voice, each, players) for each in variants(Family.CHOSEN_TRICKS)], 0
    parts = {
        Family.SUIT: [suit],
        Family.RANK: [rank],
        Family.CARD: [card],
        Family.SALAD: [suit, rank, card],
        Family.CHOSEN_TRICKS: [tricks],
    }
    return [
        {"label": voice(f"web-part-{name}"), "choices": choices, "standard": standard}
        for name, choices, standard in parts.get(family, [])
    ]


def contract(voice: Voice, chosen: Contract, players: int) -> object:
    terms = Terms.of(chosen, players)
    return {
        "contract": str(chosen),
        "name": names.contract_name(voice, chosen, players),
        "description": names.contract_description(voice, chosen, players, terms.banned_suit, False),
        "total": terms.total,
        "cards": {str(card): points for card in CARDS if (points := terms.card_points[card.index])},
    }

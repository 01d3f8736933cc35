"""Reads what a player pasted into the page, or what its address asks for. Raises ``BarbuError`` with the reason."""

from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import parse_qsl

from barbu import links
from barbu.bots import LEVELS
from barbu.narration.contract_names import contract_name
from barbu.narration.errors import explain
from barbu.narration.parsing import read_list
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol.options import LONGEST_PACE
from barbu.records.rule_files import token_rules
from barbu.rules import PLAYER_COUNTS, BarbuError, InputError, Mode, Ruleset
from barbu.rules.errors import excerpt
from barbu.rules.lists import LIST_SIZES, parse_list
from barbu.rules.presets import USUAL_TABLE
from barbu.server.http.house import offer
from barbu.text import checked_name

_SHORTEST_TOKEN = 20
_SWITCH = dict.fromkeys(("", "1", "true", "on", "yes"), True) | dict.fromkeys(("0", "false", "off", "no"), False)


def table_code(_: Voice, text: str) -> str:
    return links.table_code(text)


def contract_list(voice: Voice, text: str) -> str:
    """In notation, from a link, notation or the contracts' names."""
    return ",".join(map(str, read_list(voice, text)))


def requested_game(voice: Voice, query: str, levels: Sequence[str] = LEVELS) -> dict[str, object]:
    """The parameters that can be used, a sentence for each that cannot, and the names of any list's contracts."""
    readers: dict[str, Callable[[str], object]] = {
        "players": partial(_whole_number, PLAYER_COUNTS),
        "contracts": partial(_whole_number, LIST_SIZES),
        "rules": lambda text: offer(voice, Ruleset.example(text) if len(text) < _SHORTEST_TOKEN else token_rules(text)),
        "mode": partial(_word, [mode.value for mode in Mode]),
        "bots": partial(_word, levels),
        "lang": partial(_word, LANGUAGES),
        "slam": _switch,
        "pace": _pace,
        # The reader of links drops the full stop or bracket of the sentence in which the link stood.
        "list": lambda text: contract_list(voice, links.shared_list(f"/?{query}") or text),
        "name": checked_name,
    }
    asked: dict[str, object] = {}
    problems = []
    for name, text in dict(parse_qsl(query, keep_blank_values=True)).items():
        try:
            if name in readers:
                asked[name] = readers[name](text)
        except BarbuError as error:
            problems.append(
                voice("web-bad-parameter", parameter=excerpt(f"{name}={text}"), reason=explain(voice, error))
            )
    players = int(str(asked.get("players", USUAL_TABLE)))
    listed = parse_list(str(asked["list"])) if "list" in asked else ()
    named = [contract_name(voice, contract, players) for contract in listed]
    return {"asked": asked, "problems": problems, "names": named}


def _whole_number(allowed: Sequence[int], text: str) -> int:
    if text.strip() not in map(str, allowed):
        raise InputError("parameter-range", least=allowed[0], most=allowed[-1])
    return int(text)


def _word(allowed: Sequence[str], text: str) -> str:
    if (word := {each.lower(): each for each in allowed}.get(text.strip().lower())) is None:
        raise InputError("parameter-choices", choices=list(allowed))
    return word


def _switch(text: str) -> bool:
    if (on := _SWITCH.get(text.strip().lower())) is None:
        raise InputError("parameter-choices", choices=["1", "0"])
    return on


def _pace(text: str) -> float:
    try:
        if 0 <= (seconds := float(text.replace(",", "."))) <= LONGEST_PACE:
            return seconds
    except ValueError:
        pass
    raise InputError("pace-range", most=LONGEST_PACE)

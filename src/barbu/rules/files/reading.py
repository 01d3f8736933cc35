"""From a rule file's text to its settings and contracts, laid over those of its base."""

import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from barbu.rules.contracts import ContractKind
from barbu.rules.errors import InputError, excerpt
from barbu.rules.files.errors import RulesError, at_key
from barbu.rules.files.keys import CONTRACT, MOST_CONTRACTS, OF_KIND, SETTINGS, Keys, contract_id, switch
from barbu.rules.house import HouseContract
from barbu.rules.settings import Settings

LARGEST_FILE = 64 * 1024
"""In bytes."""

T = TypeVar("T")

_BOM = "\ufeff"
# tomllib takes quadratic time over one long dotted key: 25 seconds for a file of the largest size.
_LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){40}""")
_PLACE = re.compile(r"line (\d+), column")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise RulesError("rules-too-large", kilobytes=LARGEST_FILE // 1024)


def decoded(file: bytes) -> str:
    check_size(len(file))
    try:
        return file.decode()
    except UnicodeError:
        raise RulesError("rules-encoding") from None


def keys_in(toml: str) -> Keys:
    check_size(len(toml))
    check_size(len(toml.encode(errors="replace")))
    if _LONG_DOTTED_KEY.search(toml):
        raise RulesError("rules-too-deep")
    try:
        return tomllib.loads(toml.removeprefix(_BOM))
    except tomllib.TOMLDecodeError as error:
        lines = toml.removeprefix(_BOM).rstrip().split("\n")
        number = min(int(place[1]), len(lines)) if (place := _PLACE.search(str(error))) else len(lines)
        is_repeat = re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", str(error))
        code = "rules-repeated-key" if is_repeat else "rules-syntax"
        raise RulesError(code, line=str(number), text=excerpt(lines[number - 1])) from None
    except (RecursionError, ValueError):
        raise RulesError("rules-too-deep") from None


def settings_of(keys: Mapping[str, Any]) -> Settings:
    given = {key: value for key, value in keys.items() if key not in ("base", "contracts")}
    return Settings(**_values(given, SETTINGS, None))


def rules_of(keys: Mapping[str, Any], inherited: Mapping[str, Any]) -> tuple[Settings, list[HouseContract]]:
    """``inherited`` holds the keys of the file's base."""
    settings = settings_of({**inherited, **keys})
    listed = {each["id"]: _values(each, CONTRACT, each["id"]) for each in inherited.get("contracts", [])}
    for name, entry in _entries(keys.get("contracts", [])).items():
        given = _values({key: value for key, value in entry.items() if key != "off"}, CONTRACT, name)
        if not read_key(switch, entry.get("off", False), "off", name):
            listed[name] = _merged(listed.get(name, {}), given)
        elif listed.pop(name, None) is None and len(given) == 1:
            raise at_key(InputError("nothing-to-turn-off"), "off", name)
    if not 1 <= len(listed) <= MOST_CONTRACTS:
        raise at_key(InputError("contract-count", count=len(listed), limit=MOST_CONTRACTS), "contracts")
    return settings, [HouseContract(**values) for values in listed.values()]


def _entries(contracts: object) -> dict[str, Keys]:
    if not isinstance(contracts, list) or not all(isinstance(entry, dict) for entry in contracts):
        raise at_key(InputError("needs-contracts"), "contracts")
    entries: dict[str, Keys] = {}
    for number, entry in enumerate(contracts, 1):
        if "id" not in entry:
            raise at_key(InputError("key-missing"), "id", str(number))
        name = read_key(
            contract_id, entry["id"], "id", excerpt(entry["id"]) if type(entry["id"]) is str else str(number)
        )
        if name in entries:
            raise at_key(InputError("given-twice", text=name), "id", name)
        entries[name] = entry
    return entries


def _merged(inherited: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """A contract that changes its kind leaves behind the keys of the old one."""
    kind = (inherited | given).get("kind", ContractKind.TRICKS)
    for key, value in given.items():
        if value and key not in OF_KIND[kind]:
            raise at_key(InputError("not-for-this-kind", kind=kind.value), key, given["id"])
    return {key: value for key, value in (inherited | given).items() if key in OF_KIND[kind]}


def _values(
    given: Mapping[str, Any], readers: Mapping[str, Callable[[object], object]], contract: str | None
) -> dict[str, Any]:
    for key in given:
        if key not in readers:
            # In TOML, a key written below a contract belongs to it, which is seldom what its writer expects.
            is_misplaced = contract and key in (*SETTINGS, "base")
            raise at_key(InputError("key-misplaced" if is_misplaced else "unknown-key"), excerpt(key), contract)
    return {key: read_key(readers[key], value, key, contract) for key, value in given.items()}


def read_key(reader: Callable[[object], T], value: object, key: str, contract: str | None = None) -> T:
    try:
        return reader(value)
    except InputError as cause:
        raise at_key(cause, key, contract) from None

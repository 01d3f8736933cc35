"""Settings and contracts as the keys of a rule file."""

from collections.abc import Iterable
from typing import Any

from barbu.rules.files.keys import CONTRACT, OF_KIND, SETTINGS, Keys
from barbu.rules.house import HouseContract
from barbu.rules.settings import Settings

_BLANK = HouseContract("")
_BY_NAME = ("cards", "tricks")


def keys_of(settings: Settings, contracts: Iterable[HouseContract]) -> Keys:
    """Every setting is given. A contract has only the keys that differ from their defaults."""
    keys = {key: _plain(getattr(settings, key)) for key in SETTINGS if key != "name" or settings.name}
    return keys | {"contracts": [changes(_BLANK, contract) for contract in contracts]}


def differences(base: tuple[Settings, list[HouseContract]], own: tuple[Settings, list[HouseContract]]) -> Keys:
    """The keys that make the second rules out of the first, provided that they keep the order of its contracts."""
    keys = {key: _plain(getattr(own[0], key)) for key in SETTINGS if getattr(own[0], key) != getattr(base[0], key)}
    before, kept = {each.id: each for each in base[1]}, {each.id for each in own[1]}
    entries = [{"id": name, "off": True} for name in before if name not in kept]
    entries += [{"id": each.id, **found} for each in own[1] if (found := changes(before.get(each.id, _BLANK), each))]
    return keys | {"contracts": entries} if entries else keys


def in_full(contract: HouseContract) -> Keys:
    """With every key of its kind, so that it overrides whatever a base has under the same id."""
    return _written(contract, OF_KIND[contract.kind])


def changes(before: HouseContract, after: HouseContract) -> Keys:
    return _written(after, [key for key in CONTRACT if getattr(after, key) != getattr(before, key)])


def _written(contract: HouseContract, keys: Iterable[str]) -> Keys:
    values = {key: getattr(contract, key) for key in keys}
    return {
        key: {str(item): points for item, points in value} if key in _BY_NAME else _plain(value)
        for key, value in values.items()
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value if isinstance(value, int) else "none" if value is None else str(value)

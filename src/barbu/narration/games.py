"""A rule set as a whole, in words: its name, its length, its settings, and how it differs from its preset."""

from dataclasses import replace
from functools import lru_cache

from barbu.contests.days import day_of
from barbu.narration.contract_names import contract_name
from barbu.narration.contract_rules import contract_sentences
from barbu.narration.names import mode_name
from barbu.narration.voice import Voice
from barbu.protocol.options import HOUSE
from barbu.rules import DEFAULT_PRESET, PRESETS, Contract, ContractKind, Doubles, HouseContract, Ruleset, Settings
from barbu.rules.files.keys import SETTINGS

# At the usual pace, for one person among bots.
_SECONDS_A_MOVE = 2.2
_SECONDS_A_ROUND = 20
_CALLS_IN_AN_AUCTION = 8


def game_name(voice: Voice, rules: str, mode: str) -> str:
    """From a table's options. The default game goes by its mode."""
    if rules == HOUSE:
        return voice("house-rules")
    return mode_name(voice, mode) if rules == DEFAULT_PRESET else voice(f"preset-{rules}")


def cost_of_leaving(voice: Voice, match: str | None, *, rated: bool) -> str:
    return voice("leaving-match") if match else voice("leaving-rated") if rated else ""


def contest_name(voice: Voice, match: str | None, *, rated: bool) -> str:
    """What a table is played for; empty for an ordinary one."""
    if match:
        return voice("daily-title" if day_of(match) else "match-kind")
    return voice("rated-game") if rated else ""


@lru_cache(maxsize=1024)
def title(voice: Voice, rules: Ruleset) -> str:
    if rules.settings.name or rules.base not in PRESETS:
        return rules.settings.name or voice("house-rules")
    name = voice(f"preset-{rules.base}")
    return name if rules.is_preset else voice("house-rules-of", preset=name)


def played_title(voice: Voice, rules: Ruleset) -> str:
    """Of a game that has begun. What it has drawn is no house rule."""
    return title(voice, Ruleset.example(rules.base) if rules.draws and not rules.settings.name else rules)


def table_sizes(voice: Voice, sizes: tuple[int, ...]) -> str:
    """``3 to 5 players``."""
    if len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1:
        return voice("sizes-range", least=sizes[0], most=sizes[-1])
    return voice("sizes-some", sizes=voice.alternatives(map(str, sizes)))


@lru_cache(maxsize=1024)
def minutes(rules: Ruleset, players: int) -> int:
    """An estimate, to the nearest five."""
    listed = rules.in_order()
    moves = sum(_moves(rules, contract, players) for contract in listed) / len(listed)
    seconds = rules.rounds(players) * (moves * _SECONDS_A_MOVE + _SECONDS_A_ROUND)
    return max(5, 5 * round(seconds / 300))


def lengths(rules: Ruleset) -> dict[int, int]:
    return {players: minutes(rules, players) for players in rules.settings.players}


def facts(voice: Voice, rules: Ruleset, players: int) -> str:
    """``3 to 5 players. With 4: 28 rounds, about 60 minutes.``"""
    sizes = rules.settings.players
    key = "game-facts" if len(sizes) > 1 else "game-facts-one-size"
    figures = {"players": players, "rounds": rules.rounds(players), "minutes": minutes(rules, players)}
    return voice(key, sizes=table_sizes(voice, sizes), **figures)


def about(voice: Voice, rules: Ruleset, players: int) -> str:
    """For somebody who is picking a game: what a preset is like, and how long it takes."""
    length = facts(voice, rules, players if players in rules.settings.players else rules.usual_table)
    return f"{voice(f'preset-{rules.base}-about')} {length}" if rules.is_preset else length


def setting(voice: Voice, settings: Settings, key: str) -> str:
    """One key of a rule file, as a sentence."""
    value = getattr(settings, key)
    if key == "players":
        return voice("rule-players", sizes=table_sizes(voice, value))
    if key in ("deck", "doubles_owed"):
        return voice(f"rule-{key.replace('_', '-')}", count=value)
    return voice(f"rule-{key.replace('_', '-')}-{str(value).lower()}")


def description(voice: Voice, rules: Ruleset, contract: Contract, players: int) -> str:
    return " ".join(_sentences(voice, rules, contract, players))


@lru_cache(maxsize=1024)
def differences(voice: Voice, rules: Ruleset, players: int) -> tuple[str, ...]:
    """From the preset that they start from. Rules with none are told in full."""
    if rules.is_preset:
        return ()
    players = players if players in rules.settings.players else rules.usual_table
    base = Ruleset.from_keys({"base": rules.base}) if rules.base in PRESETS else Ruleset(((),))
    keys = [key for key in SETTINGS if key != "name" and getattr(rules.settings, key) != getattr(base.settings, key)]
    sentences = [setting(voice, rules.settings, key) for key in keys]
    # The base's contracts are told under these settings, or a slam would count as a change to each of them.
    as_base = replace(base, settings=replace(base.settings, slam=rules.settings.slam))
    before = {str(each): each for each in base.lists[0] if isinstance(each, HouseContract)}
    for contract in rules.lists[0]:
        assert isinstance(contract, HouseContract)
        name, text = contract_name(voice, contract), description(voice, rules, contract, players)
        if (old := before.pop(contract.id, None)) is None:
            sentences.append(
                voice("differs-added" if base.lists[0] else "contract-and-rules", contract=name, rules=text)
            )
            continue
        if contract.name != old.name:
            sentences.append(voice("differs-renamed", old=contract_name(voice, old), contract=name))
        now, was = _sentences(voice, rules, contract, players), _sentences(voice, as_base, old, players)
        if gained := " ".join(each for each in now if each not in was):
            sentences.append(voice("differs-changed", contract=name, rules=gained))
        if lost := " ".join(each for each in was if each not in now):
            sentences.append(voice("differs-was" if gained else "differs-dropped", contract=name, rules=lost))
    if before:
        left_out = voice.listing(contract_name(voice, each) for each in before.values())
        sentences.append(voice("differs-left-out", contracts=left_out))
    return tuple(sentences)


def _sentences(voice: Voice, rules: Ruleset, contract: Contract, players: int) -> list[str]:
    sentences, times = (
        contract_sentences(voice, contract, rules.terms(contract, players)),
        getattr(contract, "times", 1),
    )
    return [*sentences, voice("about-times", count=times)] if times > 1 else sentences


def _moves(rules: Ruleset, contract: Contract, players: int) -> float:
    terms = rules.terms(contract, players)
    calls = _CALLS_IN_AN_AUCTION if contract.kind is ContractKind.AUCTION else 0
    calls = calls or players * (rules.settings.doubling is not Doubles.NONE)
    if contract.kind is ContractKind.DOMINO:
        return calls + len(terms.deck)
    # A round ends with its last valued trick, or with the last of its valued cards to fall.
    by_tricks = max((number for number, points in enumerate(terms.trick_points, 1) if points), default=0) * players
    valued = sum(map(bool, terms.card_points))
    return calls + max(by_tricks, len(terms.deck) * valued / (valued + 1))

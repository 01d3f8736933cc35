"""A score sheet for real cards, in sentences. The page has these too, in ``web/score/words.js``."""

from collections.abc import Sequence

from barbu.narration.contract_names import contract_name
from barbu.narration.errors import sentence
from barbu.narration.games import played_title
from barbu.narration.units import unit_name
from barbu.narration.voice import Voice
from barbu.narration.working import figures, working
from barbu.nicknames import inline
from barbu.protocol.sheets import KeptSheet
from barbu.rules import Ruleset, Schedule, Scoresheet
from barbu.scorepad.merging import Merged
from barbu.scorepad.scoring import repeats, scoresheet_of
from barbu.scorepad.units import Unit


def names_of(kept: KeptSheet) -> list[str]:
    return list(map(inline, kept.names))


def title(voice: Voice, rules: Ruleset) -> str:
    """A slam is no house rule where a table may turn it on."""
    return played_title(voice, Ruleset.example(rules.base) if rules.is_from_library else rules)


def question(voice: Voice, unit: Unit) -> str:
    if unit.count_in_round == 1:
        return voice("pad-who-took", unit=unit_name(voice, unit))
    return sentence(voice("pad-how-many", unit=unit_name(voice, unit), count=unit.count_in_round))


def round_line(voice: Voice, names: Sequence[str], sheet: Scoresheet, index: int) -> str:
    result = sheet.results[index]
    contract, scores = contract_name(voice, result.contract, sheet.players), figures(names, result.scores)
    if sheet.rules.settings.schedule is Schedule.FIXED:
        return voice("pad-round-due", number=index + 1, contract=contract, scores=scores)
    return voice("pad-round", number=index + 1, contract=contract, name=names[result.chooser], scores=scores)


def explanation(voice: Voice, names: Sequence[str], sheet: Scoresheet, index: int) -> list[str]:
    entry = sheet.entries[index]
    slam = [] if entry.score.slam is None else [voice("pad-slam", name=names[entry.score.slam])]
    return slam + working(voice, names, sheet.results[index].chooser, entry)


def standings(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> str:
    return voice("pad-standings-are", places=voice.series(_places(voice, names, sheet)))


def turn(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> str:
    if sheet.is_over:
        winners = voice.listing(names[seat] for seat in sheet.winners)
        return voice("pad-winners", count=len(sheet.winners), names=winners)
    progress = {"number": len(sheet.results) + 1, "rounds": sheet.length, "name": names[sheet.chooser]}
    if sheet.rules.settings.schedule is Schedule.FIXED:
        due = contract_name(voice, sheet.contracts_left(sheet.chooser)[0], sheet.players)
        return voice("pad-turn-due", contract=due, **progress)
    return voice("pad-turn", **progress)


def contracts_left(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> list[str]:
    """The next chooser's first."""

    def listed(seat: int) -> str:
        left = dict.fromkeys(contract_name(voice, each, sheet.players) for each in sheet.contracts_left(seat))
        return voice.listing(left) or voice("pad-none")

    if not sheet.rules.settings.schedule.is_for_each_player:
        return [voice("pad-left", contracts=listed(0))]
    seats = ((sheet.chooser + step) % sheet.players for step in range(sheet.players))
    return [voice("pad-left-to", name=names[seat], contracts=listed(seat)) for seat in seats]


def debts(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> list[str]:
    """The doubles that are still owed to the next chooser."""
    owed = ((seat, sheet.doubles_owed(seat, sheet.chooser)) for seat in range(sheet.players))
    return [
        voice(
            "pad-must-double" if sheet.must_double(seat) else "pad-owes",
            name=names[seat],
            chooser=names[sheet.chooser],
            count=count,
        )
        for seat, count in owed
        if count
    ]


def warnings(voice: Voice, sheet: Scoresheet) -> list[str]:
    return [
        voice(
            "pad-repeat",
            contract=contract_name(voice, sheet.results[first - 1].contract, sheet.players),
            first=first,
            second=second,
        )
        for first, second in repeats(sheet)
    ]


def as_message(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> str:
    """For a chat, whose font would not keep columns straight."""
    progress = voice("pad-progress", played=len(sheet.results), rounds=sheet.length)
    rounds = [round_line(voice, names, sheet, index) for index in range(len(sheet.results))]
    return "\n".join([f"{title(voice, sheet.rules)} · {progress}", *_places(voice, names, sheet), "", *rounds]).strip()


def changes(voice: Voice, before: KeptSheet, after: KeptSheet) -> list[str]:
    """What was done on another device."""
    names, sheet = names_of(after), scoresheet_of(after)
    lines = [voice("pad-names-are", names=voice.listing(names))] * (before.names != after.names)
    for index, counted in enumerate(after.rounds):
        if index >= len(before.rounds):
            lines += [round_line(voice, names, sheet, index), *explanation(voice, names, sheet, index)]
        elif counted != before.rounds[index]:
            lines.append(voice("pad-corrected", round=round_line(voice, names, sheet, index)))
    return lines + [voice("pad-undone", number=index + 1) for index in range(len(after.rounds), len(before.rounds))]


def conflicts(voice: Voice, merge: Merged, mine: KeptSheet, theirs: KeptSheet) -> tuple[str, ...]:
    def sides(kept: KeptSheet) -> list[str]:
        names, sheet = names_of(kept), scoresheet_of(kept)
        rounds = (
            round_line(voice, names, sheet, index)
            if index < len(kept.rounds)
            else voice("pad-undone", number=index + 1)
            for index in merge.rounds_clashing
        )
        return [*[voice("pad-names-are", names=voice.listing(names))] * merge.names_clash, *rounds]

    pairs = zip(sides(mine), sides(theirs), strict=True)
    return tuple(voice("pad-conflict", mine=own, theirs=other) for own, other in pairs)


def _places(voice: Voice, names: Sequence[str], sheet: Scoresheet) -> list[str]:
    return [voice("pad-place", place=place, name=names[seat], total=str(total)) for place, seat, total in sheet.ranking]

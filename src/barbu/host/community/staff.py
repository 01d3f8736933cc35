"""What a moderator is shown of sanctions, on a person's page as on their own."""

from collections.abc import Sequence
from typing import get_args

from barbu.host.community.caller import Caller, CommunityError
from barbu.host.news import as_data, duration
from barbu.narration.voice import Voice
from barbu.protocol import community as ask
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Button, Item
from barbu.store.community import reports
from barbu.store.community.contacts import Contact
from barbu.store.community.sanctions import Entry

_HOURS = (1, 24, 7 * 24, 30 * 24, 0)


def check_moderator(caller: Caller) -> None:
    if not caller.role:
        raise CommunityError("moderators-only")


def visible_reports(caller: Caller, only: int | None = None) -> list[reports.Report]:
    """Nobody reads or closes a report about themself. Raises if ``only`` names none."""
    found = [each for each in reports.waiting(caller.connection, only) if each.subject != caller.player]
    if only is not None and not found:
        raise CommunityError("no-such-report")
    return found


def sanction_button(caller: Caller, contact: Contact) -> Button:
    voice = caller.voice
    penalties = tuple(OptionValue(each, voice(f"penalty-{each}")) for each in get_args(ask.Penalty))
    spans = tuple(OptionValue(hours, duration(voice, hours)) for hours in _HOURS)
    return caller.button(
        "do-sanction",
        ask.Sanction(contact.id, "mute", ""),
        caller.field("field-penalty", "penalty", "choice", value="mute", values=penalties),
        caller.field("field-duration", "hours", "choice", value=24, values=spans),
        caller.field("field-reason", "reason"),
    )


def entry_text(voice: Voice, entry: Entry, subject: str) -> str:
    text = voice(f"log-{entry.kind}", name=subject)
    if entry.kind not in get_args(ask.Penalty):
        return text
    return f"{text}, {duration(voice, round((entry.until - entry.made_at) / 3600) if entry.until else 0)}"


def log_rows(caller: Caller, entries: Sequence[Entry]) -> tuple[Item, ...]:
    known = caller.contacts({player for each in entries for player in (each.actor, each.subject) if player})
    names = {player: caller.name_of(contact) for player, contact in known.items()}
    return tuple(
        Item(
            str(each.id),
            entry_text(caller.voice, each, names.get(each.subject or "", "?")),
            caller.voice.series(
                filter(None, [names.get(each.actor or "") or caller.voice("log-operator"), each.reason])
            ),
            as_data(ask.GetPerson(each.subject)) if each.subject and each.subject != caller.player else None,
            time=each.made_at,
        )
        for each in entries
    )

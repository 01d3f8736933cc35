"""Whom a name means. Nothing goes to somebody who only may be the one that was meant."""

from collections.abc import Callable, Iterable, Mapping

from barbu.host.community import rows
from barbu.host.community.caller import Caller, CommunityError
from barbu.host.news import as_data
from barbu.host.sessions.session import UnclearError
from barbu.nicknames import addressees, distinct, name_key, readings
from barbu.protocol.commands import Request
from barbu.protocol.community import Write
from barbu.protocol.pages import Button
from barbu.rules.errors import excerpt
from barbu.store.community import contacts
from barbu.store.community.contacts import Contact
from barbu.text import checked_name

_MOST_CHOICES = 10


def meant(caller: Caller, player: str, name: str, again: Callable[[str], Request]) -> Contact:
    """By id, or else by name. ``again`` gives the same request for one player, in case the caller must be asked."""
    if player:
        return caller.contact(player)
    key = name_key(checked_name(name.strip().lstrip("@")))
    found, names = _candidates(caller, [key])
    matching = {each: again(each) for each, known_as in names if name_key(known_as) == key}
    if not matching:
        raise CommunityError("nobody-named", name=excerpt(name))
    if len(matching) > 1:
        raise _unclear(caller, found, matching)
    return found[next(iter(matching))]


def addressed(caller: Caller, message: str) -> tuple[Contact, str]:
    """Of ``@Name text``: the person and the text."""
    head = message[1:].partition(": ")[0]
    found, names = _candidates(caller, [name_key(name) for name in (head, *dict(readings(message)))])
    texts, is_sure = addressees(message, names)
    if not texts:
        raise CommunityError("addressee-unknown")
    if not any(texts.values()):
        raise CommunityError("chat-empty")
    if not is_sure:
        raise _unclear(caller, found, {player: Write(text, player) for player, text in texts.items() if text})
    player, text = texts.popitem()
    return found[player], text


def _candidates(caller: Caller, keys: Iterable[str]) -> tuple[dict[str, Contact], list[tuple[str, str]]]:
    """The people whom the caller could mean, and each one's names. Strangers count only where nobody nearer does."""
    wanted = set(keys)
    shown = [(player, name) for player, name in (caller.table.names if caller.table else {}).items()]
    at_table = caller.contacts(player for player, name in shown if name_key(name) in wanted)
    named = caller.at_table(contacts.by_name(caller.connection, caller.viewer, wanted))
    near = at_table | {each.id: each for each in named if each.is_known or each.is_asking or each.id in dict(shown)}
    found = near or {each.id: each for each in named if each.has_account or each.is_online}
    return found, [*((each.id, each.name) for each in found.values()), *(each for each in shown if each[0] in found)]


def _unclear(caller: Caller, found: Mapping[str, Contact], requests: Mapping[str, Request]) -> UnclearError:
    def label(contact: Contact) -> str:
        own = caller.table.names.get(contact.id, contact.name) if caller.table else contact.name
        return ", ".join(filter(None, [caller.name_of(contact._replace(name=own)), rows.standing(caller, contact)]))

    ordered = sorted(requests, key=lambda player: not found[player].has_account)[:_MOST_CHOICES]
    labels = distinct(label(found[player]) for player in ordered)
    error = UnclearError("addressee-unclear")
    error.choices = tuple(Button(text, as_data(requests[player])) for text, player in zip(labels, ordered, strict=True))
    return error

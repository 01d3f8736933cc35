"""The community's screens, worded by the server, so that a client draws them all with one piece of code."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from barbu.protocol.options import OptionValue

Json = Annotated[dict[str, Any], Meta(extra_json_schema={"additionalProperties": True})]


class Field(Struct, frozen=True, omit_defaults=True):
    name: str
    """Of the request's field that it fills. `options.clock` is `clock` within `options`."""
    label: str
    kind: str
    """`text`, `paragraphs`, `code`, `account-name`, `password`, `new-password`, `switch` or `choice`."""
    value: bool | int | float | str | None = None
    note: str = ""
    values: tuple[OptionValue, ...] = ()
    """Of a `choice`."""
    optional: bool = False


class Button(Struct, frozen=True, omit_defaults=True):
    """Asks for the `fields`, if there are any, and then sends the `request` with their values in it."""

    label: str
    request: Json
    fields: tuple[Field, ...] = ()
    warning: str = ""
    """To be agreed to first."""
    primary: bool = False
    inline: bool = False
    """Its fields are shown at once, and not behind it."""


class Item(Struct, frozen=True, omit_defaults=True):
    key: str
    """The id of its player or club, or the code of its table, where it has one."""
    title: str
    detail: str = ""
    opens: Json | None = None
    """The request for its own page."""
    buttons: tuple[Button, ...] = ()
    time: float | None = None
    """In seconds since 1970."""
    avatar: str | None = None
    """Empty for a person who has none, and null for a row that is no person."""
    online: bool = False


class Link(Struct, frozen=True, omit_defaults=True):
    label: str
    path: str
    """What follows the server's address."""
    message: str = ""
    """To be shared with it, and before it."""


class Series(Struct, frozen=True):
    name: str
    values: list[float]


class Chart(Struct, frozen=True):
    label: str
    series: list[Series]
    from_zero: bool = True
    """Its scale takes in zero."""


class Section(Struct, frozen=True, omit_defaults=True):
    key: str
    title: str = ""
    text: tuple[str, ...] = ()
    """Paragraphs."""
    rows: tuple[Item, ...] = ()
    is_log: bool = False
    """The rows are lines of a conversation, the oldest first."""
    grid: tuple[tuple[str, ...], ...] = ()
    """A table, whose first row is its headings. Each later one begins with its name."""
    chart: Chart | None = None
    """A picture of what the `grid` says."""
    link: Link | None = None
    buttons: tuple[Button, ...] = ()

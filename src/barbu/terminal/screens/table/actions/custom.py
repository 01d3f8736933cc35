"""The custom menu. An edit acts on the row under the cursor, or on the one named after its word."""

from barbu.narration.parsing import fold, read_contract, read_list
from barbu.protocol.commands import AddRow, DrawList, Edit, EditRow, LoadList, Start, UndoDraw
from barbu.protocol.view import MenuInfo
from barbu.rules import Contract
from barbu.rules.errors import excerpt
from barbu.terminal.screens.table.actions.action import Run, allowed, both, sending
from barbu.terminal.screens.table.client import TableClient
from barbu.terminal.widgets.keymap import Action
from barbu.terminal.widgets.menus import Entry


def open_menu(client: TableClient) -> MenuInfo:
    if not client.mirror.menu:
        raise client.refusal("term-no-menu")
    return client.mirror.menu


def go_to_row(client: TableClient, text: str) -> bool:
    """Puts the cursor on the row with this number or contract, if there is one."""
    contracts = [Contract.parse(row.contract.contract) for row in open_menu(client).rows]
    numbers = [str(number) for number in range(1, len(contracts) + 1)]
    if fold(text) in numbers:
        client.focus.row = numbers.index(fold(text))
    elif (named := read_contract(client.voice, text, contracts)) and named in contracts:
        client.focus.row = contracts.index(named)
    else:
        return False
    return True


def focused_row(client: TableClient, text: str = "") -> int:
    rows = open_menu(client).rows
    if text and not go_to_row(client, text):
        raise client.refusal("term-no-such-row", text=excerpt(text), count=len(rows))
    if client.focus.row >= len(rows):
        raise client.refusal("term-not-a-row")
    return client.focus.row


def _editing(edit: Edit) -> Run:
    async def run(client: TableClient, text: str) -> None:
        await client.session.request(EditRow(focused_row(client, text), edit))

    return run


def _switching(on: bool) -> Run:
    async def run(client: TableClient, text: str) -> None:
        row = focused_row(client, text)
        if open_menu(client).rows[row].on == on:
            client.show_focus()
        else:
            await client.session.request(EditRow(row, Edit.TOGGLE))

    return run


async def _toggle(client: TableClient, text: str) -> None:
    beyond = client.focus.row - len(open_menu(client).rows)
    if text or beyond < 0:
        await client.session.request(EditRow(focused_row(client, text), Edit.TOGGLE))
    elif beyond == 0:
        await _add(client, "")
    else:
        await client.session.request(Start())


async def _add(client: TableClient, text: str) -> None:
    menu = open_menu(client)
    entries = [Entry(each.contract, each.name, each.description) for each in menu.additions]
    named = read_contract(client.voice, text)
    if named and go_to_row(client, str(named)):
        await _switching(True)(client, "")
        return
    await client.session.request(AddRow(str(named) if named else await client.choose("add", entries, text)))
    client.focus.row = len(menu.rows)


async def _load(client: TableClient, text: str) -> None:
    contracts = read_list(client.voice, await client.ask("load", text))
    await client.session.request(LoadList(",".join(map(str, contracts))))


async def _show_rows(client: TableClient, text: str) -> None:
    if text:
        focused_row(client, text)
        client.show_focus()
    elif client.mirror.turn.board:
        client.console.screen.say(client.mirror.turn.on_table)
    else:
        open_menu(client)
        client.show_menu()


def _is_open(client: TableClient) -> bool:
    return client.mirror.menu is not None


_may_edit = both(_is_open, allowed("edit-row"))
_may_type_edits = both(_may_edit, lambda client: client.console.keyboard is None)
_EDITS = (
    ("previous-variant", Edit.PREVIOUS, "left"),
    ("next-variant", Edit.NEXT, "right"),
    ("previous-rank", Edit.PREVIOUS_RANK, "shift+left"),
    ("next-rank", Edit.NEXT_RANK, "shift+right"),
    ("previous-card", Edit.PREVIOUS_CARD, "pageup"),
    ("next-card", Edit.NEXT_CARD, "pagedown"),
    ("reverse", Edit.REVERSE, "i"),
    ("sign", Edit.SIGN, "n"),
)

ACTIONS: tuple[Action[TableClient], ...] = (
    Action("toggle", _toggle, (" ", "enter"), _may_edit, "row"),
    Action("turn-on", _switching(True), (), _may_type_edits, "row"),
    Action("turn-off", _switching(False), (), _may_type_edits, "row"),
    *(Action(name, _editing(edit), (key,), _may_edit, "row") for name, edit, key in _EDITS),
    Action("draw", sending(DrawList()), ("r",), _may_edit),
    Action("undo", sending(UndoDraw()), ("u",), _may_edit),
    Action("add", _add, (), _may_edit, "contract"),
    Action("load", _load, (), allowed("load-list"), "list"),
    Action("rows", _show_rows, ("m",), _is_open, "row", question=True),
)

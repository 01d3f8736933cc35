"""Downloading and erasing all that is held about one player."""

import json

from barbu.store import community_schema as community
from barbu.store.community import accounts, export
from barbu.store.engine import sqlite_file
from barbu.store.schema import metadata, players
from tests.support.community import PASSWORD, befriend, found_club, play_for_club, sign_in, sign_up
from tests.support.contests import set_match
from tests.support.logs import every_row
from tests.support.sheets import SHEET, as_data, barbus

REFERENCES = {
    each.parent for table in metadata.sorted_tables for each in table.foreign_keys if each.column is players.c.id
}


async def everywhere(house, ana, bia):
    """Somebody with a row in every table that can refer to a player. Their name and words all hold "zulm"."""
    store = house.host.store
    zulmira = await sign_up(await house.player("Zulmira", device="zulm's phone"))
    earlier, eva = await house.players("Zulmirinha", "Eva")
    await befriend(earlier, bia)
    await earlier.do("write", player=bia.id, text="zulm as a guest")
    await sign_in(earlier, "Zulmira")
    club, _ = await found_club(ana, zulmira, bia)
    await play_for_club(club, zulmira, ana, bia)
    await ana.do("call-club", club=club)
    await bia.do("write", player=zulmira.id, text="oi")
    await eva.do("block", player=zulmira.id)
    await zulmira.do("enter-match", match=await set_match(zulmira, title="zulm's match"))
    await zulmira.do("open", options={"rated": True, "rules": "quick"}, bots=3, start=True)
    await zulmira.do("leave")
    await zulmira.do("join-queue", preset="quick")
    await zulmira.do("open")
    await store.write(accounts.set_role, zulmira.id, "moderator")
    for kind, fields in [
        ("chat", {"text": "zulm at the table"}),
        ("say-in-club", {"club": club, "text": "zulm in the club"}),
        ("write", {"player": ana.id, "text": "zulm in private"}),
        ("invite", {"player": bia.id}),
        ("save-settings", {"settings": {"lists": ["zulm"]}}),
        ("save-sheet", {"sheet": SHEET, "content": as_data(barbus(0)) | {"names": ["zulm", "B", "C", "D"]}}),
        ("set-sheet-club", {"sheet": SHEET, "club": club, "columns": {0: zulmira.id}}),
        ("found-club", {"name": "zulm's own"}),
        ("block", {"player": eva.id}),
        ("report", {"player": eva.id, "reason": "zulm complains"}),
        ("announce", {"text": "zulm announces"}),
        ("sanction", {"player": eva.id, "penalty": "mute", "reason": "zulm's reason"}),
    ]:
        await zulmira.do(kind, **fields)
    await ana.do("report", player=zulmira.id, reason="rude")
    await store.write(accounts.set_role, zulmira.id, None)
    await store.write(accounts.set_role, ana.id, "moderator")
    await ana.do("sanction", player=zulmira.id, penalty="mute", reason="rude")
    await house.settle()
    return zulmira


async def test_erasing_leaves_a_players_name_and_words_in_no_table(house, ana, bia, url, open_neighbour):
    await open_neighbour()
    zulmira = await everywhere(house, ana, bia)
    rows = await house.host.store.read(every_row)
    unused = [
        str(each)
        for each in REFERENCES
        if zulmira.id not in [row[list(each.table.c).index(each)] for row in rows[each.table.name]]
    ]
    assert unused == []
    assert await zulmira.refusal("erase-me", password="wrong") == "wrong-own-password"
    await zulmira.do("erase-me", password=PASSWORD)
    await house.settle()
    rows = await house.host.store.read(every_row)
    assert [name for name, held in rows.items() if "zulm" in str(held).lower()] == []
    assert len(rows["sanctions"]) == 1
    if file := sqlite_file(url):
        assert [
            each.name
            for each in file.parent.glob("*.sqlite3*")
            if each.is_file() and b"zulm" in each.read_bytes().lower()
        ] == []
    await sign_up(await house.player("Zulmira"))


async def test_the_download_has_a_players_own_data_and_no_secret(house, ana, bia):
    zulmira = await everywhere(house, ana, bia)
    text = (await zulmira.do("download-data"))["text"]
    data = json.loads(text)
    assert [heading for heading, rows in data.items() if not rows] == []
    assert sorted(each["text"] for each in data["messages_sent"]) == ["zulm as a guest", "zulm in private"]
    assert [word for word in ("argon2", "digest", zulmira.token) if word in text] == []


def test_every_row_about_a_player_is_downloaded_or_knowingly_withheld():
    withheld = {
        community.blocks.c.other,
        community.reports.c.subject,
        community.presence.c.player,
        community.signals.c.player,
    }
    assert REFERENCES - {key for key, _ in export.EXPORTED.values()} == withheld

"""Every request against every role. The requests come from the router, so a new one fails here until it has a row.

The scene is a private table in set-up, with a bot, and a club. Mia is the master of the table and the owner of the
club. The member is her friend, and has a seat and a membership. The stranger has an account, the guest has none, and
neither has anything to do with her. She has blocked the one who is blocked, and takes messages from the usual people.
"""

import asyncio
import shutil

import pytest

from barbu.store.community import accounts
from barbu.store.engine import DATABASE_FILE
from tests.support.clients import sit_down
from tests.support.community import SHORT_GAME, befriend, found_club, sign_up
from tests.support.contests import set_match
from tests.support.every_request import ACCOUNTS, INSIDE, REQUESTS, ROLES, STAFF, rows
from tests.support.sheets import SHEET, as_data, barbus
from tests.support.tables import House

SECRET = "um segredo"

# A refusal with one of these codes says that the role may not. Any other says only that now is not the time.
DENIALS = {
    *("not-at-table", "master-only", "no-such-game", "no-such-table", "not-seated"),
    *("account-needed", "signed-in", "sign-in-instead", "unreachable"),
    *("keeper-only", "no-column", "match-for-members", "organiser-only"),
    *("no-such-club", "owners-only", "moderators-only", "hosts-only"),
}


async def set_the_scene(folder):
    async with House(folder) as house:
        names = "Sara", "Gil", "Bruno", "Lena", "Mia", "Otto", "Rita"
        cast = dict(zip(ROLES, await house.players(*names), strict=True))
        for role in ACCOUNTS:
            await sign_up(cast[role])
        for role in STAFF:
            await house.host.store.write(accounts.set_role, cast[role].id, role)
        mia, member, other = cast["master"], cast["member"], await house.player("Zé")
        await befriend(mia, member)
        await mia.do("block", player=cast["blocked"].id)
        club, link = await found_club(mia, member)
        saved = await mia.do("save-sheet", sheet=SHEET, content=as_data(barbus(0, 1, 2)))
        await mia.do("set-sheet-club", sheet=SHEET, club=club, columns={1: member.id})
        await sit_down(mia, member, bots=1, house=SHORT_GAME)
        await house.play_until([mia, member], lambda: mia.finished)
        finished = mia.code
        await sit_down(mia, member, bots=1, start=False)
        for kind, fields in [("chat", {}), ("write", {"player": member.id}), ("say-in-club", {"club": club})]:
            await mia.do(kind, text=SECRET, **fields)
        await other.do("open", options={"public": True})
        await other.do("report", player=mia.id, reason="oi")
        match = await set_match(mia, club=club, title=SECRET)
        secrets = [mia.code, finished, link[-16:], SECRET]
        ids = {role: player.id for role, player in cast.items()}
        tokens = {role: player.token for role, player in cast.items()}
        return ids | {
            "club": club,
            "match": match,
            "version": saved["version"],
            "table": mia.code,
            "finished": finished,
            "public": other.code,
            "tokens": tokens,
            "secrets": secrets,
        }


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scene")
    return folder, asyncio.run(set_the_scene(folder))


def test_the_table_has_a_row_for_every_request_and_no_other(stage):
    assert sorted(rows(stage[1])) == REQUESTS


@pytest.mark.parametrize("role", ROLES)
async def test_a_role_may_make_its_requests_and_no_others_and_learns_no_secret(stage, tmp_path, role):
    folder, scene = stage
    table, waiting, wrong, heard = rows(scene), list(REQUESTS), [], []
    while waiting:
        (data := tmp_path / str(len(waiting))).mkdir()
        shutil.copy(folder / DATABASE_FILE, data)
        async with House(data) as house:
            player = await house.player(token=scene["tokens"][role])
            if role in INSIDE:
                await player.do("join", code=scene["table"])
            # The scene is set afresh after each request that may have changed it.
            is_fresh = True
            while waiting and is_fresh:
                allowed, fields = table[kind := waiting.pop()]
                code = (answer := await player.ask(kind, **fields)).get("code")
                is_refused = answer["type"] == "refused"
                assert code not in ("internal", "store-failed", "message-invalid", "too-fast"), (kind, answer)
                if (is_refused and code in DENIALS) == (role in allowed):
                    wrong.append((kind, code if is_refused else "allowed"))
                is_fresh = is_refused or kind.startswith("get-")
            await house.settle()
            heard += player.frames
    assert wrong == []
    assert [each for each in scene["secrets"] if each in str(heard)] == (scene["secrets"] if role in INSIDE else [])


async def test_a_guest_of_a_server_for_members_may_only_come_in_or_take_their_data_away(stage, tmp_path):
    folder, scene = stage
    shutil.copy(folder / DATABASE_FILE, tmp_path)
    async with House(tmp_path) as house:
        host, guest = [await house.player(token=scene["tokens"][role]) for role in ("host", "guest")]
        await host.do("configure-server", **rows(scene)["configure-server"][1])
        in_order = sorted(REQUESTS, key=lambda kind: kind == "erase-me")
        answered = {
            kind for kind in in_order if (await guest.ask(kind, **rows(scene)[kind][1])).get("code") != "members-only"
        }
    ways_in, own = (
        {"get-home", "get-server-rules", "create-account", "sign-in", "recover"},
        {"get-account", "set-privacy", "download-data", "erase-me"},
    )
    assert answered == {"ping", "prefer"} | ways_in | own

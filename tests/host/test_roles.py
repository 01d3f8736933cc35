"""Every request against every role. The requests come from the router, so a new one fails here until it has a row.

The scene is a private table in set-up, with a bot, and a club. Mia is the master of the table and the owner of the
club. The member is her friend, and has a seat and a membership. The stranger has an account, the guest has none, and
neither has anything to do with her. She has blocked the one who is blocked, and takes messages from the usual people.
"""

import asyncio
import shutil

import pytest

from barbu.host.services import ROUTER
from barbu.store.community import accounts
from barbu.store.engine import DATABASE_FILE
from tests.support.clients import sit_down
from tests.support.community import OTHER_PASSWORD, PASSWORD, SHORT_GAME, befriend, found_club, sign_up
from tests.support.sheets import SHEET, as_data, barbus
from tests.support.tables import House

ROLES = ("stranger", "guest", "blocked", "member", "master", "moderator", "host")
ALL, ACCOUNTS = set(ROLES), set(ROLES) - {"guest"}
INSIDE, MASTER, STAFF, HOST = {"member", "master"}, {"master"}, {"moderator", "host"}, {"host"}
SECRET = "um segredo"

# A refusal with one of these codes says that the role may not. Any other says only that now is not the time.
DENIALS = {
    *("not-at-table", "master-only", "no-such-game", "no-such-table", "not-seated"),
    *("account-needed", "signed-in", "sign-in-instead", "unreachable"),
    *("keeper-only", "no-column"),
    *("no-such-club", "owners-only", "moderators-only", "hosts-only"),
}


def rows(scene):
    """For each request: who may make it, and its fields."""
    club, mia, member, step = (
        {"club": scene["club"]},
        {"player": scene["master"]},
        {"player": scene["member"]},
        {"step": 0},
    )
    password, finished = {"password": PASSWORD}, {"code": scene["finished"]}
    return {
        **dict.fromkeys(
            ("prefer", "ping", "get-lobby", "open", "get-my-games", "review-game", "cancel-review"), (ALL, {})
        ),
        "rename": (ALL, {"name": "Zulmira"}),
        "set-avatar": (ALL, {"avatar": "owl"}),
        "get-personal-code": ({"guest"}, {}),
        # The code is the key to a table, and only those inside are ever given it.
        "join": (ALL, {"code": scene["public"]}),
        "leave-table": (ALL, {"code": scene["public"]}),
        **dict.fromkeys(("get-record", "open-review"), (INSIDE, finished)),
        "download": (INSIDE, finished | {"format": "csv"}),
        "send-record": (ALL, {"offset": 0, "data": ""}),
        **dict.fromkeys(("review-round", "play-again"), (ALL, {"round": 1})),
        "start-lesson": (ALL, {"lesson": 1}),
        # At the table
        **dict.fromkeys(
            ("step-away", "recap", "sit", "watch", "ask-seat", "vote-stand-in", "back", "leave", "hold-gap"),
            (INSIDE, {}),
        ),
        "chat": (INSIDE, {"text": "oi"}),
        "react": (INSIDE, {"reaction": "wow"}),
        "describe": (INSIDE, {"contract": "barbu"}),
        "mute": (INSIDE, mia),
        "answer-seat": (MASTER, member | {"accept": True}),
        **dict.fromkeys(("ready", "hint"), (INSIDE, step)),
        "play": (INSIDE, step | {"card": "2C"}),
        "act": (INSIDE, step | {"action": "pass"}),
        "choose": (INSIDE, step | {"contract": "barbu"}),
        **dict.fromkeys(
            ("draw-list", "undo-draw", "add-bot", "remove-bot", "start", "pause", "adjourn", "rematch"), (MASTER, {})
        ),
        **dict.fromkeys(("remove-player", "hand-over"), (MASTER, member)),
        "configure": (MASTER, {"options": {"public": True}}),
        "edit-row": (MASTER, {"row": 0, "edit": "toggle"}),
        "add-row": (MASTER, {"contract": "barbu"}),
        "load-list": (MASTER, {"list": "barbu,trump,minimum"}),
        "load-rules": (MASTER, {"house": SHORT_GAME}),
        # Accounts
        **dict.fromkeys(("get-home", "get-server-rules", "get-account", "download-data"), (ALL, {})),
        "create-account": ({"guest"}, password | {"name": "Zulmira"}),
        "sign-in": ({"guest"}, {"name": "Mia", "password": OTHER_PASSWORD}),
        "recover": ({"guest"}, password | {"name": "Mia", "code": "wrong"}),
        "change-password": (ACCOUNTS, password | {"new_password": OTHER_PASSWORD}),
        "replace-recovery-code": (ACCOUNTS, password),
        "sign-out": (ACCOUNTS, {}),
        "save-settings": (ACCOUNTS, {"settings": {"theme": "dark"}}),
        "set-privacy": (ALL, {"invisible": True, "reach": "friends"}),
        "erase-me": (ALL, password),
        # People
        **dict.fromkeys(("get-online", "get-friends", "get-invitees"), (ALL, {})),
        **dict.fromkeys(("get-person", "get-messages", "befriend", "unfriend", "block"), (ALL, mia)),
        "invite": (INSIDE | STAFF, mia),
        "write": (INSIDE | STAFF, mia | {"text": "oi"}),
        "mark-read": (ALL, {"message": 1}),
        "decline-invitation": (ALL, {"code": scene["public"]}),
        "report": (ALL, mia | {"reason": "oi"}),
        # Clubs
        "found-club": (ACCOUNTS, {"name": "Outro"}),
        **dict.fromkeys(("get-club-door", "join-club"), (ALL, {"link": "a guess"})),
        **dict.fromkeys(
            ("get-club", "get-members", "get-standings", "download-standings", "call-club", "quiet-club", "leave-club"),
            (INSIDE, club),
        ),
        "say-in-club": (INSIDE, club | {"text": "oi"}),
        **dict.fromkeys(("set-club-game", "replace-club-link", "start-season"), (MASTER, club)),
        "edit-club": (MASTER, club | {"name": "Outro", "about": ""}),
        "set-member": (MASTER, club | member | {"role": "removed"}),
        # Score sheets. The link is the key to reading one.
        "get-sheets": (ALL, {}),
        "get-sheet": (ALL, {"sheet": SHEET}),
        "save-sheet": (MASTER, {"sheet": SHEET, "content": as_data(barbus(0))}),
        "delete-sheet": (MASTER, {"sheet": SHEET, "version": scene["version"]}),
        "set-sheet-club": (MASTER, {"sheet": SHEET}),
        "get-sheet-club": (INSIDE, {"sheet": SHEET}),
        "answer-column": ({"member"}, {"sheet": SHEET, "version": scene["version"], "accept": True}),
        # Moderation
        **dict.fromkeys(("get-moderation", "get-sanctions", "issue-invitation", "cancel-invitations"), (STAFF, {})),
        **dict.fromkeys(("get-report", "close-report"), (STAFF, {"report": 1})),
        "sanction": (STAFF, mia | {"penalty": "ban", "reason": "oi"}),
        "lift-sanctions": (STAFF, mia),
        "close-table": (STAFF, {"code": scene["public"], "reason": "oi"}),
        "announce": (STAFF, {"text": "oi"}),
        "withdraw-announcement": (STAFF, {"announcement": 1}),
        "configure-server": (HOST, {"name": "", "welcome": "", "rules": "", "members_only": True}),
        "appoint": (HOST, mia),
        "issue-recovery-code": (HOST, mia | password),
    }


REQUESTS = sorted(kind.__struct_config__.tag for kind in ROUTER.routes)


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
        secrets = [mia.code, finished, link[-16:], SECRET]
        ids = {role: player.id for role, player in cast.items()}
        tokens = {role: player.token for role, player in cast.items()}
        return ids | {
            "club": club,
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

"""Every request of the protocol, with fields that it accepts and the roles that may make it."""

from datetime import date, timedelta

from barbu.host.services import ROUTER
from tests.support.community import OTHER_PASSWORD, PASSWORD, SHORT_GAME
from tests.support.sheets import SHEET, as_data, barbus

ROLES = ("stranger", "guest", "blocked", "member", "master", "moderator", "host")
ALL, ACCOUNTS = set(ROLES), set(ROLES) - {"guest"}
INSIDE, MASTER, STAFF, HOST = {"member", "master"}, {"master"}, {"moderator", "host"}, {"host"}


def rows(scene):
    """For each request: who may make it, and its fields."""
    club, mia, member, step = (
        {"club": scene["club"]},
        {"player": scene["master"]},
        {"player": scene["member"]},
        {"step": 0},
    )
    password, finished, match = {"password": PASSWORD}, {"code": scene["finished"]}, {"match": scene["match"]}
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
            (
                "step-away",
                "recap",
                "get-position",
                "sit",
                "watch",
                "ask-seat",
                "vote-stand-in",
                "back",
                "leave",
                "hold-gap",
            ),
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
        # Something to play for
        **dict.fromkeys(
            ("get-daily", "get-matches", "get-ratings", "get-queue", "leave-queue", "fill-seats"), (ALL, {})
        ),
        "join-queue": (ALL, {"preset": "quick"}),
        "create-match": (ACCOUNTS, {"closing_day": str(date.today() + timedelta(2)), "closing_hour": 0}),
        **dict.fromkeys(("get-match", "enter-match"), (INSIDE, match)),
        "get-match-deal": (INSIDE, match | {"deal": 1}),
        "get-entrant": (INSIDE, match | member),
        "delete-match": (MASTER, match),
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

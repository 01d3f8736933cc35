"""Accounts, friends and clubs for scripted players, and ways to read the server's pages."""

from tests.support.clients import play_together

PASSWORD = "trunfo janela 47 abacaxi"
OTHER_PASSWORD = "ponte violino 83 girassol"
SHORT_GAME = 'schedule = "fixed"\n[[contracts]]\nid = "first"\ntricks = { 1 = 5 }'
"""House rules under which a whole game is one trick."""


async def changed_identity(player, kind, **fields):
    """Sends a request that is answered by a new token, and comes back with that."""
    reply = await player.do(kind, **fields)
    player.token = reply["token"]
    await player.connect()
    return reply


async def sign_up(player, **fields):
    """Returns the player, who now has a ``recovery`` code."""
    reply = await changed_identity(player, "create-account", **{"name": player.name, "password": PASSWORD} | fields)
    player.recovery = reply["recovery"]["code"]
    return player


async def sign_in(player, name, password=PASSWORD, **fields):
    await changed_identity(player, "sign-in", name=name, password=password, **fields)
    return player


async def befriend(first, *others):
    for other in others:
        await first.do("befriend", player=other.id)
        await other.do("befriend", player=first.id)


async def found_club(owner, *members, name="Quarta"):
    """Returns the club's id and its link. Its games are one trick long."""
    page = await owner.do("found-club", name=name)
    club, link = page["address"]["club"], "http://localhost" + section(page, "settings")["link"]["path"]
    await owner.do("set-club-game", club=club, house=SHORT_GAME, options={"pace": 0})
    for member in members:
        await member.do("join-club", link=link)
    return club, link


async def play_for_club(club, caller, *others, bots=0):
    await caller.do("call-club", club=club)
    for other in others:
        await other.do("join", code=caller.code)
    for _ in range(bots):
        await caller.do("add-bot")
    await caller.do("start")
    for other in others:
        await other.until(lambda other=other: other.seq >= caller.seq)
    await play_together([caller, *others])


def section(page, key):
    return next((each for each in page["sections"] if each["key"] == key), {})


def titles(page, key):
    return [row["title"] for row in section(page, key).get("rows", ())]


def news(player, about=None):
    return [frame for frame in player.frames if frame["type"] == "news" and about in (None, frame["about"])]

"""Who is online, friendships, invitations and private messages."""

import pytest

from tests.support.clients import sit_down
from tests.support.community import SHORT_GAME, befriend, news, section, sign_up, titles


async def comes_back_later(house, player, wall):
    await player.drop()
    await house.advance(10)
    wall.ahead += 600
    await player.connect()
    await house.settle()


async def online(house, viewer, **fields):
    await house.settle()
    return titles(await viewer.do("get-online", **fields), "people")


async def test_a_friendship_needs_both_and_either_ends_it(house, ana, bia):
    assert (await ana.do("befriend", name="bia"))["text"] == "Your friend request has gone to Bia."
    await ana.do("befriend", name="bia")
    assert titles(await ana.do("get-friends"), "friends") == []
    assert await ana.refusal("write", player=bia.id, text="oi") == "unreachable"
    assert (await bia.do("get-home"))["summary"] == "Waiting for you: 1 friend request."
    (request,) = news(bia)
    await bia.do(request["button"]["request"].pop("type"), **request["button"]["request"])
    await ana.hears("Bia has accepted your friend request.")
    assert titles(await ana.do("get-friends"), "friends") == ["Bia"]
    await bia.do("unfriend", player=ana.id)
    assert [each["key"] for each in (await ana.do("get-friends"))["sections"] if each.get("rows")] == []


async def test_a_friend_is_heard_to_arrive_but_not_to_reload_or_to_ride_out_a_restart(house, ana, bia, wall):
    eva = await house.player("Eva")
    await befriend(ana, bia)
    await bia.connect()
    await house.restart()
    for player in (ana, bia, eva):
        await player.connect()
    await house.settle()
    assert news(ana, "arrived") == []
    await comes_back_later(house, bia, wall)
    assert (ana.heard("people")[-1], len(news(ana, "arrived")), news(eva)) == ("Bia has come online.", 1, [])


async def test_who_is_online_leaves_out_the_gone_the_unnamed_and_the_invisible(house, ana, bia, wall):
    eva, _ = await house.players("Eva", "Player")
    await befriend(ana, bia)
    assert await online(house, ana) == ["Bia", "Eva (guest)"]
    await eva.drop()
    await house.advance(10)
    await bia.do("set-privacy", invisible=True, reach="known")
    await comes_back_later(house, bia, wall)
    await bia.do("open", options={"public": True})
    assert (await online(house, ana), await online(house, ana, search="e")) == ([], [])
    assert await online(house, ana, search="BÍ") == ["Bia"]
    await ana.do("write", player=bia.id, text="oi")
    await ana.do("invite", player=bia.id)
    pages = [
        await ana.do(kind, **fields)
        for kind, fields in [
            ("get-home", {}),
            ("get-friends", {}),
            ("get-invitees", {}),
            ("get-person", {"player": bia.id}),
        ]
    ]
    assert "'online': True" not in str(pages)
    assert {frame["about"] for frame in news(ana)} == {"new-friend", "sent"}
    assert "To Bia, who will find it on coming back: oi" in ana.heard()


async def test_friends_hear_of_a_new_table_and_get_its_code_only_if_it_is_public(house, ana, bia):
    await befriend(ana, bia)
    await ana.do("open", bots=3, start=True)
    await ana.do("open")
    private = ana.code
    await ana.do("open", options={"public": True})
    await house.settle()
    assert [each.get("button", {}).get("request") for each in news(bia, "opened-table")] == [
        None,
        {"type": "join", "code": ana.code},
    ]
    assert private not in str([*bia.frames, await bia.do("get-home"), await bia.do("get-person", player=ana.id)])


async def test_an_invitation_opens_a_table_if_need_be_and_waits_until_it_is_answered(house, ana, bia):
    await befriend(ana, bia)
    await bia.drop()
    await house.advance(10)
    assert (await ana.do("invite", name="Bia"))["type"] == "update"
    await ana.hears("You have invited Bia, who is not online.")
    await house.restart()
    await bia.connect()
    assert titles(await bia.do("get-home"), "waiting") == ["Ana invites you to a table"]
    await bia.do("decline-invitation", code=ana.code)
    assert titles(await bia.do("get-home"), "waiting") == []
    await ana.come_back()
    await ana.do("invite", player=bia.id)
    await bia.hears("Ana invites you to a table.")
    await bia.do("join", code=news(bia, "invitation")[0]["button"]["request"]["code"])
    assert (bia.seat, titles(await bia.do("get-home"), "waiting")) == (1, [])
    assert await ana.refusal("invite", player=bia.id) == "already-here"


async def test_the_home_page_says_where_it_is_my_turn(house, ana, bia):
    await sit_down(ana, bia, bots=1)
    await house.play_until([ana, bia], lambda: bia.view["turn"].get("legal"))
    await bia.do("step-away")
    await house.settle()
    await house.restart()
    await bia.connect()
    assert (await bia.do("get-home"))["summary"] == "Waiting for you: your turn at 1 table."
    assert (await bia.do("get-lobby"))["mine"][0]["my_turn"]
    await bia.come_back()
    await bia.move()
    await house.settle()
    assert not (await bia.do("get-lobby"))["mine"][0]["my_turn"]


async def test_people_i_have_played_with_are_listed_and_can_reach_me_for_a_day(house, ana, bia, wall):
    await sit_down(ana, bia, bots=1, house=SHORT_GAME)
    await house.play_until([ana, bia], lambda: ana.finished)
    for player in (ana, bia):
        await player.do("step-away")
    assert titles(await ana.do("get-friends"), "met") == ["Bia"]
    await bia.do("write", player=ana.id, text="boa partida")
    wall.ahead = 2 * 24 * 3600
    assert await bia.refusal("write", player=ana.id, text="oi?") == "unreachable"
    await ana.do("write", player=bia.id, text="an answer is always let through")


@pytest.mark.parametrize(
    ("reach", "reached"),
    [("friends", [True, False, False]), ("known", [True, True, False]), ("anyone", [True, True, True])],
)
async def test_a_player_chooses_who_can_write_and_invite(house, ana, reach, reached):
    friend, watcher, stranger = await house.players("Rui", "Eva", "Zé")
    await befriend(ana, friend)
    await ana.do("set-privacy", invisible=False, reach=reach)
    await ana.do("open")
    await watcher.do("join", code=ana.code, watch=True)
    assert [
        (await each.ask("chat", text="@Ana oi"))["type"] == "news" for each in (friend, watcher, stranger)
    ] == reached
    assert [(await each.ask("invite", name="Ana"))["type"] == "update" for each in (friend, stranger)] == reached[::2]


async def test_a_message_waits_for_somebody_who_is_away_and_reaches_nobody_else(house, ana, bia):
    eva = await house.player("Eva")
    await sit_down(ana, bia, eva, start=False)
    await bia.drop()
    await house.advance(10)
    await ana.do("chat", text="@bia segredo")
    await house.restart()
    await eva.come_back()
    await bia.connect()
    assert (await bia.do("get-home"))["summary"] == "Waiting for you: 1 unread message."
    assert section(await bia.do("get-messages", player=ana.id), "lines")["rows"][0]["detail"] == "segredo"
    assert "summary" not in await bia.do("get-home")
    await eva.do("get-messages", player=ana.id)
    assert "segredo" not in str(eva.frames)


async def test_a_name_that_may_mean_two_people_is_asked_about(house, ana, bia):
    twin, maria = await house.players("Ana", "Ana Maria")
    await befriend(bia, ana, maria)
    await sit_down(bia, twin, start=False)
    for kind, fields, labels in [
        (
            "chat",
            {"text": "@Ana segredo"},
            ["Ana, online, among your friends", "Ana (2) (guest), online, at this table"],
        ),
        ("invite", {"name": "ana"}, ["Ana, online, among your friends", "Ana (2) (guest), online, at this table"]),
        ("chat", {"text": "@Ana Maria segredo"}, 3),
    ]:
        choices = (await bia.ask(kind, **fields))["choices"]
        assert labels in ([each["label"] for each in choices], len(choices))
    assert "segredo" not in str(ana.frames + twin.frames + maria.frames)
    assert choices[0]["request"] == {"type": "write", "text": "Maria segredo", "player": ana.id}
    await bia.do("chat", text="@Ana Maria: segredo")
    await bia.do("chat", text="@Ana (2): outro")
    assert await bia.refusal("chat", text="@Anabela segredo") == "addressee-unknown"
    await house.settle()
    assert [player.heard("chat") for player in (ana, twin, maria)] == [
        [],
        ["Bia says to you alone: outro"],
        ["Bia says to you alone: segredo"],
    ]


async def test_blocking_stops_messages_invitations_and_requests_and_looks_like_being_a_stranger(house, ana, bia):
    stranger = await sign_up(await house.player("Rui"))
    await befriend(ana, bia)
    await bia.do("invite", player=ana.id)
    await bia.do("write", player=ana.id, text="chato")
    await ana.do("block", player=bia.id)
    ana.frames.clear()
    for kind, fields in [("write", {"text": "oi"}), ("invite", {}), ("befriend", {})]:
        answers = [await each.ask(kind, player=ana.id, **fields) for each in (bia, stranger)]
        assert answers[0] | {"re": 0} == answers[1] | {"re": 0}
    assert "Ana" not in await online(house, bia)
    assert titles(await ana.do("get-home"), "waiting") == ["Rui"]
    assert [line["player"] for line in ana.lines()] == [stranger.id]
    await ana.do("block", player=bia.id, on=False)
    await ana.do("befriend", player=bia.id)
    await bia.do("write", player=ana.id, text="desculpa")


async def test_nobody_can_bury_another_under_messages_or_calls(house, ana, bia):
    await befriend(ana, bia)
    codes = []
    for _ in range(52):
        codes.append((await ana.ask("write", player=bia.id, text="oi")).get("code"))
        await house.advance(2)
    assert codes == [None] * 50 + ["too-many-unread"] * 2
    assert await ana.refusal("write", player=bia.id, text="a" * 501) == "chat-too-long"
    await bia.do("open")
    assert "too-often" in [(await bia.ask("invite", player=ana.id)).get("code") for _ in range(31)]


async def test_somebody_who_is_blocked_is_not_heard_at_a_table_either(house, ana, bia):
    await sit_down(ana, bia, caio := await house.player("Caio"), start=False)
    await ana.do("block", player=bia.id)
    await bia.do("chat", text="psiu")
    await bia.do("react", reaction="oops")
    await ana.connect()
    await ana.do("join", code=bia.code)
    await house.settle()
    assert [[word in str(each.frames) for word in ("psiu", "Oops")] for each in (ana, caio)] == [
        [False] * 2,
        [True] * 2,
    ]


async def test_the_lobby_does_not_pass_a_guest_off_as_the_account_of_that_name(house, ana, bia):
    await sit_down(await house.player("Ana"), start=False, public=True)
    await house.settle()
    assert (await bia.do("get-lobby"))["public"][0]["names"] == ["Ana (2)"]

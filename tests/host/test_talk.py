"""Who hears what people say, and under which name."""

from tests.support.clients import sit_down


async def spectator(house, table, name):
    player = await house.player(name)
    await player.do("join", code=table.code, watch=True)
    return player


async def test_a_message_for_somebody_who_left_or_was_renamed_reaches_no_lookalike(house, trio):
    ana, bia, caio = trio
    await caio.do("rename", name="Caio Lima")
    maria, twin = await spectator(house, ana, "Ana Maria"), await spectator(house, ana, "Ana")
    await maria.drop()
    await twin.do("rename", name="Eva")
    await house.settle()
    assert await bia.refusal("chat", text="@Ana Maria: segredo") == "unreachable"
    assert await bia.refusal("chat", text="@Ana Maria segredo") == "addressee-unclear"
    assert await bia.refusal("chat", text="@Ana (2): segredo") == "addressee-unclear"
    assert await bia.refusal("chat", text="@Caio segredo") == "addressee-unknown"
    assert "segredo" not in str(ana.frames + caio.frames + twin.frames)


async def test_a_namesake_is_told_apart_and_the_earlier_name_stays(house, trio):
    ana, _, caio = trio
    twin = await spectator(house, ana, "Аna")
    await twin.do("chat", text="I give up")
    await ana.do("rename", name="Kaio")
    await house.settle()
    assert caio.heard("chat") == ["Аna (2) says: I give up"]
    assert [seat["name"] for seat in caio.view["table"]["seats"]] == ["Kaio (2)", "Bia", "Caio"]


async def test_a_spectator_who_spoke_and_went_can_be_banned(house, trio):
    ana = trio[0]
    eva = await spectator(house, ana, "Eva")
    await eva.do("chat", text="buy my things")
    await eva.do("step-away")
    await house.restart()
    await ana.come_back()
    assert ana.view["table"]["visitors"] == [{"name": "Eva", "player": eva.id}]
    await ana.do("remove-player", player=eva.id, ban=True)
    await eva.connect()
    assert await eva.refusal("join", code=ana.code) == "banned-from-table"
    assert ana.view["table"]["visitors"] == []


async def test_somebody_who_is_silenced_finds_no_way_to_be_heard(house, trio):
    ana, bia, caio = trio
    await ana.do("mute", player=bia.id, everyone=True)
    assert (
        await bia.refusal("chat", text="@Caio spam")
        == await bia.refusal("write", name="Caio", text="spam")
        == "unreachable"
    )
    for kind, fields in ("chat", {"text": "spam"}), ("react", {"reaction": "wow"}), ("rename", {"name": "spam"}):
        assert await bia.refusal(kind, **fields) == "silenced"
    await bia.do("step-away")
    await bia.do("rename", name="spam")
    await bia.do("join", code=ana.code)
    await house.settle()
    assert "spam" not in str(caio.frames)


async def test_reactions_and_new_names_are_muted_and_limited_as_chat_is(house, trio):
    ana, bia, caio = trio
    await caio.do("mute", player=bia.id)
    await bia.do("rename", name="Beatriz")
    for _ in range(9):
        await bia.do("react", reaction="well-played")
    assert await bia.refusal("chat", text="oi") == "chat-too-fast"
    await house.settle()
    told = {"kind": "reaction", "text": "Beatriz: Well played!", "seat": 1, "player": bia.id, "reaction": "well-played"}
    assert ana.lines("reaction") == 9 * [told]
    assert "Beatriz" not in str(caio.heard())


async def test_what_was_said_in_private_is_not_replayed_once_the_table_is_public(house, trio):
    ana = trio[0]
    await ana.do("chat", text="my address")
    await ana.do("configure", options={"public": True})
    await ana.do("chat", text="welcome")
    for _ in range(2):
        assert (await spectator(house, ana, "Eva")).heard("chat") == ["Ana says: welcome"]
        await house.restart()


async def test_an_avatar_is_shown_at_the_table_and_kept(house, trio):
    ana, bia, _ = trio
    assert (await ana.do("set-avatar", avatar="owl"))["avatar"] == "owl"
    assert await ana.refusal("set-avatar", avatar="<img>") == "message-invalid"
    await bia.until(lambda: bia.view["table"]["seats"][0]["avatar"] == "owl")
    await house.restart()
    await bia.come_back()
    assert [seat["avatar"] for seat in bia.view["table"]["seats"]] == ["owl", None, None]


async def test_guests_hear_the_custom_list_once_and_not_each_keystroke(house):
    ana, bia = await house.players("Ana", "Bia")
    await sit_down(ana, bia, bots=1, start=False)
    await ana.do("load-list", list="minimum,barbu,trump")
    await ana.do("edit-row", row=0, edit="sign")
    await ana.do("start")
    await bia.hears("The contracts: Maximum, Barbu, Trump.")
    assert (len(ana.lines("menu")), bia.lines("menu")) == (2, [])

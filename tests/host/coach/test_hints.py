from tests.support.clients import sit_down


async def test_a_hint_ranks_every_legal_move_and_plays_none(house, ana):
    await sit_down(ana, bots=3)
    await house.play_until([ana], lambda: len(ana.view["turn"].get("legal", ())) > 1)
    step, legal = ana.step, ana.view["turn"]["legal"]
    advice = await ana.do("hint", step=step)
    assert sorted(option["card"] for option in advice["options"]) == sorted(legal)
    behind = [option["behind"] for option in advice["options"]]
    assert behind == sorted(behind)
    assert advice["text"].startswith(f"Hint: play the {advice['options'][0]['name']}. ")
    assert (await ana.do("hint", step=step))["options"] == advice["options"]
    assert (advice["step"], ana.step) == (step, step)
    assert await ana.refusal("hint", step=step - 1) == "stale-move"


async def test_a_hint_for_a_contract_names_its_trump_suit(house):
    ana = await house.player(lang="pt")
    await ana.do("start-lesson", lesson=3)
    advice = await ana.do("hint", step=ana.step)
    assert (advice["options"][0]["contract"], advice["options"][0]["trump"]) == ("trump", "S")
    assert advice["text"].startswith("Dica: escolha Trunfo em espadas.")


async def test_among_people_hints_are_the_masters_option_and_all_are_told(house):
    ana, bia, onlooker = await house.players("Ana", "Bia", "Caio")
    await sit_down(ana, bia, bots=1)
    await onlooker.do("join", code=ana.code)
    await house.settle()
    reply_to, other = (ana, bia) if ana.to_act else (bia, ana)
    assert await reply_to.refusal("hint", step=reply_to.step) == "hints-off"
    assert await bia.refusal("configure", options={"hints": True}) == "master-only"
    await ana.do("configure", options={"hints": True})
    assert (await reply_to.do("hint", step=reply_to.step))["type"] == "advice"
    assert await other.refusal("hint", step=reply_to.step) == "not-your-turn"
    assert await onlooker.refusal("hint", step=reply_to.step) == "not-seated"
    await house.settle()
    assert all("Hints are on" in " ".join(player.heard()) for player in (ana, bia, onlooker))
    assert not any(frame["type"] == "advice" for player in (other, onlooker) for frame in player.frames)

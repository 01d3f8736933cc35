import pytest

from barbu.narration.voice import LANGUAGES
from tests.support.clients import sit_down


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson", [1, 2, 3, 4, 5, 6])
async def test_the_guide_opens_a_lesson_speaks_at_every_turn_and_closes_it(house, lesson, lang):
    learner = await house.player(f"Ana {lang}", lang=lang)
    await learner.do("start-lesson", lesson=lesson, pace=0)
    await learner.play()
    kinds = [line["kind"] for line in learner.lines()]
    assert kinds[0] == kinds[-1] == "guide"
    assert {kinds[place + 1] for place, kind in enumerate(kinds) if kind == "turn"} == {"guide"}
    assert learner.view["table"]["lesson"] == lesson


async def test_the_first_lesson_says_which_rule_applies(house, ana):
    await ana.do("start-lesson", lesson=1, pace=0)
    for card, said in [("AS", "you must play it"), ("3D", "You may not lead hearts")]:
        await house.settle()
        assert said in ana.heard("guide")[-1]
        await ana.do("play", step=ana.step, card=card)
    await house.play_until([ana], lambda: "KH" in ana.view["turn"].get("legal", ()))
    assert ana.heard("guide")[-1].endswith("This is the moment to throw the king of hearts.")


@pytest.mark.parametrize(
    ("contract", "trump", "said"),
    [("trump", "S", "Well chosen."), ("trump", "C", "your longest suit"), ("minimum", None, "suits them better")],
)
async def test_the_third_lesson_judges_the_choice(ana, contract, trump, said):
    await ana.do("start-lesson", lesson=3)
    await ana.do("choose", step=ana.step, contract=contract, trump=trump)
    assert said in ana.heard("guide")[-2]


async def test_a_lesson_goes_on_after_a_restart(house, ana):
    await ana.do("start-lesson", lesson=2, pace=0)
    await house.settle()
    await house.restart()
    await ana.connect()
    ana.frames.clear()
    await ana.do("join", code=ana.code)
    assert [text.split()[0] for text in ana.heard("guide")] == ["Lesson", "Try"]


async def test_the_guide_is_silent_in_a_real_game(house, ana):
    await sit_down(ana, bots=2)
    await house.play_until([ana], lambda: ana.phase == "between")
    assert ana.heard("turn")
    assert not ana.heard("guide")


@pytest.mark.parametrize(
    ("contract", "trump", "is_ready"),
    [("trump", "S", True), ("trump", "C", False), ("minimum", None, False), ("no-hearts", None, False)],
)
async def test_only_the_best_choice_ends_the_third_lesson_with_you_are_ready(ana, contract, trump, is_ready):
    await ana.do("start-lesson", lesson=3, pace=0)
    await ana.do("choose", step=ana.step, contract=contract, trump=trump)
    await ana.play()
    ending = ana.heard("guide")[-1]
    assert ("you are ready" in ending, ending.endswith("Try this lesson again.")) == (is_ready, not is_ready)
    ana.frames.clear()
    await ana.do("recap")
    assert ana.heard("guide") == [ending]


@pytest.mark.parametrize(("lesson", "obeys"), [(1, True), (2, True), (2, False)])
async def test_a_lessons_ending_fits_how_it_went(house, ana, lesson, obeys):
    await ana.do("start-lesson", lesson=lesson, pace=0)
    await house.settle()
    while ana.phase == "playing":
        legal, advice = ana.view["turn"]["legal"], [line for line in ana.lines() if line["kind"] == "guide"][-1]
        advised = advice.get("card")
        assert (advised in legal) == ("Try " in advice["text"] or "to throw" in advice["text"])
        others = [card for card in legal if card != advised] or legal
        await ana.do("play", step=ana.step, card=advised if obeys and advised else others[-1])
        await house.settle()
    ending = ana.heard("guide")[-1]
    assert (ana.view["sheet"][0]["scores"][0] == 0) == obeys
    assert (ending.startswith("Well played"), ending.endswith("Try this lesson again.")) == (obeys, not obeys)


@pytest.mark.parametrize(
    ("lesson", "calls", "ending"),
    [
        (4, [], "Remember: open the way"),
        (5, ["double 3"], "Your double paid you"),
        (5, ["pass"], "With a double, you would have gained"),
        (6, ["bid 3", "trump S"], "You scored 125 points. Remember: bid no more"),
        (6, ["pass"], "This hand is worth buying"),
    ],
)
async def test_the_later_lessons_reward_whoever_follows_the_guide(house, ana, lesson, calls, ending):
    await ana.do("start-lesson", lesson=lesson, pace=0)
    calls = list(calls)
    await house.settle()
    while not ana.finished:
        turn, advised = ana.view["turn"], ana.lines("guide")[-1].get("card")
        action = advised or turn["legal"][0] if turn.get("legal") else calls.pop(0) if calls else "pass"
        await ana.do("act", step=ana.step, action=action)
        await house.settle()
    assert (calls, ending in ana.heard("guide")[-1]) == ([], True), ana.heard("guide")[-1]

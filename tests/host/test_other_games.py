"""Tables that play by other rules than the default: set up, told, saved, advised on and reviewed."""

import csv
import json
import re
from random import Random

import pytest
import tomli_w

from barbu.narration.voice import LANGUAGES
from barbu.records import read_record
from barbu.rules import PRESETS
from tests.support.clients import sit_down
from tests.support.rulesets import only, random_keys

DOUBLED = only("club", "no-queens", "domino", keys='schedule = "once"')
HOSTILE = "=<b>{ $name }%s"


async def test_a_bare_open_gives_the_default_game(house):
    ana = await house.player("Ana")
    await ana.do("open", bots=3, start=True)
    assert (ana.view["table"]["options"]["rules"], ana.view["round"]["of"]) == ("playroom", 32)


async def test_a_preset_sets_the_tables_size_and_a_mode_leads_back_to_the_default_game(house):
    ana, bia = await house.players("Ana", "Bia")
    await ana.do("open", bots=4)
    await ana.do("configure", options={"rules": "King"})
    assert ana.view["table"]["problem"] == "This game is for 4 players, not 5."
    assert {each["name"] for each in ana.view["options"] if each.get("hidden")} == {"mode", "contracts"}
    await ana.do("remove-bot")
    await bia.do("join", code=ana.code)
    assert (bia.seat, await ana.refusal("add-bot")) == (None, "table-full")
    assert [await ana.refusal("configure", options={"rules": name}) for name in ("bridge", "house")] == [
        "unknown-preset",
        "no-house-rules",
    ]
    await ana.do("configure", options={"mode": "random"})
    assert ana.view["table"]["options"]["rules"] == "playroom"


async def test_whoever_joins_hears_how_the_house_rules_differ(house):
    ana, bia = await house.player("Ana"), await house.player("Bia", lang="pt")
    rules = (
        only("family", "barbu", "domino", keys='name = "Da vó"\ndeck = 32')
        + '[[contracts]]\nid = "barbu"\ncards = { KH = 100 }'
    )
    await ana.do("open", house=rules)
    await bia.do("join", code=ana.code)
    differences = bia.view["table"]["rules"]["differences"]
    assert differences == [
        "O baralho tem 32 cartas, do 7 ao ás.",
        "Alterado: Barbu. Penalidade: o rei de copas vale 100 pontos.",
        "Antes era: Penalidade: o rei de copas vale 80 pontos.",
        "Fica de fora: Sem vazas, Sem copas, Sem damas, Duas últimas e Salada.",
    ]
    assert set(differences) < set(bia.heard())
    await bia.do("open", house=f"https://example.org{bia.view['table']['rules']['link']}")
    assert (bia.view["table"]["rules"]["name"], bia.view["table"]["rules"]["differences"]) == ("Da vó", differences)


async def test_a_bad_or_long_rule_file_is_refused_in_the_players_language_and_changes_nothing(house):
    ana = await house.player("Ana", lang="fr")
    await ana.do("open", house=DOUBLED + "#" * 60_000)
    before = ana.view["table"]
    refusal = await ana.ask("load-rules", house='[[contracts]]\nid = "plis"\ntrik = 5')
    assert (
        refusal["text"]
        == "Les règles ne sont pas valides dans le contrat « plis », à la clé « trik ». Cette clé n’existe pas."
    )
    assert await ana.refusal("load-rules", house="#" * 66_000) == "rules-too-large"
    assert await ana.refusal("chat", text='"house"' + "x" * 9000, house="") == "message-too-large"
    assert ana.view["table"] == before


async def test_calls_are_asked_of_one_seat_told_to_all_and_can_be_asked_for_all_round(house):
    ana, bia, caio = players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, house=only("club", "no-queens", keys="players = [3]\ndoubles_owed = 1"))
    by_seat = [players[(ana.view["round"]["chooser"] + offset) % 3] for offset in range(3)]
    chooser, first, second = by_seat
    names = [each.view["table"]["seats"][each.seat]["name"] for each in by_seat]
    await chooser.do("choose", step=chooser.step, contract="no-queens")
    await house.settle()
    assert [bool(each.view["turn"].get("prompt")) for each in by_seat] == [False, True, False]
    assert first.view["round"]["calls_text"].endswith(
        f"you still owe: 1 to {min(names[0], names[2])} and 1 to {max(names[0], names[2])}."
    )
    assert await first.refusal("act", step=first.step, action="pass") == "must-double"
    for each, seats in ((first, by_seat[::2]), (second, by_seat[:2]), (chooser, [first])):
        await each.do("act", step=each.step, action=f"double {' '.join(str(other.seat) for other in seats)}")
        await house.settle()
    assert first.heard("call")[-2:] == [
        f"{names[2]} doubles {names[0]}. {names[2]} redoubles you.",
        f"{names[0]} redoubles you.",
    ]
    await house.play_until(players, lambda: ana.view["tally"]["tricks_played"] > 0)
    assert f"{names[0]} redoubles {names[1]}." in second.view["round"]["calls_text"]
    assert bia.view["round"]["stakes"][first.seat][chooser.seat] == 2
    await house.play_until(players, lambda: caio.view["sheet"])
    before, *pairs = caio.view["sheet"][0]["working"]
    totals = {name: int(points) for name, points in re.findall(r"(\w+) (-?\d+)", before)}
    for name, points in re.findall(r"(\w+) ([-+]?\d+)", " ".join(pair.partition(":")[2] for pair in pairs)):
        totals[name] += int(points)
    assert (len(pairs), list(totals.values())) == (3, caio.view["sheet"][0]["scores"])


@pytest.mark.parametrize(
    ("rules", "phase"),
    [(DOUBLED, "doubling"), (DOUBLED, "domino"), (only("king", "festa"), "auction")],
    ids=lambda each: each[:8],
)
async def test_a_phase_survives_a_restart_and_has_a_hint_and_a_clock(house, rules, phase):
    ana, bia = players = await house.players("Ana", "Bia")
    await sit_down(ana, bia, bots=2, house=rules, hints=True)
    await house.play_until(players, lambda: ana.phase == phase and ana.to_act)
    before = [[each.view[part] for part in ("turn", "hand", "round", "tally")] for each in players]
    await house.restart()
    for each in players:
        await each.come_back()
    await house.settle()
    assert [[each.view[part] for part in ("turn", "hand", "round", "tally")] for each in players] == before
    advice, step = await ana.do("hint", step=ana.step), ana.step
    turn = ana.view["turn"]
    offered = [*turn.get("legal", ()), *(each["action"] for each in turn.get("prompt", {"options": ()})["options"])]
    assert sorted(option["action"] for option in advice["options"]) == sorted(offered)
    await ana.do("configure", options={"clock": 10})
    await house.advance(10)
    assert (ana.step > step, any("Time is up" in text for text in ana.heard())) == (True, True)


@pytest.mark.parametrize("seed", range(4))
async def test_generated_rules_are_told_in_every_language_and_hide_every_hand(house, seed):
    rng = Random(seed)
    players = [await house.player(f"P{lang}", lang=lang, wording=rng.choice(["full", "short"])) for lang in LANGUAGES]
    for _ in range(4):
        keys = random_keys(rng)
        keys |= {"schedule": rng.choice(["once", "fixed"])}
        size = rng.choice(keys["players"])
        await sit_down(*players[:size], bots=max(0, size - 4), house=tomli_w.dumps(keys))
        seated = players[:size]

        def ends_with_no_leak(seated=seated):
            for each in seated:
                others = {card["card"] for other in seated if other is not each for card in other.view["hand"]}
                turn = each.view["turn"] | {
                    "board": [row["cards"] for row in each.view["turn"].get("board", {"rows": ()})["rows"]]
                }
                assert not others & set(
                    re.findall(r'"(\w\w)"', json.dumps([turn, each.view["hand"], each.view["tally"]]))
                )
            return seated[0].finished

        await house.play_until(seated, ends_with_no_leak)
        for each in seated:
            await each.do("recap")
            assert not [text for text in each.heard() if re.search(r"[{}\0]|\.\.|None", text)]
        record = read_record((await seated[0].do("download", code=seated[0].code, format="json"))["text"].encode())
        assert list(record.sheet.totals) == seated[0].view["tally"]["totals"]


@pytest.mark.parametrize(
    "rules", [DOUBLED, only("king", "festa") + '[[contracts]]\nid = "festa"\ntimes = 1'], ids=["club", "king"]
)
async def test_each_round_is_reviewed_and_can_be_played_again_from_any_step(house, rules):
    ana = await house.player("Ana")
    await sit_down(ana, bots=3, house=rules)
    await house.play_until([ana], lambda: ana.finished)
    sheet, outline = list(ana.view["sheet"]), await ana.do("open-review", code=ana.code)
    assert outline["highest_wins"]
    for heading in outline["rounds"]:
        review = await ana.do("review-round", round=heading["number"])
        scores = sheet[heading["number"] - 1]["scores"]
        assert review["calls"][0].startswith("Calls. ")
        assert not review["tricks"] or review["tricks"][-1]["taken"] == scores
        assert all(bool(step.get("board")) == review["domino"] for step in review["tricks"])
        for step in {0, len(review["tricks"]) // 2, len(review["tricks"])}:
            await ana.do("play-again", round=heading["number"], trick=step, pace=0)
            await house.play_until([ana], lambda: ana.finished)
    assert (await ana.do("review-game"))["families"]
    mine = await ana.do("get-my-games")
    assert [each["highest_wins"] and "with house rules)" in each["name"] for each in mine["contracts"]] == [True] * len(
        outline["rounds"]
    )


async def test_a_round_that_was_shared_out_has_a_review_with_no_tricks(house):
    players = await house.players("Ana", "Bia", "Caio", "Dora")
    await sit_down(*players, house=only("club", "barbu", keys='schedule = "fixed"\ndoubles_owed = 0'))
    while not players[0].finished:
        caller = next(each for each in players if each.to_act)
        await caller.do("act", step=caller.step, action="pass")
        await house.settle()
    assert sorted(players[0].view["tally"]["totals"]) == [-7, -7, -7, 1]
    for each in players:
        await each.do("open-review", code=each.code)
        review = await each.do("review-round", round=1)
        assert (review["tricks"], review["calls"][-1]) == (
            [],
            "Nobody doubled, so the points were shared out without play.",
        )
        await each.do("play-again", round=1, pace=0)


async def test_bouillabaisse_draws_afresh_for_a_rematch(house):
    ana, drawn = await house.player("Ana"), []
    await sit_down(ana, bots=2, rules="bouillabaisse")
    for _ in range(3):
        drawn.append(tuple(ana.view["round"]["lists"][0]))
        await house.play_until([ana], lambda: ana.finished)
        await ana.do("rematch")
    assert len(set(drawn)) > 1


async def test_a_game_keeps_its_rules_when_its_preset_changes(house, monkeypatch):
    ana = await house.player("Ana")
    await sit_down(ana, bots=3, rules="king")
    before = ana.view["round"]
    monkeypatch.setitem(PRESETS, "king", PRESETS["king"]._replace(keys=PRESETS["family"].keys))
    await house.restart()
    await ana.come_back()
    assert (ana.view["round"]["contract"], ana.view["round"]["of"]) == (before["contract"], 10)


async def test_names_in_house_rules_stay_text(house):
    ana = await house.player("Ana")
    rules = f"name = '{HOSTILE}'\nschedule = 'fixed'\n[[contracts]]\nid = 'x'\nname = '{HOSTILE}'\ntricks = {{ 1 = 5 }}"
    await sit_down(ana, bots=2, house=rules)
    await house.play_until([ana], lambda: ana.finished)
    assert f"Contract: {HOSTILE}. Penalty: the first trick is worth 5 points." in ana.heard()
    sheet = (await ana.do("download", code=ana.code, format="csv"))["text"]
    assert list(csv.reader(sheet.splitlines()))[1][2] == f"'{HOSTILE}"

import asyncio
import base64
import json
import threading
from statistics import fmean

import pytest

from barbu.coach import review
from barbu.coach.my_games import my_games
from barbu.host import bot_pool
from barbu.host.bot_pool import BotPool, Thought
from barbu.host.community.removal import erase_player
from barbu.host.services.coach import work
from barbu.narration.voice import Voice
from barbu.protocol.requests import record_pieces
from barbu.records import LARGEST_RECORD, read_record, write_record
from barbu.table.history import Outcome, Result
from tests.support.clients import sit_down
from tests.support.cluster import eventually
from tests.support.records import as_written, random_record
from tests.support.slams import slam_record

SHORT_ROUNDS = "no-tricks:60:0:0:0,with-tricks:0:60:0:0,no-tricks:0:60:0:0"
RECORD = random_record()


async def start(master, *others, bots=2, **options):
    await sit_down(master, *others, bots=bots, start=False, **options)
    await master.do("load-list", list=SHORT_ROUNDS)
    await master.do("start")


async def send_file(player, file):
    for piece in record_pieces(file):
        answer = await player.ask("send-record", offset=piece.offset, data=base64.b64encode(piece.data).decode())
        if answer["type"] == "refused":
            break
    return answer


async def open_record(player, record=RECORD, **fields):
    await send_file(player, write_record(record).encode("utf-16"))
    return await player.do("open-review", **fields)


async def test_a_round_in_play_is_in_no_review_record_or_replay(house, ana):
    await start(ana)
    assert await ana.refusal("open-review", code=ana.code) == "nothing-to-review"
    await house.play_until([ana], lambda: len(ana.view["sheet"]) == 1 and ana.phase == "playing")
    assert len((await ana.do("open-review", code=ana.code))["rounds"]) == 1
    for kind in ("review-round", "play-again"):
        for number in (2, 0, -1):
            assert await ana.refusal(kind, round=number) == "no-such-round"
    assert len((await ana.do("review-game"))["lost_by_round"]) == 1
    assert len(json.loads((await ana.do("download", code=ana.code, format="json"))["text"])["rounds"]) == 1


async def test_a_game_does_not_exist_for_anyone_who_had_no_seat(house):
    ana, onlooker, outsider = await house.players("Ana", "Bia", "Caio")
    await start(ana)
    await onlooker.do("join", code=ana.code)
    await ana.play()
    for player in (onlooker, outsider):
        assert await player.refusal("open-review", code=ana.code) == "no-such-game"
        assert await player.refusal("download", code=ana.code, format="csv") == "no-such-game"
        assert await player.refusal("review-round", round=1) == "no-review-open"
        assert await player.refusal("play-again", round=1) == "no-review-open"
        assert (await player.do("get-my-games"))["games"] == []


async def test_what_the_clock_played_is_not_held_against_the_player(house, ana):
    await start(ana, clock=10)
    await house.play_until([ana], lambda: ana.phase == "between")
    await ana.move()
    await house.play_until([ana], lambda: ana.phase == "playing")
    while ana.phase == "playing":
        await house.advance(10)
    await ana.do("open-review", code=ana.code)
    own, timed_out = [(await ana.do("review-round", round=number))["tricks"] for number in (1, 2)]
    assert not any("played for you" in trick["remark"] for trick in own)
    assert all("played for you" in trick["remark"] for trick in timed_out)


async def test_a_rounds_review_shows_every_hand_and_trick(ana):
    outline = await open_record(ana)
    assert (outline["seat"], [each["score"] for each in outline["rounds"]]) == (
        0,
        [r.scores[0] for r in as_written(RECORD).rounds],
    )
    shown, recorded = await ana.do("review-round", round=2), as_written(RECORD).rounds[1]
    assert shown["hands"] == recorded.hands
    assert [play["card"] for trick in shown["tricks"] for play in trick["plays"]] == recorded.plays
    assert shown["tricks"][-1]["taken"] == recorded.scores
    assert shown["tricks"][0]["hands_text"][1].startswith("João. ")


async def test_a_games_review_shows_progress_and_adds_up(ana):
    record = random_record("barbu,barber,no-queens", rounds=6)
    await open_record(ana, record, seat=2)
    summary = await ana.do("review-game")
    assert [frame["done"] for frame in ana.frames if frame["type"] == "progress"] == [1, 2, 3, 4, 5, 6]
    rounds = [await ana.do("review-round", round=number) for number in range(1, 7)]
    costs = sorted((mistake["cost"] for each in rounds for mistake in each["mistakes"]), reverse=True)
    assert 0 < summary["lost"] == sum(costs) == sum(family["lost"] for family in summary["families"])
    assert summary["lost_by_round"] == [each["lost"] for each in rounds]
    assert [mistake["cost"] for mistake in summary["costliest"]] == costs[:10]


@pytest.fixture
def stuck(house, monkeypatch):
    """Each move's analysis waits until ``stuck.go`` is set, on the one thread that there is."""
    house.host.bot_pool = BotPool(house.clock, threads=1)

    def judge(decision):
        judge.calls += 1
        entered.set()
        judge.go.wait(60)
        return review.Verdict(decision.trick, review.Grade.SOUND)

    entered = threading.Event()
    judge.calls, judge.go, judge.begun = 0, threading.Event(), lambda: asyncio.to_thread(entered.wait, 60)
    monkeypatch.setattr(review, "judge", judge)
    yield judge
    judge.go.set()


async def test_analysis_can_be_cancelled_and_taken_up_again(house, ana, stuck):
    await open_record(ana)
    waiting = [
        asyncio.create_task(ana.refusal("review-game")),
        asyncio.create_task(ana.refusal("review-round", round=3)),
    ]
    await stuck.begun()
    await ana.do("cancel-review")
    assert await asyncio.gather(*waiting) == ["review-cancelled"] * 2
    await house.settle()
    stuck.go.set()
    await house.host.bot_pool.run(int, Thought.GAME_REVIEW)
    assert stuck.calls == 1
    assert (await ana.do("review-game"))["lost"] == 0


async def test_analysis_ends_with_its_connection(house, ana, stuck):
    await open_record(ana)
    await ana.line.send('{"type": "review-game"}')
    await stuck.begun()
    await ana.drop()
    await house.settle()
    stuck.go.set()
    await house.host.bot_pool.run(int, Thought.GAME_REVIEW)
    assert stuck.calls == 1


async def test_games_are_replayed_for_review_on_the_pools_threads(ana, monkeypatch):
    threads, study_of = [], work.study_of

    def noting(*arguments, **options):
        threads.append(threading.current_thread().name)
        return study_of(*arguments, **options)

    monkeypatch.setattr(work, "study_of", noting)
    await open_record(ana)
    assert threads == ["barbu-bots"]


async def in_line(house, player, kind):
    """The player, once they have asked for a review, and the task that awaits it."""
    line = house.host.bot_pool.lines[kind]
    length = len(line._line)
    asking = asyncio.create_task(
        player.ask("review-game") if kind is Thought.GAME_REVIEW else player.ask("review-round", round=1)
    )
    await eventually(lambda: len(line._line) > length or asking.done())
    return player, asking


@pytest.mark.parametrize("kind", [Thought.ROUND_REVIEW, Thought.GAME_REVIEW])
async def test_reviews_finish_in_turn_and_those_who_wait_are_told_their_place_or_refused(
    house, stuck, monkeypatch, kind
):
    monkeypatch.setattr(bot_pool, "_LONGEST_LINE", 2)
    house.host.bot_pool, finished = BotPool(house.clock, threads=1), []
    players = await house.players("Ana", "Bia", "Caio", "Duda")
    for seat, player in enumerate(players):
        await open_record(player, seat=seat)
    askers = [await in_line(house, player, kind) for player in players]
    assert (await askers.pop()[1])["text"] == "Too many people are waiting for the coach. Try again in a minute."
    for timer in list(house.clock.timers):
        timer.callback()
    for place, (player, _) in enumerate(askers[1:], 1):
        await player.until(lambda player=player: player.frames[-1]["type"] == "progress")
        assert (player.frames[-1]["place"], f"number {place} in" in player.frames[-1]["text"]) == (place, True)
    for player, asking in askers:
        asking.add_done_callback(lambda _, player=player: finished.append(player.name))
    stuck.go.set()
    await asyncio.gather(*(asking for _, asking in askers))
    assert finished == ["Ana", "Bia", "Caio"]


@pytest.mark.parametrize("preset", ["playroom", "club", "king"])
async def test_a_review_is_kept_through_a_restart_and_only_for_its_own_seat(house, ana, monkeypatch, preset):
    await ana.do("open", bots=3, start=True, options={"rules": preset, "pace": 0})
    await ana.play(lambda: len(ana.view["sheet"]) == 7 or ana.finished)
    await ana.do("open-review", code=ana.code)
    summary, round_two = await ana.do("review-game"), await ana.do("review-round", round=2)
    await house.settle()
    await house.restart()
    monkeypatch.setattr(review, "judge", lambda _: 1 / 0)
    await ana.connect()
    await ana.do("open-review", code=ana.code)
    assert await ana.do("review-game") | {"re": 0} == summary | {"re": 0}
    assert await ana.do("review-round", round=2) | {"re": 0} == round_two | {"re": 0}
    assert summary["costliest"]
    await ana.do("open-review", code=ana.code, seat=1)
    assert await ana.refusal("review-round", round=2) == "internal"


async def test_a_record_opens_at_the_seat_that_has_your_name(house):
    zoe = await house.player("zoé")
    assert (await open_record(zoe))["seat"] == 2
    assert (await zoe.do("open-review", seat=3))["seat"] == 3
    assert await zoe.refusal("open-review", seat=4) == "no-such-seat"


async def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(ana):
    assert await ana.refusal("open-review") == "no-record-sent"
    assert await ana.refusal("send-record", offset=6000, data="e30=") == "record-piece"
    assert (await send_file(ana, b" " * (LARGEST_RECORD + 1)))["code"] == "record-too-large"
    await open_record(ana)
    await send_file(ana, write_record(RECORD).encode()[:1000])
    assert "The file is cut off there." in (await ana.ask("open-review"))["text"]
    assert await ana.refusal("open-review") == "no-record-sent"


async def test_my_games_counts_wins_and_sets_averages_against_par(house, ana):
    assert (await ana.do("get-my-games"))["text"] == "You have not finished a game yet."
    records = []
    for bots in (2, 5):
        await start(ana, bots=bots)
        await ana.play()
        download = await ana.do("download", code=ana.code, format="json")
        records.append(as_written(read_record(download["text"].encode())))
    await start(ana)
    mine = await ana.do("get-my-games")
    assert (mine["played"], mine["won"]) == (2, sum(record.totals[0] == min(record.totals) for record in records))
    assert [(game["players"], game["total"]) for game in mine["games"]] == [
        (len(record.players), record.totals[0]) for record in reversed(records)
    ]
    assert (await ana.do("get-my-games", skip=1))["games"] == mine["games"][1:]
    first = {each["players"]: each for each in mine["contracts"] if each["contract"] == "no-tricks:60:0:0:0"}
    for record, par in zip(records, (20, 6.7), strict=True):
        scores = [each.scores[0] for each in record.rounds if each.contract == "no-tricks:60:0:0:0"]
        shown = first[len(record.players)]
        assert (shown["rounds"], shown["average"], shown["par"]) == (len(scores), round(fmean(scores), 1), par)


@pytest.mark.parametrize(("players", "points"), [(5, "(15 and 45)"), (6, "(10 and 30)")])
def test_my_games_names_a_contract_by_its_points_at_that_table(players, points):
    outcome = Outcome("me", 1, 0, 1, (0,) * players, (("no-tricks:15:0:0:45", 0),))
    (average,) = my_games(Voice.of("en"), [Result("CODE", 0, outcome)], []).contracts
    assert f"{points}, with {players} players: " in average.text


async def test_my_games_says_who_played_each_game_of_a_table_and_forgets_an_erased_name(house):
    ana, bia = await house.players("Ana", "Bia")
    await start(ana, bia, bots=1)
    await house.play_until([ana, bia], lambda: ana.phase == "finished")
    first, erased = [seat["name"] for seat in ana.view["table"]["seats"]], bia.view["you"]["player"]
    await bia.do("leave")
    await ana.do("rematch")
    await ana.do("add-bot")
    await ana.do("start")
    await ana.play()
    second = [seat["name"] for seat in ana.view["table"]["seats"]]
    games = (await ana.do("get-my-games"))["games"]
    assert [game["names"] for game in games] == [second, first]
    assert games[1]["text"].endswith(f"Against Bia and {first[2]}.")
    await house.host.store.write(erase_player, erased)
    assert (await ana.do("get-my-games"))["games"][1]["names"] == ["Ana", "?", first[2]]


@pytest.mark.parametrize(("contract", "score"), [("no-queens", -60), ("with-queens", 60)])
async def test_a_review_says_slam_and_turns_the_sign(ana, contract, score):
    record = slam_record(contract)
    written = as_written(record)
    (scores,) = (each.scores for each in written.rounds)
    said = f"Slam! {written.players[scores.index(score)]} took all the points, so they change sign: {score} points."
    (heading,) = (await open_record(ana, record))["rounds"]
    shown, summary = await ana.do("review-round", round=1), await ana.do("review-game")
    assert (heading["slam"], shown["tricks"][-1]["taken"]) == (scores.index(score), scores)
    assert all(part["text"].endswith(said) for part in (heading, shown, shown["tricks"][-1], summary))
    assert "Slam" not in shown["tricks"][-2]["text"]


async def test_a_deal_played_again_leaves_the_real_game_alone(house, ana):
    await start(ana)
    await house.play_until([ana], lambda: ana.phase == "between")
    code, sheet, step = ana.code, ana.view["sheet"], ana.step
    await ana.do("open-review", code=code)
    await ana.do("play-again", round=1, pace=0)
    assert ana.view["table"]["practice"]
    await ana.play()
    assert len((await ana.do("open-review", code=ana.code))["rounds"]) == 1
    assert (await ana.do("get-my-games"))["played"] == 0
    assert [table["code"] for table in (await ana.do("get-lobby"))["mine"]] == [code]
    await ana.do("join", code=code)
    assert (ana.view["sheet"], ana.step) == (sheet, step)


@pytest.mark.parametrize("trick", [1, 2])
async def test_a_deal_begins_again_before_any_trick(house, ana, trick):
    await open_record(ana, seat=1)
    recorded = as_written(RECORD).rounds[2]
    await ana.do("play-again", round=3, trick=trick)
    gone = recorded.plays[: 4 * (trick - 1)]
    assert [held["card"] for held in ana.view["hand"]] == [card for card in recorded.hands[1] if card not in gone]
    assert (ana.view["round"]["contract"]["contract"], ana.view["round"]["trump"]) == (
        recorded.contract,
        recorded.trump,
    )
    assert (ana.seat, ana.view["tally"]["tricks_played"]) == (1, trick - 1)
    assert [seat["name"] for seat in ana.view["table"]["seats"]] == ["Vega", "Ana", "Sirius", "Altair"]
    assert await (await house.player("Bia")).refusal("join", code=ana.code) == "table-solo"
    assert await ana.refusal("play-again", round=3, trick=14) == "no-such-trick"
    assert await ana.refusal("play-again", round=3, level="genius") == "unknown-level"


async def test_from_the_start_the_chooser_chooses_again(ana):
    await open_record(ana)
    await ana.do("play-again", round=1)
    assert len(ana.view["turn"]["choices"]) == 3
    await ana.do("play-again", round=2)
    assert ana.phase == "playing"


@pytest.mark.parametrize(("number", "left"), [(5, 2), (9, 1)])
async def test_a_contract_that_was_spent_is_not_offered_again(ana, number, left):
    record = random_record("no-queens,barbu,minimum", rounds=9)
    await open_record(ana, record)
    await ana.do("play-again", round=number, pace=0)
    spent = {each.contract for each in as_written(record).rounds[: number - 1] if each.chooser == 0}
    offered = {choice["contract"] for choice in ana.view["turn"]["choices"]}
    assert (len(offered), offered & spent) == (left, set())
    await ana.play()
    assert len((await ana.do("open-review", code=ana.code))["rounds"]) == number

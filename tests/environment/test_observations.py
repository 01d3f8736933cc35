import re
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from barbu import Phase
from barbu.environment import observe, parts, raw_env
from barbu.rules import CARDS
from tests.environment.playing import generated, seen_by, turns
from tests.support.deals import hands_with, one_suit_each
from tests.support.rulesets import after, dealt, only, played_out


def cards_in(part):
    return " ".join(str(CARDS[index]) for index in np.flatnonzero(part))


def held(game):
    return [game.view(seat).hand for seat in range(game.players)]


def shuffled(game, seats, rng):
    """The same game, but these seats have swapped their cards at random."""
    hands = held(game)
    pool = [card for seat in seats for card in hands[seat]]
    rng.shuffle(pool)
    for seat in seats:
        hands[seat] = tuple(sorted(pool.pop() for _ in hands[seat]))
    last = replace(game.phases[-1], hands=tuple(hands)) if game.round or game.domino else game.phases[-1]
    return replace(game, phases=(*game.phases[:-1], last), dealt=tuple(hands))


def positions():
    """Environments in play, at every call and at some of the cards."""
    games = [("club", 4, ["barbu", "domino"]), ("king", 4, ["festa"]), ("bouillabaisse", 7, None), ("family", 3, None)]
    for seed, (rules, players, contracts) in enumerate([*games, *((*generated(seed), None) for seed in range(35, 50))]):
        table = raw_env(rules, players, contracts=contracts, render_mode="ansi")
        for step, _ in enumerate(islice(turns(table, seed), 130)):
            if step % 7 == 0 or table.game.phase not in (Phase.PLAYING, Phase.DOMINO):
                yield table


def test_an_observation_is_the_same_wherever_the_hidden_cards_lie():
    rng, phases, swaps = Random(0), set(), 0
    for table in positions():
        game = table.game
        for seat in {game.turn, rng.randrange(game.players)}:
            before = table.observe(agent := table.agents[seat])
            table.game = shuffled(game, [other for other in range(game.players) if other != seat], rng)
            swaps += held(table.game) != held(game)
            np.testing.assert_equal(table.observe(agent), before)
            assert before["action_mask"].any() == (seat == game.turn)
            table.game = game
        phases.add(game.phase)
    assert phases == set(Phase) - {Phase.DEALING, Phase.OVER}
    assert swaps > 500


def test_the_text_and_the_infos_hold_only_what_a_spectator_sees():
    rng = Random(0)
    for table in positions():
        game, text, public = table.game, table.render(), table.game.view(None)
        assert not set(re.findall(r"\w+", text)) & {str(card) for hand in held(game) for card in hand}
        infos = [{"rounds_played": len(public.results), "total": total} for total in public.totals]
        assert list(table.infos.values()) == infos
        table.game = shuffled(game, range(game.players), rng)
        assert table.render() == text
        table.game = game


def test_what_it_says_of_the_cards_is_true():
    inferred = dict.fromkeys(("voids", "passed_over", "would_win"), 0)
    for table in positions():
        game, seat = table.game, table.game.turn
        seen, hands = seen_by(game, seat), np.zeros((7, 52), bool)
        for other, hand in enumerate(held(game)):
            hands[(other - seat) % game.players, [card.index for card in hand]] = True
        assert np.array_equal([seen["hand"], seen["unseen"]], [hands[0], hands[1:].any(0)])
        assert not (seen["voids"].repeat(13, axis=1) * hands).any()
        assert not (seen["passed_over"] * hands).any()
        if (tricks := game.round) and tricks.trick:
            for card in tricks.hands[seat]:
                assert seen["would_win"][card.index] == (tricks.winning([*tricks.trick, (seat, card)]).seat == seat)
        inferred = {name: count + seen[name].any() for name, count in inferred.items()}
    assert min(inferred.values()) > 20


def test_a_trick_is_seen_from_the_observers_seat():
    game = dealt("playroom", one_suit_each("CHDS"), "choose no-hearts", "2C", "KH", "2D", "2S", "3C", "4H")
    seen = seen_by(game, 2)
    assert [cards_in(row) for row in seen["played"][:4]] == ["2D", "2S", "2C 3C", "4H KH"]
    assert cards_in(seen["trick"]) == "3C 4H"
    assert [seen[name].argmax() for name in ("phase", "turn", "chooser", "winning", "led")] == [3, 0, 2, 2, 0]
    assert [seen[name].argmax() for name in ("banned", "contract")] == [2, 1]
    assert seen["voids"][:4, 0].tolist() == [1, 1, 0, 1]
    assert [*seen["taken"][:4], *seen["worth"], seen["card_points"][26]] == pytest.approx(
        np.array([0, 0, -5, 0, -5, -5]) / 65
    )
    assert (seen["order"][[0, 37, 13]] * 52).round().tolist() == [1, 2, 3]
    assert seen["left"][:4, :3].tolist() == [[1, 1, 1], [1, 1, 1], [1, 0, 1], [1, 1, 1]]
    assert [seen["stake"][0], *seen["list_points"][1, :6]] == pytest.approx(np.array([65, -65, 0, 0, 0, -65, 0]) / 250)


def test_a_round_alone_gives_the_same_but_for_the_game_around_it():
    view = dealt("playroom", one_suit_each(), "choose trump H", "2C", "3D").view(2)
    whole, alone = observe(view), observe(view.round)
    assert np.array_equal(whole["action_mask"], alone["action_mask"])
    names, in_game = list(parts(whole["observation"])), parts(whole["observation"])
    for name, part in parts(alone["observation"]).items():
        assert np.array_equal(part, in_game[name] * (names.index(name) < names.index("doubling"))), name


def test_doubles_and_a_domino_are_seen():
    game = dealt("club", hands_with("8H", "", "9H", ""), "choose domino 8", "double 0", "pass")
    seen = seen_by(game, 3)
    assert (seen["start"].argmax(), seen["doubling"].tolist()) == (6, [0, 1, 1])
    assert (np.argwhere(seen["doubles"]).tolist(), seen["called"][:4].tolist()) == ([[2, 1]], [0, 0, 1, 1])
    assert (seen["owed"][0, :4] * 16).tolist() == [0, 2, 2, 2]
    assert seen["places"][:4] == pytest.approx(np.array([45, 20, 5, -5]) / 75)

    game = after(game, "pass", "pass", "8H")
    assert cards_in(seen_by(game, 3)["fits"]) == "8C 8D 7H 9H 8S"
    seen, order = seen_by(game := played_out(game), 0), game.domino.order
    assert seen["out"][list(order)].tolist() == [0.25, 0.5, 0.75, 1]
    assert seen["taken"][list(order)] == pytest.approx(seen["places"][:4])
    assert np.sign(seen["totals"][:4]).tolist() == np.sign(game.totals).tolist()
    assert seen["progress"][0] == pytest.approx(1 / 28)


def test_an_auction_is_seen():
    game = dealt(only("king", "festa"), one_suit_each(), "bid 2", "bid 1 nulos", "pass", "pass")
    seen = seen_by(game, 1)
    assert np.argwhere(seen["bids"]).tolist() == [[0, 1], [1, 8]]
    assert (seen["passed"][:4].tolist(), seen["bidder"].argmax()) == ([1, 0, 1, 0], 1)
    assert seen_by(after(game, "refuse"), 1)["outcome"].tolist() == [0, 1, 0]
    sold = seen_by(after(game, "accept"), 1)
    assert (sold["outcome"].tolist(), sold["stake"][0]) == ([1, 0, 1], 1)
    assert seen["trick_points"][0] > 0 > sold["trick_points"][0]


def test_parts_cuts_a_batch_and_refuses_anything_else():
    game = dealt("king", one_suit_each())
    batch = np.stack([observe(game.view(seat))["observation"] for seat in range(4)])
    assert parts(batch)["played"].shape == (4, 7, 52)
    assert parts(batch)["hand"].argmax(1).tolist() == [0, 13, 26, 39]
    with pytest.raises(ValueError, match="has 2050 numbers"):
        parts(batch[0, :52])
    with pytest.raises(ValueError, match="spectator"):
        observe(game.view(None))

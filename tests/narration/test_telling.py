"""What each listener hears of a game."""

import re

import pytest

from barbu.narration import answers, events, play_by_play
from barbu.narration.errors import explain
from barbu.narration.names import card_name
from barbu.narration.scene import Scene
from barbu.narration.voice import LANGUAGES, Voice
from barbu.protocol import commands as cmd
from barbu.protocol.lines import Kind
from barbu.records.rules_data import RulesData
from barbu.rules import CARDS, IllegalMoveError, Mode, Suit
from barbu.table import events as ev
from barbu.table.decide import StandIn
from barbu.views import game as sections
from tests.support.bench import Bench
from tests.support.deals import choice, whole_suit

PEOPLE = {"ana": "Ana", "bia": "Bia", "caio": "Caio", "dora": "Dora", "eva": "Eva", "long": "Fernanda"}
BRAILLE_CELLS = 40


class Heard(Bench):
    """Keeps each moment, so that it can be told to anybody afterwards."""

    def __init__(self, *others, **options):
        self.moments = []
        super().__init__(*others, **options)

    def applied(self, before, event):
        self.moments.append((self.state, event, before.game and before.game.phase))

    def scene(self, player, voice=None, state=None):
        state = state or self.state
        return Scene(state.view(player), voice or Voice.of("en"), self.names(PEOPLE, state), PEOPLE)

    def lines(self, player, voice=None):
        return [line for state, *what in self.moments for line in events.tell(self.scene(player, voice, state), *what)]

    def texts(self, player):
        return [line.text for line in self.lines(player)]


def rigged(contract, trump=None, slam=False):
    """Ana, Bia, Caio and Dora hold the clubs, diamonds, hearts and spades, and Ana chooses."""
    table = Heard("bia", "caio", "dora", slam=slam)
    table.commit([ev.GameStarted(RulesData(((contract, "no-clubs", "no-tens"),), slam), 0, 12)])
    table.commit([ev.Dealt(tuple(map(whole_suit, "CDHS")))])
    table.moments.clear()
    table.do("ana", cmd.Choose(table.state.step, contract, trump))
    return table


def play(table, cards):
    for card in cards.split():
        table.do(table.seated[table.game.turn], cmd.Play(table.state.step, card))
    return table


def test_a_round_from_its_contract_to_the_totals():
    assert play(rigged("barbu"), "2C AD KH QS").texts("bia") == [
        "Ana chooses Barbu. Penalty: the king of hearts is worth 60 points.",
        "Ana plays the 2 of clubs.",
        "You play the ace of diamonds.",
        "Caio plays the king of hearts.",
        "Dora plays the queen of spades.",
        "Ana takes the trick: 60 points.",
        "No points are left to take. End of the round, Barbu: Ana 60, Bia 0, Caio 0, Dora 0.",
        "Totals: Bia 0, Caio 0, Dora 0, Ana 60.",
    ]


@pytest.mark.parametrize(
    ("contract", "trump", "slam", "unusual"),
    [
        ("minimum", None, False, []),
        ("trump/reversed", "S", True, ["order is reversed", "Trump: spades"]),
        ("with-hearts", None, True, ["not lead hearts", "Slam is on"]),
        ("barber:AC", None, True, ["not lead clubs"]),
    ],
)
def test_a_round_opens_with_all_that_is_unusual_and_no_more(contract, trump, slam, unusual):
    table = rigged(contract, trump, slam)
    for text in (table.texts("eva")[0], answers.current_contract(table.scene("eva"), table.game.view(None))):
        assert sorted(re.findall(r"order is reversed|Trump: \w+|not lead \w+|Slam is on", text)) == sorted(unusual)


def test_a_slam_is_announced():
    result = rigged("maximum", slam=True).until("between").texts("ana")[-2]
    assert result.startswith("Slam! You took all the points")
    assert result.endswith("Ana 65, Bia 0, Caio 0, Dora 0.")


def winning_text(scene):
    return sections.public_turn(scene, None).winning_text


def test_the_query_keys():
    table = play(rigged("misery", "H"), "2C 2D 2H 2S 3H 3S")
    scene = table.scene("bia")
    game = scene.view.game
    assert answers.whose_turn(scene) == "It is Ana's turn."
    assert winning_text(scene) == "Caio is winning with the 3 of hearts, for 5 points."
    assert sections.tally(scene).last_trick_text.endswith("Dora: 2 of spades. Caio took it, with 5 points.")
    assert answers.scores(scene, game).endswith("This round: Ana 0, Bia 0, Caio 5, Dora 0.")


def test_the_recap_gives_contract_scores_trick_and_hand():
    table = play(rigged("no-queens"), "QC")
    contract, scores, trick, hand, turn = answers.recap(table.scene("bia"))
    assert contract.text.startswith("Round 1 of 12. Contract: No queens, chosen by Ana.")
    assert scores.text.startswith("Totals: Ana 0")
    assert trick.text == "On the table. Ana: queen of clubs."
    assert hand.text == "Your hand. diamonds: 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace."
    assert (turn.kind, turn.text) == (Kind.TURN, "Your turn.")


def test_who_comes_back_after_the_end_hears_who_won():
    table = Heard(bots=2).until("finished")
    verdict, *ranking = table.texts("eva")[-4:]
    assert [text[:3] for text in ranking] == ["1st", "2nd", "3rd"]
    assert verdict == answers.recap(table.scene("eva"))[-1].text
    assert verdict == f"The game is over. {ranking[0].split()[1].rstrip(',')} wins!"


def test_a_seat_that_changes_hands_in_a_game_can_be_followed():
    table = rigged("minimum")
    table.do("bia", cmd.Leave())
    table.arrive("eva")
    table.do("eva", cmd.AskSeat())
    table.do("ana", cmd.AnswerSeat("eva", accept=True))
    assert table.texts("caio")[1:] == [
        "Bia has left the table.",
        "The bot Vega (casual) takes over that seat.",
        "Eva asks to take over from the bot Vega.",
        "Eva takes over from the bot Vega.",
    ]


def test_a_refusal_names_a_contract_as_this_table_knows_it():
    table, name = Heard(bots=5, mode=Mode.CUSTOM), "With second-last and last tricks (20 and 20)"
    table.do("ana", cmd.LoadList("with-tricks:0:0:30:30,minimum,barbu"))
    table.do("ana", cmd.AddRow("with-tricks:0:0:30:30"))
    assert explain(Voice.of("en"), table.room.start_problem) == f"{name} is in the list twice."
    with pytest.raises(IllegalMoveError) as caught:
        Heard(bots=5).start().game.apply(choice("with-tricks:0:0:30:30"))
    assert explain(Voice.of("en"), caught.value) == f"{name} is not on your list."


def test_a_private_mute_is_told_to_nobody_else():
    table = rigged("minimum")
    table.do("bia", cmd.Mute("caio"))
    assert [len(table.texts(player)) for player in ("bia", "caio", "ana")] == [2, 1, 1]


@pytest.fixture(scope="module")
def game():
    """With every kind of mover, and an eight-letter name."""
    table = Heard("long", bots=5, contracts=3).until("between")
    table.host(StandIn("long", "voted"))
    table.until("choosing").until("between").do("long", cmd.Back())
    while table.state.in_game:
        assert (table.game.turn is not None and table.host(table.auto_move(ev.Mover.CLOCK))) or table.advance()
    return table


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_is_told_once_and_in_order(game, lang):
    voice = Voice.of(lang)
    any_card = re.compile("|".join(card_name(voice, card) for card in CARDS))
    played = [event.action for event in game.log if isinstance(event, ev.Acted) and len(event.action) == 2]
    names = {str(card): card_name(voice, card) for card in CARDS}
    # The card that Barbu is played for is no secret.
    lines = [line.text for line in game.lines("ana", voice) if line.kind is not Kind.CONTRACT]
    assert any_card.findall("\n".join(lines)) == [names[card] for card in played]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_short_wording_of_the_play_fits_a_braille_line(game, lang):
    voice = Voice.of(lang, short=True)
    kinds = (Kind.DEAL, Kind.CARD, Kind.TRICK, Kind.END, Kind.RANKING)
    texts = {line.text for player in ("ana", "long") for line in game.lines(player, voice) if line.kind in kinds}
    for state, *_ in game.moments:
        scene = game.scene("ana", voice, state)
        texts |= {line.text for line in play_by_play.your_turn(scene)}
        if scene.view.game and scene.view.game.turn is not None:
            texts |= {answers.whose_turn(scene), winning_text(scene)}
    texts |= {explain(voice, IllegalMoveError(code, suit=s)) for code in ("must-follow", "lead-banned") for s in Suit}
    assert len(texts) > 200
    assert [text for text in texts if len(text) > BRAILLE_CELLS] == []


def test_the_only_one_awaited_is_not_spoken_of_as_somebody_else():
    table = Heard(bots=2).until("between")
    assert answers.whose_turn(table.scene("ana")) == "Between rounds; waiting for you."
    assert answers.whose_turn(table.scene("eva")) == "Between rounds; waiting for Ana."


def test_the_fallen_cards_are_those_with_points_in_finished_tricks():
    table = Heard("bia", "caio", "dora")
    table.do("ana", cmd.LoadList("no-queens,minimum,trump"))
    table.until("choosing").do(table.seated[table.game.turn], cmd.Choose(table.state.step, "no-queens"))
    assert sections.tally(table.scene("eva")).fallen_text == "No card with points has been taken yet."
    while table.stage == "playing":
        table.advance()
        tally, expected = sections.tally(table.scene("eva")), [[], [], [], []]
        for trick in table.game.round.tricks:
            expected[trick.winner] += [str(card) for _, card in trick.plays if card.rank == "Q"]
        assert list(map(sorted, tally.fallen)) == list(map(sorted, expected))
        taken, count = tally.fallen_text, sum(map(len, expected))
        assert taken.count("queen") == count
        assert taken.endswith(["taken yet.", "3 are left.", "2 are left.", "One is left.", "None is left."][count])
        assert [f"{name} took" in taken for name in table.scene("eva").names] == list(map(bool, expected))


def test_k_gives_ones_own_contracts_first_and_groups_the_others():
    table = Heard("bia", "caio", "dora").until("choosing")
    info = sections.round_info(table.scene("bia"), sections.lists_left(table.scene("bia")))
    assert info.contracts_left == "Your contracts left: Minimum, No hearts, No queens."
    assert info.others_left == ["Caio, Dora and Ana: Minimum, No hearts, No queens."]
    assert "Classic" not in info.rules

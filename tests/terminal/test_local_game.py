"""A game against bots, with keys, typed lines and pipes, on the real host."""

import json
import re

import pytest

from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import CARDS, BarbuError, Mode
from barbu.rules.lists import parse_list
from barbu.terminal.connection.session import RefusalError
from tests.support.terminal import CARD, ENTER, ESCAPE, F1, RIGHT, TAB, at_terminal, finish_round, pasted

TRUMP_LIST = {"mode": Mode.CUSTOM, "custom": parse_list("no-hearts,trump,minimum")}
MY_CHOICE = {"seed": 6, **TRUMP_LIST}
"""With this seed the player is the first to choose."""
SECOND_TO_CHOOSE = 10


async def piped(main, *script, **how):
    async with at_terminal(main, script=script, **how) as player:
        return await player.ended()


async def test_enter_accepts_every_default_and_escape_goes_back(local):
    async with at_terminal(local(ask=True), keys=True) as player:
        await player.hears("New to Barbu.*barbu play --guide")
        await player.does(ENTER * 2, r"5 or more, the game is richer\.\n8 contracts, 32 rounds")
        await player.does(ESCAPE, r"Which game\?.*\nClassic")
        await player.does(ENTER * 3, "level of bots")
        await player.does("c" + ENTER, "Classic mode, 8 contracts each. 4 players, 32 rounds. Slam is off")


async def test_the_questions_take_typed_answers_and_name_a_waiting_game(local):
    await piped(local())
    said = await piped(local(ask=True), "nove", "5", "aleatorio", "d", "4", "sim", "iniciante", lang="pt")
    assert "Aleatório, 4 contratos para cada um. 5 jogadores, 20 rodadas. Slam ligado" in said
    assert "uma partida inacabada" in said
    assert "--guide" not in said


EVERY_MOVE = ["minimum", "no-hearts", "no-queens", *map(str, CARDS)]


async def test_a_script_that_tries_every_move_in_turn_finishes_a_game(local, tmp_path):
    record = tmp_path / "game.json"
    said = await piped(local(players=7, record=record), *EVERY_MOVE * 200)
    assert len(json.loads(record.read_text("utf-8"))["rounds"]) == 21
    assert re.search(r"The game is over.*\n(\d\w\w: .*\n){7}$", said)


@pytest.mark.parametrize("rounds", [0, 1])
async def test_a_rematch_leaves_the_first_games_record_alone(local, tmp_path, rounds):
    record, short = tmp_path / "game.json", parse_list("no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0")
    main = local(players=3, mode=Mode.CUSTOM, custom=short, pace=0.001, record=record)
    async with at_terminal(main, keys=True) as player:
        for number in range(9 + rounds):
            await finish_round(player)
            await player.does("n" if number == 8 else ENTER, r"Round \d of 9")
        await player.does("q" + ENTER, "Quit for now")
        await player.ended()
    kept = {path.name: len(json.loads(path.read_text("utf-8"))["rounds"]) for path in tmp_path.glob("*.json")}
    assert kept == {"game.json": 9} | ({"game-2.json": 1} if rounds else {})


@pytest.mark.parametrize("lang", LANGUAGES)
async def test_every_question_is_answered_in_every_language(local, lang):
    said = await piped(local(players=7), *EVERY_MOVE * 8, *"c1dsrtwlfkkmpoa?,.", "shift+s", lang=lang)
    assert said.endswith(Voice.of(lang)("term-saved", command="barbu play --resume\n"))
    assert Voice.of(lang)("term-idle-key-typed") not in said
    assert not re.search("[{}$]|term-", said)


async def test_contracts_trump_and_cards_in_the_players_own_words(local):
    async with at_terminal(local(**MY_CHOICE), lang="pt") as player:
        await player.hears("escolha um contrato")
        await player.does("2", "Trunfo\nPara escolhê-lo, digite “escolher 2”")
        await player.does("d sem copas", "Penalidade: cada carta de copas vale 5 pontos")
        await player.does("salada", "não está na sua lista")
        await player.does("TRUNFO", "Qual é o naipe de trunfo|[Tt]runfo\\?")
        await player.does("c", "Nenhuma carta na mesa.\nQual é o naipe de trunfo")
        await player.does("Copas", "Você escolhe Trunfo")
        rank, suit = (await player.hears(r"Sua mão: (\w+): (\w+)")).group(2, 1)
        await player.does(f"{rank} de {suit}".upper(), f"(?i)Você joga . {rank} de {suit}")


@pytest.mark.parametrize(
    ("lang", "line", "question", "answer"),
    [
        ("pt", "trunfo c", "paus ou copas", "copas"),
        ("pt", "escolher 2 c", "paus ou copas", "♥"),
        ("fr", "atout c", "trèfle, carreau ou cœur", "coeur"),
        ("es", "triunfo c", "tréboles o corazones", "corazones"),
    ],
)
async def test_a_letter_of_two_suits_is_asked_about(local, lang, line, question, answer):
    voice = Voice.of(lang)
    before, after = (await piped(local(**MY_CHOICE), line, answer, "2c", lang=lang)).split(question)
    assert voice("trump-is", suit=voice("suit-H")).split()[-1] in after
    assert before.count(voice("contract-trump-bonus")) == 1, "listed, but not chosen"
    assert re.search(rf"2c.*2 de {voice('suit-C')}.*2 de {voice('suit-H')}", after)


async def test_a_number_and_a_suit_after_choose_are_no_card(local):
    unclear = ("no", "choose no", "choose m", "choose -1", "choose 1?", "choose 1 or 3")
    said = await piped(local(**MY_CHOICE), *unclear, "choose 2 hearts", "choose 2 hearts")
    assert re.findall(r"You (?:choose|play) \w+", said) == ["You choose Trump"]
    assert "Trump: hearts" in said


async def test_d_is_a_queen_before_a_suit_and_otherwise_describes(local):
    said = await piped(local(**MY_CHOICE), "d 1", "atout pique", "D de pique", lang="fr")
    assert "chaque cœur vaut 5 points" in said
    assert "la dame de pique" in said.lower()


@pytest.mark.parametrize(
    ("listed", "lines", "is_banned"),
    [
        ("no-hearts,trump,minimum", [], True),
        ("no-hearts,trump,minimum", ["no hearts"], True),
        ("barbu,no-hearts,minimum", ["minimum"], True),
        ("barbu,no-spades,minimum", ["minimum"], False),
    ],
)
async def test_barbu_is_described_as_it_is_played_at_this_table(local, listed, lines, is_banned):
    said = await piped(local(seed=6, mode=Mode.CUSTOM, custom=parse_list(listed)), *lines, "describe barbu")
    (description,) = re.findall("^Barbu. Penalty.*", said, re.MULTILINE)
    assert description.endswith("You may not lead hearts while you hold another suit." if is_banned else "60 points.")


async def test_a_list_is_loaded_from_a_link(local):
    said = await piped(local(mode=Mode.CUSTOM), "load See (https://example.org/?list=minimum,trump,barbu&fbclid=1).")
    assert "Minimum, Trump, Barbu" in said


async def test_a_list_is_loaded_in_the_players_own_words(local):
    salad = "Salada (espadas, dez, ás de paus)"
    lines = ("carregar mínimo, nada, trunfo", f"carregar minimo; {salad}, trump/reversed")
    said = await piped(local(mode=Mode.CUSTOM), *lines, lang="pt")
    assert "“nada” não é um contrato" in said
    assert "A lista agora é: Mínimo, Salada (espadas, os 10, ás de paus), Trunfo em ordem invertida." in said


async def test_the_chooser_is_not_spoken_of_as_somebody_else(local):
    assert "Round 1 of 12. You have yet to choose the contract." in await piped(local(**MY_CHOICE), "rules")


async def test_a_refused_move_says_why_and_costs_nothing(local):
    async with at_terminal(local(**MY_CHOICE)) as player:
        await player.hears("choose a contract")
        await player.does("no hearts", "You may play: clubs")
        hand = await player.does("hand", r"Your hand: .*hearts: (\w+).*")
        await player.does(f"{hand[1]} of hearts", "Hearts may not be led while you hold another suit")
        await player.does("", "Your turn")
        await player.does("what", "“what” is not a card, a contract or a command")
        await player.does("m", re.escape(hand[0]))


async def test_a_bare_letter_is_a_key_in_any_case(local):
    said = await piped(local(**MY_CHOICE), "trump hearts", "C", "s", "K", "w", "shift+s", "Q", "never read")
    for answer in ("Trump: hearts", "No cards on the table", "Totals: ", "Your contracts left", "No round has been"):
        assert answer in said
    assert "You play" not in said
    assert "never read" not in said


async def test_the_trump_menu_counts_each_suit_and_still_answers_questions(local):
    async with at_terminal(local(**MY_CHOICE), keys=True) as player:
        await player.hears("choose a contract")
        await player.does(RIGHT, "(?i)^diamonds: ")
        await player.does("2" + ENTER, r"Which suit is trump\?\n[Cc]lubs \(\d+ cards\)")
        await player.does("m", "Your hand: ")
        await player.does(ESCAPE, "Cancelled")
        await player.does(ENTER + "s" + ENTER, "You choose Trump.*Trump: spades")


async def test_a_card_that_cannot_be_played_says_so(local):
    async with at_terminal(local(seed=3), keys=True) as player:
        await player.hears(rf"Your turn\.\n{CARD}$")
        await player.does(RIGHT, rf"{CARD}, cannot be played")
        await player.does(ENTER, r"You must follow \w+\.")


async def test_a_second_enter_does_not_play_a_card_unheard(local):
    async with at_terminal(local(**MY_CHOICE), keys=True) as player:
        await player.hears("choose a contract")
        await player.does(ENTER * 3 + "c", "No cards on the table")
        assert "You play" not in player.getvalue()


async def test_sighted_players_get_a_sorted_hand_and_aligned_scores(local):
    async with at_terminal(local(pace=0.001), keys=True, symbols=True) as player:
        await player.hears(r"Your hand: ♣ [\w ]+  ♦ [\w ]+  ♠ [\w ]+  ♥ [\w ]+$")
        await finish_round(player)
        table = (await player.hears(r"^ +Round +Total\n(?:.*\d\n){4}"))[0].splitlines()
        assert len(set(map(len, table))) == 1
        await player.hears("Press Enter for the next round")
        await player.does("S", r"Ana +Vega +Sirius +Altair\n +1\. .*\n +Total")
        await player.does(ENTER, "Round 2 of 12")


async def test_an_enter_that_comes_just_after_the_countdown_chooses_nothing(local, monkeypatch):
    monkeypatch.setattr("barbu.terminal.screens.table.client._REACTION_SECONDS", 600)
    async with at_terminal(local(pace=0.001, seed=SECOND_TO_CHOOSE), keys=True) as player:
        await player.hears("Round 1 of")
        await player.does("/gap 1" + ENTER, "Between rounds: 1 second")
        player.send(" ")
        await finish_round(player)
        await player.hears("choose a contract")
        await player.does(ENTER + "t", "Minimum\nYour turn: choose a contract")


async def test_the_custom_menu_by_typing(local):
    edits = ["desligar 2", "inverter sem damas", "adicionar miséria", "9", "espaço", "começar", "off 9", "off mínimo"]
    said = await piped(local(mode=Mode.CUSTOM), *edits, "começar", "k", lang="pt")
    assert "Com espadas: ligado" in said
    assert "de 3 a 8 contratos, não 9" in said
    assert "Sem damas em ordem invertida, Barbu, Salada, Salada bônus, Trunfo, Máximo, Miséria" in said


async def test_help_the_menu_and_the_history(local):
    async with at_terminal(local(**MY_CHOICE), keys=True) as player:
        await player.hears("choose a contract")
        await player.does(F1, "1 to 9: Move to the entry with that number.\n(.*\n)*H: A hint")
        await player.does(",,", "choose a contract.\nRound 1 of 12")
        await player.does(TAB + "ll" + ENTER, "Language\nEnglish")
        await player.does("p" + ENTER, "Português")
        await player.does("t", "escolha um contrato")


async def test_quitting_asks_first_since_q_also_begins_queen(local):
    async with at_terminal(local(), keys=True) as player:
        await player.hears("Your turn")
        await player.does("qn" + ENTER, "Cancelled")
        await player.does("q" + ENTER, "The game is saved")
        await player.ended()


async def test_resume_offers_a_choice_among_unfinished_games(local):
    with pytest.raises(BarbuError, match="nothing-to-resume"):
        await piped(local(purpose="resume"))
    await piped(local(players=3))
    await piped(local(players=5))
    said = await piped(local(purpose="resume"), "2", "r")
    assert re.search(r"1\. .*4 bots, round 1 of 15\. \w+ \d+, \d{4}, \d\d:\d\d\.\n2\. .*2 bots", said)
    assert "Round 1 of 9" in said


async def test_resume_gives_a_game_up_only_when_that_is_confirmed(local):
    await piped(local(players=3))
    await piped(local(players=5))
    said = await piped(local(purpose="resume"), "remove", "", "remove", "1", "", "remove", "1", "yes", "1")
    assert (said.count("Cancelled"), said.count("no longer on your list")) == (2, 1)
    assert "Round 1 of 9" in await piped(local(purpose="resume"))


async def test_the_end_has_a_chart_for_the_eye_and_resume_leads_back_to_a_rematch(local):
    short = parse_list("no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0")
    async with at_terminal(local(players=3, mode=Mode.CUSTOM, custom=short), keys=True, symbols=True) as player:
        for _ in range(9):
            await finish_round(player)
        said = await player.ended()
    chart = re.findall(r"^  (\w+) +([▁-█]{9}) +(-?\d+)$", said, re.MULTILINE)
    assert [(name, total) for name, _, total in chart] == re.findall(r"^\d\w\w: (\w+), (-?\d+)", said, re.MULTILINE)
    assert len(chart) == 3
    assert [bars[-1] for _, bars, _ in chart] == sorted(bars[-1] for _, bars, _ in chart)
    async with at_terminal(local(purpose="resume"), keys=True) as player:
        await player.hears("2 bots, finished")
        await player.does(ENTER, "N plays again")
        await player.does("n", "Round 1 of 9")


async def test_the_hand_is_read_once_before_a_contract_is_asked_for(local):
    for game in (local(**MY_CHOICE), local(purpose="resume")):
        before, after = (await piped(game)).split("Your turn: choose a contract")
        assert (before.count("Your hand"), after.count("Your hand")) == (1, 0)


async def test_k_gives_your_own_contracts_and_then_the_others(local):
    said = await piped(local(**MY_CHOICE), "minimum", "k", "k", "k", "t", "k", "contracts sirius", "remaining all")
    own, others = "Your contracts left", "Vega, Sirius and Altair"
    assert re.findall(f"^(?:{own}|{others}|Sirius(?=.*Minimum))", said, re.MULTILINE) == [
        *(own, others, own, own),
        *("Sirius", own, others),
    ]


async def test_f_says_who_has_taken_the_point_cards(local):
    async with at_terminal(local(**MY_CHOICE), keys=True) as player:
        await player.hears("choose a contract")
        player.send(ENTER)
        while not (taker := (await player.hears(r"^Your turn|^(\w+) takes the trick.*[1-9]\d* points"))[1]):
            player.send(ENTER)
        await player.does("f", rf"{taker} took: .* of hearts")


@pytest.mark.parametrize("paste", [pasted("\n"), pasted("see you\n\n"), "thx\r"])
async def test_a_paste_makes_no_move(local, paste):
    async with at_terminal(local(seed=3), keys=True) as player:
        await player.hears(rf"Your turn\.\n{CARD}$")
        await player.does(paste, "Pasted text does nothing")
        await player.does("t", "Your turn")
        assert "You play" not in player.getvalue()


async def test_the_cursor_leaves_a_card_that_cannot_be_played_and_a_quick_enter_plays_no_other(local, monkeypatch):
    monkeypatch.setattr("barbu.terminal.screens.table.client._REACTION_SECONDS", 600)
    async with at_terminal(local(seed=3), keys=True) as player:
        card = (await player.hears(rf"Your turn\.\n({CARD})$"))[1]
        await player.does(RIGHT, "cannot be played")
        await player.does("/pause" + ENTER, "Press Enter to go on")
        await player.does(ENTER, rf"Your turn\.\n{card}$")
        await player.does(ENTER + "t", f"{card}\nYour turn")


async def test_two_games_at_once_do_not_disturb_each_other(local):
    async with at_terminal(local(players=3), keys=True) as first, at_terminal(local(players=5), keys=True) as second:
        for player in (first, second):
            await finish_round(player)
        await first.hears("Round 2 of 9")
        await second.hears("Round 2 of 15")
        said = await piped(local(purpose="resume"), "1")
        assert "This game is open in another window or terminal" in said


async def test_the_only_unfinished_game_is_not_taken_from_another_terminal(local):
    async with at_terminal(local(), keys=True) as first:
        await first.hears("Your turn")
        with pytest.raises(RefusalError, match="open in another window"):
            await piped(local(purpose="resume"))
        await first.does("t", "Your turn")


async def test_a_finished_game_is_ranked_and_can_be_played_again(local):
    async with at_terminal(local(players=7, pace=0.001), keys=True) as player:
        for _ in range(20):
            await finish_round(player)
            await player.hears("Press Enter")
            player.send(ENTER)
        await finish_round(player)
        await player.hears(r"The game is over.*\n1st: (.*\n){7}G reviews the game, N plays again")
        await player.does("n", "Round 1 of 21")


async def test_space_goes_round_the_cards_that_can_be_played(local):
    async with at_terminal(local(), keys=True) as player:
        while (await player.hears(r"^(Your turn\.)|^Your turn|^Which suit"))[1] is None:
            player.send(ENTER)
        first = (await player.hears(CARD))[0]
        visited = [(await player.does(" ", f"^{CARD}.*"))[0] for _ in range(13)]
    assert first in visited
    assert len({card.split()[-1] for card in visited}) == 1 < len(set(visited))


async def test_a_typed_trump_contract_can_be_taken_back_before_its_suit(local):
    async with at_terminal(local(seed=6, **TRUMP_LIST)) as player:
        await player.hears("choose a contract")
        await player.does("trump", "Which suit is trump")
        await player.does("cancel", "choose a contract")
        await player.does("hearts", "is not a card")
        await player.does("no hearts", "You choose No hearts")

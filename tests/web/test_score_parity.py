"""All that the page works out with no server, against Python, on played games and on rounds spoiled at random."""

import json
from random import Random

import pytest
from msgspec import structs

from barbu.narration import scorepad
from barbu.narration.errors import explain
from barbu.narration.sheet_file import csv_sheet
from barbu.narration.voice import LANGUAGES, Voice
from barbu.rules import InputError
from barbu.scorepad.checks import check_round, completed, may_double
from barbu.scorepad.scoring import scoresheet_of, with_counted
from barbu.scorepad.units import units_of
from barbu.views.sheet_plan import sheet_plan
from tests.support.sheets import TABLES, as_data, at_random, by_bots

ODD_NAMES = [
    "=1+1",
    "Zé, o rei",
    'a "b"',
    "a;=b",
    "12 mar",
    "março 3",
    "Vrai",
    "R$ 5",
    "שרה",
    "Ana: oi",
    "_x",
    "<b>",
    "Hilda",
]
IN_THE_PAGE = """async (cases) => {
  const [scoring, words, checks, csv] = await Promise.all(
    ["scoring", "words", "checks", "csv"].map((name) => import(`/_/static/score/${name}.js`)));
  return JSON.stringify(JSON.parse(cases).map(({ content, plan, spoiled, partial, earlier }) => {
    const whole = scoring.sheetOf(content, plan), seats = scoring.seatsOf(plan);
    const rounds = whole.rows.map((row, index) => {
      const [sheet, { units }] = [scoring.before(whole, index), row.contract];
      return {
        scores: row.scores,
        told: [words.turn(sheet), words.standings(sheet), ...words.leftToPlay(sheet), ...words.debts(sheet),
               words.roundLine(whole, index), ...words.explanation(whole, row)],
        doubles: seats.map((by) => seats.map((of) => checks.mayDouble(sheet, row.round, by, of))),
        problems: [row.round, spoiled[index]].map((round) => checks.problemOf(sheet, round)?.text ?? ""),
        completed: units.map((unit) => checks.completed(unit, partial[index])),
      };
    });
    const other = scoring.sheetOf(earlier, plan);
    const told = [words.turn(whole), words.asMessage(whole), ...words.warnings(other),
                  ...words.changes(other, whole), ...words.changes(whole, other)];
    return { rounds, told, csv: csv.asCsv(whole) };
  })).replaceAll("−", "-");
}"""


def spoil(counted, rng):
    """In the ways that the form allows. Moving a card from one player to another may leave the round possible."""
    if counted.buyer is not None and rng.random() < 0.3:
        return structs.replace(counted, bid=rng.randrange(9))
    if not counted.taken:
        return structs.replace(counted, order=counted.order[:-1])
    counts = list(counted.taken[key := rng.choice(list(counted.taken))])
    if rng.random() < 0.5:
        rng.shuffle(counts)
    else:
        counts[rng.randrange(len(counts))] = rng.randrange(3)
    return structs.replace(counted, taken=counted.taken | {key: tuple(counts)})


def problem(voice, sheet, names, counted):
    try:
        check_round(sheet, names, counted)
    except InputError as error:
        return explain(voice, error)
    return ""


def case_and_answer(voice, game, kept, rng):
    kept = structs.replace(kept, names=tuple(rng.sample(ODD_NAMES, game.players)))
    whole, sheet, names, seats = (
        scoresheet_of(kept),
        scoresheet_of(kept, 0),
        scorepad.names_of(kept),
        range(game.players),
    )
    spoiled = [spoil(each, rng) for each in kept.rounds]
    partial = [[rng.choice([None, 0, 1, 2, 4]) for _ in seats] for _ in kept.rounds]
    plain = [each for each in kept.rounds if not each.doubles and each.buyer is None]
    mixed = rng.choices(plain, k=len(kept.rounds) // 2) if plain and game.rules.settings.schedule != "fixed" else []
    earlier = structs.replace(kept, names=rng.choice([kept.names, kept.names[::-1]]), rounds=tuple(mixed))
    rounds = []
    for index, (counted, result) in enumerate(zip(kept.rounds, game.results, strict=True)):
        told = [scorepad.turn(voice, names, sheet), scorepad.standings(voice, names, sheet)]
        told += scorepad.contracts_left(voice, names, sheet) + scorepad.debts(voice, names, sheet)
        told += [scorepad.round_line(voice, names, whole, index), *scorepad.explanation(voice, names, whole, index)]
        units = units_of(sheet.rules, contract := whole.results[index].contract, game.players)
        rounds.append(
            {
                "scores": list(result.scores),
                "told": told,
                "doubles": [[may_double(sheet, contract, by, of, counted.doubles) for of in seats] for by in seats],
                "problems": ["", problem(voice, sheet, names, spoiled[index])],
                "completed": [completed(unit, partial[index]) for unit in units],
            }
        )
        sheet = with_counted(sheet, counted)
    told = [scorepad.turn(voice, names, whole), scorepad.as_message(voice, names, whole)]
    told += scorepad.warnings(voice, scoresheet_of(earlier))
    told += scorepad.changes(voice, earlier, kept) + scorepad.changes(voice, kept, earlier)
    plan = sheet_plan(voice, kept.rules, game.players)
    case = {"content": kept, "plan": plan, "spoiled": spoiled, "partial": partial, "earlier": earlier}
    return case, {"rounds": rounds, "told": told, "csv": csv_sheet(voice, whole, kept.names)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_scores_refuses_and_words_as_python_does(visit, lang):
    """The four languages share out every preset at every size, and eighty generated rule sets."""
    rng, share = Random(lang), slice(LANGUAGES.index(lang), None, len(LANGUAGES))
    games = [*(by_bots(*table) for table in TABLES[share]), *map(at_random, range(80)[share])]
    cases, answers = zip(*(case_and_answer(Voice.of(lang), game, kept, rng) for game, kept in games), strict=True)
    found = json.loads(visit(prefs={"lang": lang}).page.evaluate(IN_THE_PAGE, json.dumps(as_data(cases))))
    for own, wanted in zip(found, answers, strict=True):
        for own_round, wanted_round in zip(own["rounds"], wanted["rounds"], strict=True):
            assert own_round == wanted_round
        assert own == wanted
    assert sum(bool(each["problems"][1]) for answer in answers for each in answer["rounds"]) > 50

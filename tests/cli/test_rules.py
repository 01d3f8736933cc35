"""``barbu rules``, and the rules pages. Run this file with Python to write the pages afresh."""

from pathlib import Path

import pytest

from barbu.narration.rulebook import rulebook
from barbu.narration.voice import LANGUAGES, Voice

DOCS = Path(__file__).parents[2] / "docs"


def page_name(lang):
    return "rules.md" if lang == "en" else f"rules.{lang}.md"


def page(lang):
    voice = Voice.of(lang)
    others = (f"[{Voice.of(other)('language-name')}]({page_name(other)})" for other in LANGUAGES if other != lang)
    blocks = [
        "<!-- Made from narration/locales/*/rulebook.ftl by: python tests/cli/test_rules.py -->",
        f"# {voice('rulebook-title')}",
        " · ".join(others),
    ]
    for section in rulebook(voice):
        blocks += [f"## {section.title}", *section.paragraphs]
        if table := section.table:
            rows = [table.header, ["---"] * len(table.header), *table.rows]
            blocks.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(blocks) + "\n"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_is_in_step_with_the_rule_book(lang):
    assert (DOCS / page_name(lang)).read_text("utf-8") == page(lang)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_command_prints_the_whole_book(barbu, lang):
    status, out, _ = barbu("rules", "--lang", lang)
    assert status == 0
    for section in rulebook(Voice.of(lang)):
        cells = [cell for row in section.table.rows for cell in row] if section.table else []
        assert all(text in out for text in [section.title, *section.paragraphs, *cells])


def test_the_salad_totals_and_the_word_truque():
    book = rulebook(Voice.of("pt"))
    assert [row[-1] for row in book[1].table.rows] == ["270", "250", "235", "180", "180"]
    assert page("pt").count("truque") == 1


def test_one_contract_in_words_or_notation(barbu):
    status, out, _ = barbu("rules", "--lang", "pt", "SEM", "damas", "invertida")
    assert (status, out) == barbu("rules", "--lang", "pt", "no-queens/reversed")[:2]
    assert "cada dama vale 15 pontos" in out
    assert "Com 6 ou 7 jogadores. Penalidade: cada dama vale 10 pontos." in out
    assert "A ordem é invertida" in out


def test_barbus_lead_ban_is_stated_with_its_condition(barbu):
    assert "may not be led while you hold another.\nIn Classic mode that is always so." in barbu("rules", "barbu")[1]
    assert "Classic" not in barbu("rules", "barbu:AS")[1]


def test_one_contract_at_one_table_size(barbu):
    out = barbu("rules", "barbu:AS", "--players", "6")[1]
    assert "40 points" in out
    assert "60" not in out


if __name__ == "__main__":
    for language in LANGUAGES:
        (DOCS / page_name(language)).write_text(page(language), "utf-8")

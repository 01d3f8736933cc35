"""The manual, and the example that it describes."""

import doctest
import re
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from barbu import environment
from barbu.bots.arena import Match, run, summarise
from barbu.environment.layout import SHAPES, SIZE
from barbu.rules import Ruleset
from examples import train_bot

PAGE = (Path(__file__).parents[2] / "docs" / "environment.md").read_text("utf-8")


def test_the_examples_on_the_page_run():
    source = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", PAGE))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "environment.md", None, 0))
    assert (outcome.failed, outcome.attempted > 10) == (0, True)


def test_the_page_has_the_layout_and_every_public_name():
    rows = re.findall(r"(?m)^\| `(\w+)` \| ([\d ×]+) \|", PAGE)
    assert [(name, tuple(map(int, shape.split("×")))) for name, shape in rows] == list(SHAPES.items())
    assert f"{SIZE:,} `float32`" in PAGE
    assert [name for name in environment.__all__ if not re.search(rf"\b{name}[(`]", PAGE)] == []


def test_a_short_training_beats_beginner_and_the_untrained_net(tmp_path, monkeypatch):
    def measure(count, **options):
        match = Match(bot="examples.train_bot:Trained", rival="beginner", count=count, seed=1, **options)
        return summarise(run(match, jobs=1)).overall

    monkeypatch.chdir(tmp_path)
    figures = []
    for deals in (0, 150):
        np.save(train_bot.WEIGHTS, train_bot.train(deals))
        figures.append(measure(4, whole_games=True))
    untrained, trained = figures
    assert trained.edge > 0
    assert trained.edge - untrained.edge > 3 * np.hypot(trained.error, untrained.error)
    # Single deals reach the bot by another method, and other rules through phases that it has not learnt.
    assert [measure(7).duplicates, measure(7, rules=Ruleset.preset("club")).duplicates] == [7, 7]

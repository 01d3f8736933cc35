"""Loads what every server needs, in the process that tests' servers are forked from."""

import gc
from importlib import import_module

from barbu.bots.levels import wait_for
from barbu.narration.labels import labels
from barbu.narration.voice import LANGUAGES, Voice

for module in ("barbu.cli.group", "barbu.cli.serve", "alembic.command", "tests.support.server"):
    import_module(module)
for lang in LANGUAGES:
    labels(Voice.of(lang))
wait_for("strong")
gc.freeze()

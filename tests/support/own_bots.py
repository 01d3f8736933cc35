"""Bots such as users write, in the current folder."""

import pickle
import sys
from pathlib import Path

import pytest

from barbu.bots.own_bot import OwnBot

_BOTS = """
import os, pickle, signal, time
from barbu import bots

class Last(bots.Bot):
    def act(self, view):
        return view.legal_actions[-1]

class Diarist(Last):
    '''Notes each view with the number of those that this instance was shown before it.'''
    def __init__(self, seed):
        self.seed, self.count = seed, 0
    def act(self, view):
        with open("diary", "ab") as diary:
            pickle.dump((self.seed, self.count, view), diary)
        self.count += 1
        return super().act(view)

class Chatty(Last):
    print("imported")
    def act(self, view):
        print("thinking")
        os.write(1, b"past sys.stdout")
        return super().act(view)

class Broken(bots.Bot):
    def choose_card(self, view):
        return {}[view.hand[0]]

class Cheat(bots.Bot):
    def choose_card(self, view):
        return lambda: "2C"

class Stuck(Diarist):
    def act(self, view):
        action = super().act(view)
        while self.count == 1:
            time.sleep(60)
        return action

class Deaf(bots.Bot):
    def act(self, view):
        if hasattr(signal, "SIGALRM"):
            signal.signal(signal.SIGALRM, signal.SIG_IGN)
        time.sleep(600)

class Fatal(bots.Bot):
    def act(self, view):
        os._exit(3)

class Unmade(bots.Bot):
    def __init__(self):
        raise OSError("no weights")
"""
_TRAP = """
open("sprung", "w").close()
from mine import Last as Bot
"""


class OwnBots:
    def __init__(self):
        self.faults = []

    def start(self, name, seconds=60):
        return OwnBot(name, seconds, lambda fault, _: self.faults.append(fault))

    def diary(self):
        with Path("diary").open("rb") as file:
            entries = []
            while file.peek():
                entries.append(pickle.load(file))
            return entries

    @property
    def trap_was_imported(self):
        return Path("sprung").exists()


@pytest.fixture
def own_bots(monkeypatch, tmp_path):
    """``mine`` holds the bots, and ``trap:Bot`` leaves a trace if any process imports it."""
    (tmp_path / "mine.py").write_text(_BOTS)
    (tmp_path / "trap.py").write_text(_TRAP)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    return OwnBots()

import pytest

from barbu.cli.group import run


@pytest.fixture
def barbu(capsys, monkeypatch):
    """Runs a command in this process, in English by default, and gives its status, output and errors."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    return lambda *arguments: (run([str(argument) for argument in arguments]), *capsys.readouterr())

"""Finds the command, imports only that one, and turns whatever stops it into one message and an exit status.

``cli/NAME.py`` holds a Click command called ``NAME``. Its help comes from the catalogues: ``help-NAME`` for the
command, and ``help-NAME-FLAG`` or else ``help-flag-FLAG`` for each flag.
"""

import errno
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.util import find_spec

import click

from barbu.cli import streams, usage
from barbu.cli.language import language_for
from barbu.narration.voice import Voice
from barbu.rules import BarbuError, InputError
from barbu.rules.errors import excerpt

_NAMES = ("launch", "play", "join", "score", "serve", "simulate", "review", "arena", "rules", "admin")
_FAILED, _BAD_USAGE, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _NAMES if find_spec(f"barbu.cli.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in (names := self.list_commands(ctx)):
            voice: Voice = ctx.obj
            unknown = voice("usage-unknown-command", text=excerpt(cmd_name))
            raise click.UsageError(unknown + usage.suggestion(voice, get_close_matches(cmd_name, names, 1)), ctx)
        return _load(cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # ``barbu --lang pt play`` means ``barbu play --lang pt``.
        lead = 2 if args[:1] == ["--lang"] else int(bool(args) and args[0].startswith("--lang="))
        language, rest = args[:lead], args[lead:]
        if rest[:1] in (["-h"], ["--help"], ["--version"]):
            args = rest[:1]
        elif rest and not rest[0].startswith("-"):
            args = [rest[0], *language, *rest[1:]]
        else:
            args = [self.list_commands(ctx)[0], *args]
        return super().parse_args(ctx, args)


@cache
def _load(name: str) -> click.Command:
    return usage.with_help(getattr(import_module(f"barbu.cli.{name}"), name))


@click.group("barbu", cls=_Commands)
@click.version_option(package_name="barbu", message="barbu %(version)s")
def _barbu() -> None:
    pass


usage.with_help(_barbu)


def run(arguments: Sequence[str]) -> int:
    streams.make_tolerant()
    voice = Voice.of(language_for(arguments))
    try:
        status = _invoke(arguments, voice)
        sys.stdout.flush()
    except click.UsageError as error:
        return _fail(usage.explain(voice, error), _BAD_USAGE)
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except BarbuError as error:
        from barbu.narration.errors import explain

        return _fail(explain(voice, error), _BAD_USAGE if isinstance(error, InputError) else _FAILED)
    except (KeyboardInterrupt, click.Abort):
        return _INTERRUPTED
    except OSError as error:
        if streams.is_closed_pipe(error):
            streams.discard_output()
            return _PIPE_CLOSED
        return _fail(_explain_os_error(voice, error), _FAILED)
    return status


def _invoke(arguments: Sequence[str], voice: Voice) -> int:
    try:
        with _barbu.make_context("barbu", list(arguments), obj=voice) as context:
            _barbu.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    return 0


def _explain_os_error(voice: Voice, error: OSError) -> str:
    key = f"os-{errno.errorcode.get(error.errno or 0)}"
    cause = voice(key) if voice.has(key) else str(error.strerror or error)
    return voice("os-path", path=str(error.filename), cause=cause) if error.filename else voice("os-other", cause=cause)


def _fail(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status

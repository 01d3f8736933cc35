"""Click's help and errors, in the player's language."""

import re
from collections.abc import Sequence

import click

from barbu import program
from barbu.narration.voice import Voice
from barbu.rules.errors import excerpt

_EXTRA_ARGUMENTS = re.compile(r"Got unexpected extra arguments? \((.*)\)", re.DOTALL)


def with_help(command: click.Command) -> click.Command:
    """Gives a command, and those under it, our ``--help`` in place of Click's."""
    command.add_help_option = False
    command.params.append(
        click.Option(["-h", "--help"], is_flag=True, is_eager=True, expose_value=False, callback=_show_help)
    )
    if isinstance(command, click.Group):
        for child in command.commands.values():
            with_help(child)
    return command


def _show_help(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(_help(context.find_root().obj, context))
        context.exit()


def _help(voice: Voice, context: click.Context) -> str:
    command, page = context.command, context.make_formatter()
    key = "-".join(["help", *context.command_path.split()[1:]])
    pieces = [f"[{voice('usage-flags')}]"]
    if isinstance(command, click.Group):
        pieces.insert(0, f"[{voice('usage-command')}]")
    for parameter in command.params:
        pieces += [_placeholder(voice, piece) for piece in parameter.get_usage_pieces(context)]
    page.write_usage(context.command_path, " ".join(pieces), prefix=voice("usage-heading") + " ")
    page.write_paragraph()
    page.write_text(_first_of(voice, [key], command.help))
    if isinstance(command, click.Group):
        with page.section(voice("usage-commands")):
            page.write_dl([(name, _summary(voice, context, f"{key}-{name}", name)) for name in _children(context)])
    with page.section(voice("usage-flags-heading")):
        flags = [flag for flag in command.params if isinstance(flag, click.Option) and not flag.hidden]
        page.write_dl([_flag_help(voice, context, key, flag) for flag in flags])
    return page.getvalue().rstrip()


def _children(context: click.Context) -> list[str]:
    return context.command.list_commands(context) if isinstance(context.command, click.Group) else []


def _summary(voice: Voice, context: click.Context, key: str, name: str) -> str:
    if voice.has(key):
        return voice(key).split(". ")[0].rstrip(".") + "."
    assert isinstance(context.command, click.Group)
    child = context.command.get_command(context, name)
    return child.get_short_help_str() if child else ""


def _flag_help(voice: Voice, context: click.Context, key: str, flag: click.Option) -> tuple[str, str]:
    name = max(flag.opts, key=len).lstrip("-")
    form = ", ".join(flag.opts + flag.secondary_opts)
    if not flag.is_flag:
        form += " " + _placeholder(voice, flag.make_metavar(context))
    return form, _first_of(voice, [f"{key}-{name}", f"help-flag-{name}"], flag.help)


def _first_of(voice: Voice, keys: Sequence[str], otherwise: str | None) -> str:
    return next((voice(key) for key in keys if voice.has(key)), otherwise or "")


def _placeholder(voice: Voice, text: str) -> str:
    return re.sub(r"[A-Z]+", lambda word: _first_of(voice, [f"usage-{word[0]}"], word[0]), text)


def suggestion(voice: Voice, near: Sequence[str] | None) -> str:
    return " " + voice("usage-suggestion", name=near[0]) if near else ""


def explain(voice: Voice, error: click.UsageError) -> str:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        return _help(voice, error.ctx)
    command = program.command(*(error.ctx.command_path.split()[1:] if error.ctx else []))
    return f"{_cause(voice, error)} {voice('usage-see-help', command=command)}"


def _cause(voice: Voice, error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption):
        return voice("usage-unknown-flag", text=excerpt(error.option_name)) + suggestion(voice, error.possibilities)
    if isinstance(error, click.BadOptionUsage):
        unwanted = "does not take" in error.message
        return voice("usage-no-value" if unwanted else "usage-needs-value", name=error.option_name)
    if isinstance(error, click.BadParameter) and (parameter := error.param):
        is_flag = isinstance(parameter, click.Option)
        name = max(parameter.opts, key=len) if is_flag else _placeholder(voice, parameter.human_readable_name)
        if isinstance(error, click.MissingParameter):
            return voice("usage-missing", name=name)
        if expected := _expected(voice, parameter.type):
            return voice("usage-bad-value", name=name, expected=expected)
    if extra := _EXTRA_ARGUMENTS.fullmatch(error.message):
        return voice("usage-extra", text=excerpt(extra[1]))
    if unknown := re.match(r"No such command '(.*)'", error.message):
        return voice("usage-unknown-command", text=excerpt(unknown[1]))
    return error.message


def _expected(voice: Voice, kind: object) -> str | None:
    if isinstance(kind, click.Choice):
        return voice("usage-one-of", choices=", ".join(map(str, kind.choices)))
    if isinstance(kind, click.Path | click.File):
        if isinstance(kind, click.Path) and not kind.file_okay:
            return voice("usage-folder")
        must_exist = kind.exists if isinstance(kind, click.Path) else "r" in kind.mode
        return voice("usage-readable-file" if must_exist else "usage-writable-file")
    if not isinstance(kind, click.types.IntParamType | click.types.FloatParamType):
        return None
    number = voice("usage-whole-number" if isinstance(kind, click.types.IntParamType) else "usage-number")
    least, most = getattr(kind, "min", None), getattr(kind, "max", None)
    if least is None:
        return number
    if most is None:
        return voice("usage-at-least", number=number, least=str(least))
    return voice("usage-between", number=number, least=str(least), most=str(most))

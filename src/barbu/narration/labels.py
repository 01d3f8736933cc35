"""The page's own words, as templates that it fills in itself."""

from collections.abc import Iterator

from fluent.syntax import ast, parse

from barbu.narration.names import card_name
from barbu.narration.voice import LOCALES, Voice
from barbu.rules import CARDS

_NAMES = ("suit-", "rank-", "hand-suit", "mode-", "level-", "family-", "reaction-", "avatar-", "list-pair", "semicolon")
# For each file, how the keys begin that the page needs.
_FILES: dict[str, str | tuple[str, ...]] = {
    **dict.fromkeys(("web", "web-game", "web-rules", "web-people", "web-score", "scorepad", "coach"), ""),
    "names": _NAMES,
    "calls": ("working-", "bid-", "call-nulos", "call-share"),
    "records": "csv-",
    "matches": "daily-title",
    "ratings": "ratings-title",
    "errors": ("error-name-empty", "error-name-too-long"),
}

Label = str | dict[str, str]
"""It has ``{name}`` for each argument. One that depends on ``count`` has a form for each of its Fluent variants."""


def labels(voice: Voice) -> dict[str, Label]:
    found: dict[str, Label] = {f"card-{card}": card_name(voice, card) for card in CARDS}
    messages = dict(_messages(voice.lang))
    for key, pattern in messages.items():
        if not key.endswith("-short"):
            found[key.removeprefix("web-")] = _label(messages.get(f"{key}-short", pattern) if voice.short else pattern)
    return found


def _messages(lang: str) -> Iterator[tuple[str, ast.Pattern]]:
    for name, starts in _FILES.items():
        for entry in parse((LOCALES / lang / f"{name}.ftl").read_text("utf-8"), with_spans=False).body:
            if isinstance(entry, ast.Message) and entry.value and entry.id.name.startswith(starts):
                yield entry.id.name, entry.value


def _label(pattern: ast.Pattern) -> Label:
    expressions = (element.expression for element in pattern.elements if isinstance(element, ast.Placeable))
    keys = [
        _key(variant) for each in expressions if isinstance(each, ast.SelectExpression) for variant in each.variants
    ]
    return {key: _template(pattern, key) for key in keys} or _template(pattern, "")


def _template(pattern: ast.Pattern, key: str) -> str:
    parts = []
    for element in pattern.elements:
        match element if isinstance(element, ast.TextElement) else element.expression:
            case ast.TextElement(value=text) | ast.StringLiteral(value=text):
                parts.append(text)
            case ast.VariableReference(id=name):
                parts.append(f"{{{name.name}}}")
            case ast.SelectExpression(
                selector=ast.VariableReference(id=ast.Identifier(name="count")), variants=variants
            ):
                parts.append(_template(max(variants, key=lambda each: (_key(each) == key, each.default)).value, key))
            case other:
                raise ValueError(f"the page cannot fill in a {type(other).__name__}")
    return "".join(parts)


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value

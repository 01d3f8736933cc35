"""Every catalogue against the others, and against the code that uses it."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import barbu
from barbu.narration.voice import LANGUAGES, LOCALES, message_files

SOURCE = Path(barbu.__file__).parent
KEY = re.compile(r"[a-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*")
# The position of the key among the arguments.
SPEAKERS = {"voice": 0, "tell": 0, "refusal": 0, "about_seat": 0, "about_person": 0, "notice": 1, "news_of": 1}
SPEAKERS |= {"done": 0, "button": 0, "field": 0}
SAID_IN_TWO_PERSONS = ("about_seat", "about_person")


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


@cache
def entries(lang):
    parser = FluentParser(with_spans=False)
    files = sorted((LOCALES / lang).glob("*.ftl"))
    return [(path.name, entry) for path in files for entry in parser.parse(path.read_text("utf-8")).body]


@cache
def variables(lang):
    return {entry.id.name: Variables(entry).names for _, entry in entries(lang) if isinstance(entry, ftl.Message)}


@cache
def modules():
    return {path.relative_to(SOURCE): ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}


@cache
def nodes(kind):
    return [(path, node) for path, tree in modules().items() for node in ast.walk(tree) if isinstance(node, kind)]


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def literals(node):
    """The strings that an argument can be, as far as the source spells them out."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    is_key = isinstance(node, ast.Constant) and isinstance(node.value, str) and KEY.fullmatch(node.value)
    return [node.value] if is_key else []


@cache
def error_classes():
    known, classes = {"BarbuError"}, [node for _, node in nodes(ast.ClassDef)]
    while derived := {each.name for each in classes if known & set(map(last_name, each.bases))} - known:
        known |= derived
    return known


@cache
def uses():
    """(place, key, the variables given or None where they are not spelled out)."""
    found, errors = [], error_classes()
    for path, call in nodes(ast.Call):
        callee, place = last_name(call.func), f"{path}:{call.lineno}"
        given = {keyword.arg for keyword in call.keywords}
        if callee == "field" and isinstance(call.func, ast.Name):
            continue
        if callee in errors and call.args:
            given |= {"the_card"} if "card" in given else set()
            found += [(place, f"error-{code}", given) for code in literals(call.args[0])]
        elif callee in SPEAKERS and len(call.args) > SPEAKERS[callee]:
            for key in literals(call.args[SPEAKERS[callee]]):
                found.append((place, key, given | {"name"} if callee in (*SAID_IN_TWO_PERSONS, "news_of") else given))
                found += [(place, f"{key}-you", given)] if callee in SAID_IN_TWO_PERSONS else []
    return [(place, key, None if None in given else given) for place, key, given in found]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_file_parses_and_no_key_is_defined_twice(lang):
    assert [(name, entry.content) for name, entry in entries(lang) if isinstance(entry, ftl.Junk)] == []
    keys = Counter(entry.id.name for _, entry in entries(lang) if isinstance(entry, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []
    assert set(message_files(lang)) == set(keys)


@pytest.mark.parametrize("lang", ["pt", "fr", "es"])
def test_every_language_has_every_message_with_the_same_variables(lang):
    assert set(variables(lang)) == set(variables("en"))
    assert {key: names for key, names in variables(lang).items() if names != variables("en")[key]} == {}


def test_every_key_and_error_code_in_the_source_has_a_message():
    assert len(uses()) > 300
    assert [(place, key) for place, key, _ in uses() if key not in variables("en")] == []


def test_every_call_gives_the_variables_that_its_message_needs():
    def needed(key):
        return variables("en").get(key, set()) | variables("en").get(f"{key}-short", set())

    assert [(at, key) for at, key, given in uses() if given is not None and not needed(key) <= given] == []


def test_every_label_of_the_page_has_a_message():
    scripts = {path.name: path.read_text("utf-8") for path in (SOURCE / "web").rglob("*.js")}
    labels = {(name, key) for name, text in scripts.items() for key in re.findall(r'\bt\(\s*"([\w-]+)"', text)}
    assert len(labels) > 50
    assert [(name, key) for name, key in labels if not {key, f"web-{key}"} & variables("en").keys()] == []


def test_every_code_that_reaches_an_error_through_a_variable_has_a_message():
    """Such a code is spelled out in the function that raises it, or in a call of that function or of its class."""
    errors, raisers, places = error_classes(), set(), []
    for _, owner in nodes((ast.FunctionDef, ast.ClassDef)):
        calls = [node for node in ast.walk(owner) if isinstance(node, ast.Call) and last_name(node.func) in errors]
        if any(
            call.args and isinstance(call.args[0], ast.Name | ast.Attribute | ast.Subscript | ast.Call)
            for call in calls
        ):
            raisers.add(owner.name)
            places += list(ast.walk(owner)) if isinstance(owner, ast.FunctionDef) else []
    places += [argument for _, call in nodes(ast.Call) if last_name(call.func) in raisers for argument in call.args]
    codes = {code for node in places for code in literals(node) if "-" in code}
    assert {"choose-first", "name-empty", "chat-too-fast"} <= codes
    assert [code for code in codes if f"error-{code}" not in variables("en")] == []


def test_portuguese_plurals_spell_out_zero():
    """Its plural rule counts 0 as singular, and nobody says "0 ponto"."""
    lacking = []

    class Plurals(Visitor):
        def visit_SelectExpression(self, node):
            keys = {getattr(variant.key, "name", None) or variant.key.value for variant in node.variants}
            if "one" in keys and "0" not in keys:
                lacking.append(entry.id.name)
            self.generic_visit(node)

    for _, entry in entries("pt"):
        Plurals().visit(entry)
    assert not lacking, " ".join(lacking)

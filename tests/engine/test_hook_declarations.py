"""Each game declares its hooks in one place, and declares none that is of no use."""

import ast
import re
from itertools import pairwise
from typing import NamedTuple

import pytest

from tests.support.server import ROOT
from tqt.dungeon import basic_rules
from tqt.dungeon.rules import hooks as dungeon_hooks
from tqt.dungeon.rules import switches as dungeon_switches
from tqt.questcards import game as questcards
from tqt.questcards import hooks as questcards_hooks
from tqt.questcards import switches as questcards_switches

KINDS = {"Hook", "Query", "Modifier", "Reaction", "Notice", "Slot"}
CALLS = {"gather", "total", "react", "notify", "provider"}


class Game(NamedTuple):
    folder: str
    home: str
    hooks: object
    rules: tuple


DUNGEON = Game(
    "tqt/dungeon",
    "tqt/dungeon/rules/hooks/*.py",
    dungeon_hooks,
    (*basic_rules.BASIC_RULES, *dungeon_switches.rules_for(dungeon_switches.SWITCHES)),
)
QUEST_CARDS = Game(
    "tqt/questcards",
    "tqt/questcards/hooks.py",
    questcards_hooks,
    (*questcards.BASIC_RULES, *(each.rule for each in questcards_switches.SWITCHES.values())),
)
each_game = pytest.mark.parametrize("game", [DUNGEON, QUEST_CARDS], ids=["dungeon", "questcards"])


@pytest.fixture(scope="module")
def calls():
    """Every call in the games' source, by file."""
    paths = [path for game in (DUNGEON, QUEST_CARDS) for path in (ROOT / game.folder).rglob("*.py")]
    return {path: [n for n in ast.walk(parse(path)) if isinstance(n, ast.Call)] for path in paths}


def parse(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def makes_a_hook(node):
    called = node.func if isinstance(node, ast.Call) else None
    called = called.value if isinstance(called, ast.Subscript) else called
    return getattr(called, "id", getattr(called, "attr", "")) in KINDS


def declared(game):
    """Each hook, and the docstring below it, by the name that rules know it by."""
    found = {}
    for path in ROOT.glob(game.home):
        whole = path.stem in ("hooks", "__init__")
        module = game.hooks if whole else getattr(game.hooks, path.stem)
        for node, below in pairwise([*parse(path).body, None]):
            if isinstance(node, ast.Assign) and makes_a_hook(node.value):
                name, doc = node.targets[0].id, isinstance(below, ast.Expr) and below.value.value
                prefix = "hooks" if whole else f"hooks.{path.stem}"
                found[f"{prefix}.{name}"] = getattr(module, name), doc or ""
    assert found
    return found


def test_no_hook_is_declared_anywhere_else(calls):
    homes = {path for game in (DUNGEON, QUEST_CARDS) for path in ROOT.glob(game.home)}
    declaring = {path for path, nodes in calls.items() if any(map(makes_a_hook, nodes))}
    assert declaring
    assert declaring - homes == set()


@each_game
def test_every_hook_is_called(game, calls):
    called = {
        ast.unparse(node.args[0])
        for path, nodes in calls.items()
        if path.is_relative_to(ROOT / game.folder)
        for node in nodes
        if getattr(node.func, "attr", "") in CALLS and node.args
    }
    assert declared(game).keys() - called == set()


@each_game
def test_every_hook_is_handled(game):
    handled = {hook for rule in game.rules for hook, _handler in rule.handlers}
    assert [name for name, (hook, _doc) in declared(game).items() if hook not in handled] == []


@each_game
def test_every_hook_is_documented(game):
    assert [name for name, (_hook, doc) in declared(game).items() if not doc] == []


def test_every_hook_of_the_dungeon_cites_its_rule():
    cites = re.compile(r"\([HSP]?\d")
    assert [name for name, (_hook, doc) in declared(DUNGEON).items() if not cites.search(doc)] == []

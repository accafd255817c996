"""The core of the game never tests for an optional rule by its id. Import-linter holds imports."""

import ast
from pathlib import Path

from tqt import dungeon
from tqt.dungeon.rules.switches import SWITCHES

ROOT = Path(dungeon.__file__).parent
CORE = (
    "model",
    "geometry",
    "rules",
    "views",
    "screens",
    "odds",
    "bots",
    "lab",
    "checking",
    "map_editing",
    "aftermath.py",
    "game.py",
    "home_sheet.py",
    "recap.py",
)
OPTIONAL = {"heroic", "training", "house", "switches.py"}


# Words that are spelt like a switch's id, and mean something else where they stand.
OTHER_MEANINGS = {
    # The advantage of 6.12, which is a basic rule.
    "model/state.py": {"charge"},
    "rules/basic/moving/advantages.py": {"charge"},
    "bots/party/answers.py": {"charge"},
    "bots/warlock/answers.py": {"charge"},
    # What adventure and card files may hold: a trap, its element, a deck, and a kind of wound.
    "model/adventure.py": {"fireburst", "elements"},
    "rules/basic/exploring/traps.py": {"fireburst"},
    "rules/effects/ground/pieces.py": {"fireburst"},
    "model/cards.py": {"ill_fated"},
    "rules/effects/figures/points.py": {"temporary"},
    # The menu in which a target is picked.
    "screens/aiming.py": {"aim"},
}


def core_files():
    found = (path for part in CORE for path in (ROOT / part, *(ROOT / part).rglob("*")))
    names = (path.relative_to(ROOT) for path in found if path.suffix == ".py")
    return [name for name in names if OPTIONAL.isdisjoint(name.parts)]


def ids_in(source):
    constants = (node.value for node in ast.walk(ast.parse(source)) if type(node) is ast.Constant)
    return set(SWITCHES).intersection(constants)


def test_no_core_module_names_an_optional_rule():
    named = {name.as_posix(): ids_in((ROOT / name).read_text("utf-8")) for name in core_files()}
    assert {name: ids for name, ids in named.items() if ids} == OTHER_MEANINGS

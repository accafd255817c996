"""The rules that keep the tree easy to find one's way in, and every test able to fail."""

import ast
from collections import Counter
from functools import cache

import pytest

from tests.support.server import ROOT

PACKAGES = ("tqt", "adventures", "campaigns", "tests")
MOST_MODULES = 26
# `expect` is Playwright's, and `refused` is `pytest.raises` for a game or a campaign.
ASSERTIONS = {"raises", "expect", "refused"}


@cache
def parsed_tests():
    files = (ROOT / "tests").rglob("*.py")
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}


def imported_tests(tree):
    """The test modules and conftests that a module imports."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module or ''}.{alias.name}" for alias in node.names]
    return [
        name
        for name in names
        if any(part == "conftest" or part.startswith("test_") for part in name.split("."))
    ]


def is_assertion(node):
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        return name in ASSERTIONS or name.startswith("assert_")
    return isinstance(node, ast.Assert)


def without_assertion(tree):
    """The names of the tests whose own body asserts nothing."""
    return [
        node.name
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        if node.name.startswith("test_") and not any(map(is_assertion, ast.walk(node)))
    ]


def found_by(check):
    return {file: found for file, tree in parsed_tests().items() if (found := check(tree))}


def test_no_folder_has_too_many_modules():
    sizes = Counter(
        file.parent.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*.py")
        if file.name != "__init__.py" and file.parent.name != "migrations"
    )
    assert sizes.keys() >= {"tqt", "tests"}
    crowded = {folder: size for folder, size in sizes.items() if size > MOST_MODULES}
    assert not crowded, "split these into folders by subject"


def test_nothing_imports_a_test_or_a_conftest():
    assert not found_by(imported_tests), "move what is shared to tests/support"


def test_every_test_has_an_assertion_in_plain_sight():
    assert not found_by(without_assertion), "assert something, or call a helper named assert_..."


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (imported_tests, "from tests.engine.test_dice import DIE"),
        (imported_tests, "from tests import conftest"),
        (imported_tests, "from . import test_dice"),
        (imported_tests, "def later():\n    import tests.engine.test_dice"),
        (without_assertion, "def test_a_roll():\n    check(roll())"),
        (without_assertion, "async def test_a_roll():\n    await roll()"),
    ],
)
def test_the_checks_find_a_planted_fault(check, source):
    assert len(check(ast.parse(source))) == 1

"""The quick reference has an entry for whatever the rules cite."""

import ast
import re

import pytest

from tests.support.server import ROOT
from tqt.dungeon.model.content import Content
from tqt.dungeon.reference import CHAPTERS, with_defaults
from tqt.dungeon.reference.entry import Chapter, Entry
from tqt.dungeon.rules.switches import SWITCHES
from tqt.engine.hooks import Rule

ENTRIES = [entry for chapter in CHAPTERS for entry in chapter.entries]
COVERED = {rule for entry in ENTRIES for rule in entry.rules} | {c.number for c in CHAPTERS}
RULE_NUMBER = re.compile(r"[HSP]?\d+\.\d+(·[A-Z])?|[HSP]\d+|[2-9]|1[0-9]")
LAST_SECTION = {
    3: 7, 4: 6, 5: 4, 6: 17, 7: 7, 8: 15, 9: 15, 10: 5,
    11: 10, 12: 6, 13: 6, 14: 7, 15: 12, 16: 9, 17: 8, 19: 5,
}  # fmt: skip


def cited():
    for path in (ROOT / "tqt/dungeon/rules").glob("*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(text, str) and RULE_NUMBER.fullmatch(text):
                yield path.name, text
    for path in (ROOT / "templates").rglob("*.html"):
        for text in re.findall(r"<cite>(\d.*?)</cite>", path.read_text(encoding="utf-8")):
            yield path.name, text


def test_every_cited_rule_has_an_entry():
    citations = set(cited())
    assert {"2", "5.3·A", "8.12", "17.6", "H25.2"} <= {rule for _, rule in citations}
    # The page would fall back on the chapter, which would hide a mistyped section.
    assert {(file, rule) for file, rule in citations if rule.split("·")[0] not in COVERED} == set()


@pytest.mark.parametrize(("chapter", "last"), LAST_SECTION.items())
def test_each_section_of_the_basic_rules_has_exactly_one_entry(chapter, last):
    (found,) = (each for each in CHAPTERS if each.number == str(chapter))
    sections = [r for entry in found.entries for r in entry.rules if re.fullmatch(r"\d+\.\d+", r)]
    assert sorted(sections) == sorted(f"{chapter}.{n}" for n in range(1, last + 1))


def test_every_fumble_table_and_the_prop_table_are_printed():
    tables = {name for name in Content.__struct_fields__ if name.endswith("_fumbles")}
    assert {entry.table for entry in ENTRIES} - {""} == {*tables, "props"}


def test_every_switch_leads_to_an_entry():
    assert {rule.section for rule in SWITCHES.values()} <= COVERED


def test_a_rule_with_no_written_entry_gets_one_from_its_name_and_about():
    written = (Chapter("P1", "Movement", (Entry("P1.1", "Set movement", "No dice."),)),)
    rules = [Rule("set", "Set", "P1.1", about="Unused."), Rule("hop", "Hop", "P8.1", about="Up.")]
    assert with_defaults(written, rules) == (
        *written,
        Chapter("P8", "More optional rules", (Entry("P8.1", "Hop", "Up."),)),
    )

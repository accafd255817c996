"""What the editor is told after a save: each rule in words, and where each finding belongs."""

import pytest

from adventures.editor.schema import describe
from adventures.editor.sentences import sentences
from adventures.library.findings import findings
from tests.support.adventures.documents import build
from tqt.dungeon.content import bundled
from tqt.dungeon.model.triggers import TRIGGER_KINDS

WOUND = {"do": "wound", "lp": 1}


def test_a_rule_names_its_squares_as_the_editors_rulers_do():
    adventure = build(triggers=[{"when": "step", "at": [1, 0], "times": 0, "then": [WOUND]}])
    said = sentences(adventure, bundled())["triggers[0]"]
    assert "(column 2, row 1)" in said and "every time" in said and "loses 1 LP" in said


@pytest.mark.parametrize("when", TRIGGER_KINDS.all())
def test_a_rule_that_is_only_begun_is_worded_and_checked_with_no_file_path(when):
    adventure = build(triggers=[{"when": when, "then": []}])
    told = [*sentences(adventure, bundled()).values()]
    told += [each.text for each in findings(adventure, bundled())]
    assert len(told) > 1
    assert [text for text in told if "%" in text or "[0]" in text] == []


def test_a_finding_deep_in_a_rule_leads_to_its_value():
    branch = {"do": "if", "provided": [{"if": "exists", "who": {"area": "Nave"}}], "then": [WOUND]}
    [fault] = [
        each
        for each in findings(build(triggers=[{"when": "start", "then": [branch]}]), bundled())
        if each.blocks
    ]
    assert fault.path == ("triggers", 0, "then", 0, "provided", 0, "who", "area")
    assert fault.brief == "It names “Nave”, which the adventure does not have."
    assert fault.text == f"Rule 1, “There is such a figure”: {fault.brief}"


def test_every_moment_effect_and_condition_has_a_heading_in_the_menus():
    schema = describe(bundled())
    listed = {name: each for name, each in schema["structs"].items() if name[:3] in ("do:", "if:")}
    assert [name for name, each in (listed | schema["triggers"]).items() if not each["group"]] == []

import pytest

from tests.support.dungeon.stage import draw, words
from tqt.dungeon.checking.check import faults

DREAD = {"do": "anxiety", "handicap": 1, "then": [{"do": "afflict", "condition": "gout"}]}


def faults_of(**fields):
    scenario, _party = draw("H . . . . . . .", **fields)
    return [words(fault) for fault in faults(scenario.adventure, scenario.content)]


def test_an_adventure_may_set_known_switches():
    assert faults_of(rules_on=["running"], rules_off=["natural"]) == []


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules_on": ["flying"]}, "rules_on is “flying”"),
        ({"rules_off": ["flying"]}, "rules_off is “flying”"),
        ({"rules_on": ["large"], "rules_off": ["large"]}, "“large” is in both"),
        (
            {"triggers": [{"when": "noise", "then": [DREAD]}]},
            "triggers[0].then[0].then[0].condition is “gout”",
        ),
    ],
)
def test_a_fault_names_its_place(fields, cause):
    [fault] = faults_of(**fields)
    assert fault.startswith(cause)

"""Special rules in words that a game master can run from paper."""

from gettext import NullTranslations
from typing import get_args

import pytest

from tests.support.adventures.documents import build
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Slot
from tqt.dungeon.wording import Wording
from tqt.engine.outline import outlined
from tqt.engine.words import speak

ENGLISH = NullTranslations()
WOUND, GOLD = {"do": "wound", "lp": 1}, {"do": "gold", "coins": 5}
LATE = {"if": "compare", "this": {"number": "round"}, "relation": ">", "that": 3}
GROSK = {"kind": "orc", "at": [4, 0], "tag": "big", "name": "Grosk"}
ROOMS = {
    "map": ["AAABBCC", "AAABBCC"],
    "doors": [{"edge": [2, 0, "E"]}, {"edge": [4, 0, "E"]}, {"edge": [4, 1, "E"]}],
    "notes": [{"letter": "K", "text": "The kitchen.", "at": [[3, 1]]}],
    "monsters": [GROSK],
}


def told(rule, tell=outlined, **fields):
    adventure = build(**ROOMS | fields, triggers=[{"then": [WOUND]} | rule])
    wording, [trigger] = Wording(adventure, bundled()), adventure.triggers
    return tell(wording.event(trigger), ENGLISH), tell(wording.consequence(trigger), ENGLISH)


@pytest.mark.parametrize(
    ("rule", "event", "whom"),
    [
        ({"when": "enter", "at": [4, 0]}, "An adventurer enters room K", "That adventurer"),
        ({"when": "round", "round": 2}, "Round 2 begins", "Each adventurer"),
        ({"when": "kills", "victim": {"tag": "big"}}, "A figure kills Grosk", "The killer"),
        ({"when": "wounded", "victim": {"tag": "big"}}, "Grosk is wounded", "Grosk"),
        (
            {"when": "open", "door": [2, 0, "E"]},
            "The west door of room K opens",
            "Whoever opened it",
        ),
        (
            {"when": "open", "door": [4, 0, "E"]},
            "The door at column 5, row 1 opens",
            "Whoever opened it",
        ),
        (
            {"when": "enter", "at": [0, 0]},
            "An adventurer enters the room at column 1, row 1",
            "That adventurer",
        ),
    ],
)
def test_a_rule_names_its_place_and_whom_it_affects(rule, event, whom):
    assert told(rule) == (event, f"{whom} loses 1 LP.")


def test_a_group_that_can_grow_is_not_called_by_its_one_monster():
    more = {"do": "regroup", "tag": "big"}
    event, _outcome = told({"when": "eliminated", "tag": "big", "then": [more]})
    assert event == "The last monster of the group “big” is eliminated"


def test_effects_for_other_figures_are_about_those():
    each = {"do": "for", "who": {"side": "monsters"}}
    rule = {
        "when": "kills",
        "then": [each | {"then": [WOUND, WOUND]}, each | {"then": [WOUND]}, GOLD],
    }
    assert told(rule)[1].splitlines()[1:] == [
        "  • For each monster:",
        "    • That monster loses 1 LP.",
        "    • That monster loses 1 LP.",
        "  • Each monster loses 1 LP.",
        "  • The killer gets 5 gold.",
    ]


def test_a_fight_has_an_attacker_and_a_defender():
    loss = {"do": "lose", "value": {"number": "round"}}
    rule = {
        "when": "attack_over",
        "then": [{"do": "for", "who": {"pick": "victim"}, "then": [loss]}],
    }
    assert told(rule)[1] == "The defender loses LP equal to the round."


def test_a_branch_shows_where_it_ends_on_lines_and_on_one_line():
    inner = {"do": "if", "provided": [LATE], "then": [WOUND]}
    branch = {"do": "if", "provided": [LATE], "then": [inner], "otherwise": [GOLD, WOUND]}
    rule = {"when": "wounded", "victim": {"tag": "big"}, "then": [branch]}
    assert told(rule)[1].splitlines()[1:] == [
        "  • If the round is more than 3:",
        "    • If the round is more than 3: Grosk loses 1 LP.",
        "  • Otherwise:",
        "    • Grosk gets 5 gold.",
        "    • Grosk loses 1 LP.",
    ]
    assert told(rule, speak)[1] == (
        "If the round is more than 3: (if the round is more than 3: Grosk loses 1 LP). "
        "Otherwise: Grosk gets 5 gold; Grosk loses 1 LP."
    )


def test_an_authors_line_breaks_make_no_steps():
    read = {"do": "read", "text": "One.\n  • Two."}
    assert told({"when": "start", "then": [read]})[1] == "Read aloud: “One. • Two.”"


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ({"if": "exists", "who": {"tag": "big", "standing": "left"}}, "Grosk has left by an exit"),
        (
            {"if": "not", "these": [{"if": "exists", "who": {"side": "monsters"}}]},
            "there is no monster",
        ),
        ({"if": "not", "these": [LATE]}, "it is not true that the round is more than 3"),
        (
            {"if": "compare", "this": {"number": "count", "who": {"kind": "orc"}}, "that": 0},
            "there is no Orc",
        ),
    ],
)
def test_a_condition_reads_plainly(condition, said):
    assert told({"when": "start", "provided": [condition]})[0].endswith(f", if {said}")


@pytest.mark.parametrize("slot", get_args(Slot))
def test_a_kind_of_gear_is_not_called_by_its_key(slot):
    adventure = build(
        triggers=[{"when": "turn", "provided": [{"if": "wears", "slot": slot}], "then": []}]
    )
    said = Wording(adventure, bundled()).event(adventure.triggers[0])
    article = {"armor": "", "pack": "something in the "}.get(slot, "a ")
    assert speak(said, ENGLISH).endswith(f"is equipped with {article}{slot}")


def test_a_figure_is_not_somebody_and_is_in_the_room_of_somebody():
    other = {"if": "not", "these": [{"if": "is", "like": {"tag": "big"}}]}
    near = {"if": "stands", "where": {"of": {"tag": "big"}, "room": True}}
    event, _outcome = told({"when": "turn", "provided": [other, near]})
    assert "that adventurer is not Grosk" in event
    assert event.endswith("the room that Grosk is in")

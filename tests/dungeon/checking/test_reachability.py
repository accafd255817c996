"""What the checker says that a party cannot get to."""

import pytest

from tests.support.adventures.documents import build
from tqt.dungeon.checking import reachability
from tqt.dungeon.content import bundled

WEST, EAST = [1, 0, "E"], [3, 0, "E"]
ROOMS = {
    "map": ["AABBCC", "AABBCC"],
    "doors": [{"edge": WEST}, {"edge": EAST}],
    "exits": [[0, 1]],
    "props": [],
    "monsters": [],
}
MIDDLE, LAST = ("reach.room", (2, 0)), ("reach.room", (4, 0))


def doubts(**changes):
    """Each one's key, and the first of its squares."""
    found = reachability.doubts(build(**ROOMS | changes), bundled())
    return [(each.message.key, min(each.squares, default=None)) for each in found]


def lever(at):
    doors = [{"edge": WEST}, {"edge": EAST, "lever": at}]
    return {"doors": doors, "props": [{"kind": "lever", "at": at}]}


def opens(when, **fields):
    """A trigger is the only way to open the last door."""
    trigger = {"when": when, "then": [{"do": "open", "door": EAST}], **fields}
    return lever([5, 1]) | {"triggers": [trigger]}


def across(kind, width):
    prop = {"kind": kind, "at": [2, 0], "size": [width, 1]}
    return {"map": ["AAAAAA"], "doors": [], "exits": [[5, 0]], "props": [prop]}


SHUT_OUT = [LAST, ("reach.lever", (5, 1))]
CASES = {
    "doors all the way": ({}, []),
    "a secret door": ({"doors": [{"edge": WEST}, {"edge": EAST, "state": "secret"}]}, []),
    "a gap": ({"doors": [{"edge": WEST}], "gaps": [EAST]}, []),
    "no door": ({"doors": [{"edge": WEST}]}, [LAST]),
    "a door between two lost rooms": ({"doors": [{"edge": EAST}]}, [MIDDLE, LAST]),
    "a corridor": ({"map": ["AABB..", "AABB.."], "doors": [{"edge": WEST}]},
                   [("reach.corridor", (4, 0))]),
    "furniture in the doorway": ({"props": [{"kind": "pillar", "at": [3, 0]}]}, [LAST]),
    "a lever on this side": (lever([2, 1]), []),
    "a lever behind its own door": (lever([5, 1]), SHUT_OUT),
    "a trigger on this side": (opens("step", at=[3, 1]), []),
    "a trigger behind the door": (opens("step", at=[5, 0]), SHUT_OUT),
    "a table that can be jumped": (across("table", 1), []),
    "a table too wide": (across("table", 2), [("reach.exit", (5, 0))]),
    "an abyss": (across("abyss", 1), [("reach.exit", (5, 0))]),
    "no way out": ({"exits": []}, [("reach.no-exit", None)]),
    "an ending": ({"exits": [], "triggers": [{"when": "death", "then": [{"do": "end"}]}]}, []),
    "a crowded start": ({"monsters": [{"kind": "rat", "at": [0, 0]}]}, [("reach.crowded", (0, 0))]),
    "no start yet": ({"starts": [], "doors": []}, []),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_only_what_is_out_of_reach_is_marked(case):
    changes, expected = CASES[case]
    assert doubts(**changes) == expected

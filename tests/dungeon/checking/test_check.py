import gettext
import itertools
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.adventures.documents import DOOR, SOUND, build
from tests.support.adventures.quests import begin, play
from tqt.dungeon import content
from tqt.dungeon.checking import check
from tqt.dungeon.model.adventure import TrapKind
from tqt.engine.words import speak


def faults(**changes):
    found = check.faults(build(**changes), content.bundled())
    return [speak(fault, gettext.NullTranslations()) for fault in found]


def trigger(when="noise", *then, **fields):
    return {"triggers": [{"when": when, "then": then, **fields}]}


def trap(kind, at=(1, 1), **fields):
    return {"traps": [{"kind": kind, "at": at, **fields}]}


def treasure(*then, at=(4, 0)):
    return {"treasures": [{"at": at, "then": then}]}


def test_a_sound_adventure_has_no_faults():
    assert faults() == []


FAULTY = {
    "The map is 101×1": {"map": ["." * 101]},
    "The map is 0×0": {"map": []},
    "pieces, and the limit is 10000": {"exits": [[0, 0]] * 10_000},
    "501 monsters": {"monsters": SOUND["monsters"] * 501},
    "triggers has 101": {"triggers": trigger()["triggers"] * 101},
    "then has 21": trigger("noise", *[{"do": "fall"}] * 21),
    "title is missing": {"title": " "},
    "title has 201": {"title": "a" * 201},
    "title holds U+000A": {"title": "a\nb"},
    "intro holds U+001B": {"intro": "\x1b[2J"},
    "floors names “Z”": {"floors": {"Z": "moss"}},
    "walls[0] is at [9, 9, E]": {"walls": [[9, 9, "E"]]},
    "leads into rock": {"doors": [{"edge": [4, 0, "E"]}]},
    "doors[0] is at [5, 0, S], where there is no floor": {"doors": [{"edge": [5, 0, "S"]}]},
    "doors[1] is at [2, 1, E], which is already taken": {"doors": [{"edge": DOOR}] * 2},
    "props[0].kind is “sofa”": {"props": [{"kind": "sofa", "at": [4, 0]}]},
    "props[0] is at [5, 0]": {"props": [{"kind": "table", "at": [4, 0], "size": [2, 1]}]},
    "props[1] is at [4, 0], which is already taken": {"props": SOUND["props"] * 2},
    "“dragon”, which is not one of: ": {"monsters": [{"kind": "dragon", "at": [3, 1]}]},
    "an adventurer and not a monster": {"monsters": [{"kind": "dwarf", "at": [3, 1]}]},
    "monsters[0] is at [-1, 0]": {"monsters": [{"kind": "rat", "at": [-1, 0]}]},
    "inside an impassable prop": {"monsters": [{"kind": "rat", "at": [4, 0]}]},
    "monsters[1] is at [3, 1], which is already taken": {"monsters": SOUND["monsters"] * 2},
    "no square to start on": {"starts": []},
    "starts[0] is at [5, 0]": {"starts": [[5, 0]]},
    "exits[0] is at [4, 0]": {"exits": [[4, 0]]},
    "no room for a party": {
        "props": [{"kind": "table", "at": [0, 1], "size": [3, 2]}, *SOUND["props"]]
    },
    "traps[0] is at": {"traps": [{"kind": "pit", "at": [5, 0]}]},
    "notes[0] is at": {"notes": [{"text": "Hm.", "at": [[5, 0]]}]},
    "repeats “win”": {"objectives": SOUND["objectives"] * 2},
    "must start with a letter": {"objectives": [{"id": "1", "text": "Win."}]},
    "triggers[0] is at [5, 0]": trigger("enter", at=[5, 0]),
    "triggers[0].at is missing": trigger("lever"),
    "triggers[0].door names [0, 0, E]": trigger("open", door=[0, 0, "E"]),
    "triggers[0].tag is missing": trigger("eliminated"),
    "tag names “boss”": trigger("eliminated", tag="boss"),
    "round must be from 1": trigger("round", round=1000),
    "then[0] is at [0, 9]": trigger("noise", {"do": "reveal", "at": [0, 9]}),
    "then[0] is at [9, 0]": trigger("noise", {"do": "spawn", "kind": "rat", "at": [9, 0]}),
    "then[0].kind is “witch”": trigger("noise", {"do": "spawn", "kind": "witch", "at": [0, 0]}),
    "then[0].door names": trigger("noise", {"do": "open", "door": [0, 0, "E"]}),
    "objective names “lose”": trigger("noise", {"do": "achieve", "objective": "lose"}),
    "slots is “hat”": trigger("noise", {"do": "disarm", "slots": ["hat"]}),
    "then[0].text has": trigger("noise", {"do": "read", "text": "a" * 20_001}),
    "has 10006 pieces": {"hoards": [[0, 0]] * 10_000},
    "has 10007 pieces": trap("arrow", also=[[0, 0]] * 10_000),
    "521 monsters": {
        "treasures": treasure(*[{"do": "raise", "kind": "rat"}] * 20)["treasures"] * 26
    },
    "traps[0].then has 21": trap("magic", then=[{"do": "fall"}] * 21),
    "rubble[0] is at [4, 1, E], and leads into rock": {"rubble": [[4, 1, "E"]]},
    "rubble[0] is at [2, 1, E], which is already taken": {"rubble": [DOOR]},
    "doors[0].lever is at [4, 0], where there is no": {"doors": [{"edge": DOOR, "lever": [4, 0]}]},
    "side is only for these traps: spear, axe, arrow": trap("pit", side="E"),
    "also is only for these traps: rock, arrow": trap("spear", also=[[1, 0]]),
    "then is only for these traps: magic": trap("pit", then=[{"do": "fall"}]),
    "both “side” and “also”": trap("arrow", side="E", also=[[1, 0]]),
    "traps[0] is at [1, 2, S], and leads into rock": trap("axe", (1, 2), side="S"),
    "traps[0] is at [5, 2]": trap("arrow", also=[[5, 2]]),
    "also must be one square, next to [1, 1]": trap("rock", also=[[0, 0]]),
    "traps[0].also must be one square": trap("rock", also=[[0, 1], [2, 1]]),
    "traps[1] is at [1, 1], which is already taken": {"traps": trap("pit")["traps"] * 2},
    "traps[1] pushes, and so does a trap beside it": {
        "traps": [{"kind": "magic", "at": [x, 1], "then": [{"do": "push"}]} for x in (0, 1)]
    },
    "treasures[0] is at [5, 0]": treasure(at=(5, 0)),
    "treasures[1] is at [4, 0], which is": {"treasures": treasure()["treasures"] * 2},
    "hoards[0] is at [3, 2], which is not in a room": {"hoards": [[3, 2]]},
    "hoards[0] is at [-1, 9]": {"hoards": [[-1, 9]]},
    "treasures[0].then[0].item is “pony”": treasure({"do": "give", "item": "pony"}),
    "traps[0].then[0].condition is “smug”": trap(
        "magic", then=[{"do": "afflict", "condition": "smug"}]
    ),
    "then[0].kind is “newt”": treasure({"do": "raise", "kind": "newt"}),
    "an elemental, which only": {"monsters": [{"kind": "aer_elemental", "at": [3, 1]}]},
    "“teleport”, which needs a caster": treasure({"do": "teleport"}),
    "“conjure”, which needs a caster": trigger("noise", {"do": "conjure", "prop": "ice_wall"}),
    "“summon”, which needs a caster": treasure({"do": "summon", "kind": "aer_elemental"}),
    "“rebound”, which needs a caster": trap("magic", then=[{"do": "rebound", "then": []}]),
}


@pytest.mark.parametrize("words", FAULTY)
def test_a_fault_is_found_and_named(words):
    [fault] = faults(**FAULTY[words])
    assert words in fault


def test_the_longest_chain_of_triggers_fits_on_the_stack():
    edges = [[x, 3, "S"] for x in range(check.MAX_TRIGGERS)]
    chain = [
        {"when": "open", "door": door, "then": [{"do": "open", "door": following}]}
        for door, following in itertools.pairwise(edges)
    ]
    changes = {
        "map": [*SOUND["map"], "C" * len(edges), "D" * len(edges)],
        "doors": [{"edge": edge} for edge in edges],
        "triggers": [
            {"when": "round", "round": 1, "then": [{"do": "open", "door": edges[0]}]},
            *chain,
        ],
    }
    assert faults(**changes) == []
    assert set(begin(build(**changes)).state.doors.values()) == {"open"}


SQUARES = st.tuples(st.integers(0, 4), st.integers(0, 2))
EFFECTS = st.one_of(
    st.sampled_from(
        [
            {"do": "wound", "lp": 99},
            {"do": "wound", "lp": 1},
            {"do": "heal", "lp": 2},
            {"do": "push"},
            {"do": "hinder"},
            {"do": "fall"},
            {"do": "ban", "actions": ["movement", "attack"]},
            {"do": "disarm", "slots": ["weapon"]},
            {"do": "read", "text": "100% %(boo)s"},
            {"do": "open", "door": DOOR},
            {"do": "achieve", "objective": "win"},
            {"do": "drain", "mp": 2},
            {"do": "restore", "mp": 2},
            {"do": "blast", "dice": 3, "defense": "shot"},
            {"do": "blast", "dice": 3, "defense": "melee"},
            {"do": "slow", "ap": 3},
            {"do": "hasten", "ap": 1},
            {"do": "afflict", "condition": "burning", "turns": 2},
            {"do": "afflict", "condition": "asleep"},
            {"do": "cure"},
            {"do": "dispel"},
            {"do": "forget"},
            {"do": "scry", "radius": 9},
            {"do": "raise", "kind": "cultist"},
            {"do": "gold", "coins": 5},
            {"do": "give", "item": "fire_flask"},
            {"do": "noise"},
        ]
    ),
    st.fixed_dictionaries({"do": st.just("reveal"), "at": SQUARES}),
    st.fixed_dictionaries({"do": st.just("spawn"), "kind": st.just("hexer"), "at": SQUARES}),
)
TRIGGERS = st.fixed_dictionaries(
    {
        "when": st.sampled_from(["noise", "enter", "reveal", "open", "eliminated", "round"]),
        "then": st.lists(EFFECTS, min_size=1, max_size=4),
        "at": SQUARES,
        "door": st.just(DOOR),
        "tag": st.just("pet"),
        "round": st.integers(1, 2),
    }
)


SCRIPTS = st.lists(EFFECTS, min_size=1, max_size=4)
TRAPS = st.one_of(
    st.fixed_dictionaries({"kind": st.sampled_from(get_args(TrapKind)), "at": SQUARES}),
    st.fixed_dictionaries({"kind": st.just("magic"), "at": SQUARES, "then": SCRIPTS}),
    st.builds(
        lambda kind, x, y, side: {"kind": kind, "at": (x, y), "side": side},
        st.sampled_from(["spear", "axe", "arrow"]),
        st.integers(0, 3),
        st.integers(0, 1),
        st.sampled_from("ES"),
    ),
    st.builds(
        lambda kind, x, y: {"kind": kind, "at": (x, y), "also": [(x + 1, y)]},
        st.sampled_from(["rock", "arrow"]),
        st.integers(0, 3),
        st.integers(0, 2),
    ),
)


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    st.lists(TRAPS, min_size=5, max_size=14, unique_by=lambda trap: (trap["kind"], trap["at"])),
    st.dictionaries(SQUARES, SCRIPTS, max_size=4),
    st.integers(0, 999),
)
def test_any_traps_and_treasure_that_pass_can_be_played(traps, finds, seed):
    treasures = [{"at": at, "then": then} for at, then in finds.items()]
    changes = {"traps": traps, "treasures": treasures, "hoards": [(0, 0)]}
    assume(not faults(**changes))
    match = play(begin(build(**changes)), 80, seed)
    assert match.state.phase in ("playing", "ended")


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(TRIGGERS, min_size=3, max_size=10), st.integers(0, 999))
def test_any_triggers_that_pass_can_be_played(triggers, seed):
    assert faults(triggers=triggers) == []
    match = play(begin(build(triggers=triggers)), 50, seed)
    assert match.state.phase in ("playing", "ended")

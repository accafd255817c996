"""Locks, false doors and portcullises."""

import pytest

from tests.support.dungeon.party_stage import PartyStage
from tests.support.dungeon.stage import Stage, door, draw, phone, words
from tqt.dungeon.checking import check, reachability
from tqt.engine.seats import GAME_MASTER, MASTER

ROOMS = """
    > H+. . m
    . F|. . .
"""
EDGE, DOOR = [1, 0, "E"], door((1, 0), (2, 0))
KEY = [{"name": "key", "squares": [[0, 1]]}]


def staged(*triggers, picture=ROOMS, objects=(), **fields):
    return Stage(picture, doors=[{"edge": EDGE} | fields], triggers=triggers, objects=objects)


def try_it(stage):
    if not stage.state.move:
        stage.move("hero", "5 5")
    stage.do("open", "hero", value=DOOR)
    return stage.state.doors[DOOR] == "open"


def on_step(*then):
    return {"when": "step", "at": [0, 0], "then": then, "times": 0}


def known(stage):
    return stage.view(phone("hero")), list(stage.match.offers(phone("hero"))), stage.log()


@pytest.mark.parametrize(
    "fields",
    [
        {"false": True},
        {"locked": True},
        {"force": 2},
        {"key_item": "dagger"},
        {"opens_from": "bottom_right"},
    ],
)
def test_it_looks_like_any_door_until_it_is_tried(fields):
    plain, stuck = staged(), staged(**fields)
    for stage in (plain, stuck):
        stage.move("hero", "5 5")
    assert known(plain) == known(stuck)
    assert not try_it(stuck)
    assert stuck.state.move.points == 9
    assert stuck.view().doors[0].lock == stuck.view(GAME_MASTER).doors[0].lock != ""


def test_a_false_door_into_rock_looks_like_one_into_a_room():
    plain, false = staged(), staged(picture="> H #\n. F #", false=True)
    for stage in (plain, false):
        stage.move("hero", "5 5")
    assert known(plain) == known(false)
    assert not try_it(false)


def test_an_item_is_a_key_and_the_door_then_stays_unlocked():
    stage = staged(key_item="dagger")
    stage.do("grant", "hero", value="dagger")
    assert try_it(stage)
    stage.do("door", DOOR, value="closed")
    stage.do("seize", "hero", value="dagger")
    assert try_it(stage)


def test_it_opens_on_conditions():
    stage = staged(provided=[{"if": "exists", "who": {"kind": "minion", "standing": "eliminated"}}])
    assert not try_it(stage)
    stage.do("reveal", square=(4, 0))
    stage.do("lp", "m1", value=0, by=GAME_MASTER)
    assert try_it(stage)


def test_a_rule_can_wait_for_a_failed_try():
    stage = staged({"when": "stuck", "door": EDGE, "then": [{"do": "wound", "lp": 1}]}, false=True)
    try_it(stage)
    assert stage["hero"].lp == 7


@pytest.mark.parametrize(
    ("fields", "effect", "opens"),
    [
        ({"state": "open"}, {"do": "shut", "door": EDGE}, True),
        ({"state": "open"}, {"do": "lock"}, False),
        ({"locked": True}, {"do": "unlock", "door": EDGE}, True),
        ({"false": True}, {"do": "unlock"}, False),
        ({"false": True}, {"do": "open", "door": EDGE}, False),
    ],
)
def test_effects(fields, effect, opens):
    stage = staged(on_step(effect), **fields)
    stage.move("hero", "5 5")
    stage.step("hero", (0, 0))
    assert stage.state.doors[DOOR] == "closed"
    assert try_it(stage) == opens


def test_an_antagonist_is_kept_in():
    stage = staged(picture="> H+v . m\n. F|. . .", locked=True)
    stage.do("reveal", square=(2, 0))
    stage.skip_to(MASTER)
    stage.move("m1", "3 3")
    stage.do("open", "m1", value=DOOR)
    assert stage.state.doors[DOOR] == "closed"


def test_the_warlock_can_overrule_a_lock_in_secret():
    stage = staged(false=True)
    before = stage.log()
    stage.do("set_lock", DOOR, value="locked")
    assert stage.log() == before and not try_it(stage)
    stage.do("set_lock", DOOR, value="plain")
    assert stage.view().doors[0].lock == "" and try_it(stage)


def test_a_portcullis_stops_feet_but_not_sight():
    stage = staged(portcullis=True, locked=True)
    assert stage.tokens()["m1"] == (4, 0)
    stage.move("hero", "5 5")
    assert (2, 0) not in stage.reach("hero")
    assert "m1" not in staged(portcullis=True, state="secret").tokens()


def test_no_search_reaches_through_a_portcullis():
    gold = [
        {"at": at, "then": [{"do": "gold", "coins": n}]} for at, n in (([0, 0], 1), ([2, 0], 2))
    ]
    stage = Stage("> H+. .\n. F|. .", doors=[{"edge": EDGE, "portcullis": True}], treasures=gold)
    stage.do("search", "hero", value="treasure")
    assert stage["hero"].gold == 1


def test_a_search_finds_a_locked_secret_door_without_opening_it():
    stage = staged(state="secret", locked=True)
    stage.do("search", "hero", value="doors")
    assert stage.state.doors[DOOR] == "closed" and not try_it(stage)


def test_a_dragged_miniature_stops_at_a_lock():
    stage = Stage(ROOMS, doors=[{"edge": EDGE, "locked": True}], begin=False)
    stage.do("following", value="on")
    stage.do("begin")
    stage.do("drag", "hero", square=(3, 0))
    assert (stage["hero"].square, stage.view().doors[0].lock) == ((1, 0), "locked")


@pytest.mark.parametrize(
    ("fields", "squares", "is_cut_off"),
    [
        ({"key": "key"}, [[0, 1]], False),
        ({"key": "key"}, [[3, 1]], True),
        ({"force": 1}, [], False),
        ({"false": True}, [], True),
        ({"opens_from": "top_left"}, [], False),
        ({"opens_from": "bottom_right"}, [], True),
    ],
)
def test_the_checker_knows_what_a_lock_cuts_off(fields, squares, is_cut_off):
    objects = [{"name": "key", "squares": squares}]
    scenario, _party = draw(ROOMS, doors=[{"edge": EDGE} | fields], objects=objects)
    reached = reachability.reachable(scenario.adventure, scenario.content)
    assert ((2, 0) not in reached) == is_cut_off


@pytest.mark.parametrize(
    ("fields", "fault"),
    [({"false": True, "force": 1}, "doors[0] is false"), ({"key": "bone"}, "doors[0].key names")],
)
def test_faults(fields, fault):
    scenario, _party = draw(ROOMS, doors=[{"edge": EDGE} | fields])
    [found] = check.faults(scenario.adventure, scenario.content)
    assert words(found).startswith(fault)


@pytest.mark.parametrize(
    ("fields", "more"),
    [
        ({"key": "key"}, {"objects": KEY}),
        ({"key_item": "dagger"}, {"sheets": {"friend": {"items": ("dagger",)}}}),
        ({"force": 1}, {}),
        (
            {"locked": True},
            {
                "triggers": [
                    {
                        "when": "action",
                        "label": "Pray",
                        "place": {"at": [0, 1]},
                        "then": [{"do": "unlock"}],
                    }
                ]
            },
        ),
    ],
)
def test_the_bots_get_through(fields, more):
    stage = PartyStage(ROOMS, doors=[{"edge": EDGE} | fields], **more)
    stage.play(rounds=12, until=lambda: stage.state.doors[DOOR] == "open")
    assert stage.state.doors[DOOR] == "open"


def test_the_bots_give_up_on_a_false_door():
    stage = PartyStage(ROOMS, doors=[{"edge": EDGE, "false": True}]).play(rounds=12)
    assert stage.escaped and stage.verbs.count("open") == 1

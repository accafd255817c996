"""Special rules stay within bounds, keep their secrets, and can be overruled and taken back."""

import inspect
import sys

import pytest

from tests.support.dungeon.screens import screen
from tests.support.dungeon.secrecy import Secrecy, leaves
from tests.support.dungeon.special.cards import bearing
from tests.support.dungeon.special.hall import HALL, on_step, staged, tread
from tests.support.dungeon.special.rule_parts import COUNT, WOUND
from tests.support.dungeon.stage import Stage, draw, words
from tqt.dungeon.checking import check
from tqt.dungeon.checking.meaningless import meaningless
from tqt.dungeon.rules.effects.figures.loot import MOST_GOLD, MOST_ITEMS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import limits, variables
from tqt.dungeon.rules.special.things.actions import code_of
from tqt.engine.events import Event
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.engine.words import Message

DAGGER = {"do": "give", "item": "dagger"}
ARMED = {"if": "carries", "item": "dagger"}
RIDDLE = {"do": "riddle", "question": "What has a bed?", "words": ["river"]}
ROOM_ON_THE_STACK = 750
"""Of Python's 1000 frames. The rest are the server's."""


def repeated(times, *then):
    return {"do": "repeat", "times": times, "then": then}


@pytest.mark.parametrize(
    ("when", "then"), [("wounded", [{"do": "heal", "lp": 1}, WOUND]), ("gains", [DAGGER])]
)
def test_rules_that_set_one_another_off_are_stopped_before_the_stack_is_full(when, then):
    deep = {"if": "exists", "who": {}}
    for _level in range(5):
        deep = {"if": "not", "these": [{"if": "not", "these": [deep]}]}
    echo = {"when": when, "times": 0, "then": then, "provided": [deep]}
    stage, limit = staged(on_step(*then), *[echo] * 4), sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + ROOM_ON_THE_STACK)
    try:
        tread(stage, 1)
    finally:
        sys.setrecursionlimit(limit)
    assert any("loop" in line for line in stage.log(GAME_MASTER))


def test_a_long_list_in_a_loop_is_stopped_by_the_count_of_its_effects():
    stage = staged(on_step(repeated(900, *[COUNT] * 50)))
    tread(stage, 1)
    assert variables.OFFSETS[stage.state, "n"] == limits.MOST_EFFECTS - 1
    assert sum("Rule 1 was going round" in line for line in stage.log(GAME_MASTER)) == 1


def test_rules_cannot_heap_up_gold_and_items_without_end():
    gold = {"do": "gain", "what": "gold", "value": 60_000}
    stage = staged(on_step(gold, gold, repeated(MOST_ITEMS + 1, DAGGER)))
    tread(stage, 1)
    assert (stage["hero"].gold, len(stage["hero"].items)) == (MOST_GOLD, MOST_ITEMS)
    assert sum("can carry no more" in line for line in stage.log()) == 2


def test_a_standing_rule_counts_as_one_search_for_figures():
    twice = {"if": "exists", "who": {"provided": [{"if": "exists", "who": {}}]}}
    rule = {"name": "Crowd", "who": {}, "have": {"attack": 1}, "provided": [twice]}
    scenario = staged(standing=[rule], begin=False).scenario
    [fault] = map(words, check.faults(scenario.adventure, scenario.content))
    assert "searches for figures inside one another" in fault


def test_the_turn_comes_to_rest_though_a_rule_ends_every_turn():
    stage = staged({"when": "turn", "actor": {}, "times": 0, "then": [{"do": "end_turn"}]})
    assert stage.log()[-1] == "Nobody can act. Play waits for the Warlock's ruling."


def test_a_card_does_not_print_the_answer_to_its_riddle():
    stage = bearing(HALL, hero=[{"when": "wounded", "then": [RIDDLE]}])
    shown = " ".join(
        words(each) for each in leaves(stage.view().party) if isinstance(each, Message)
    )
    assert "What has a bed?" in shown
    assert "river" not in shown


@pytest.mark.parametrize(
    "effect",
    [
        {"do": "tell", "to": "warlock", "text": "Psst"},
        {"do": "give_trait", "name": "Cursed", "have": {"attack": -1}},
    ],
    ids=["text", "trait"],
)
def test_the_secrecy_checks_notice_a_planted_leak(monkeypatch, effect):
    stage = staged(on_step(effect))
    for way in ("log", "read_out"):
        monkeypatch.setattr(Referee, way, lambda referee, line, *_a, **_k: _tell_all(referee, line))
    tread(stage, 1)
    with pytest.raises(AssertionError, match=r"Psst|Cursed"):
        Secrecy(stage.scenario).check_the_news(stage.match, stage.events)


def _tell_all(referee, message):
    referee.context.events.append(Event(message))


def rule(when, *then, **fields):
    return {"triggers": [{"when": when, "then": then} | fields]}


PREVENT = {"do": "prevent"}
OWN = {"if": "compare", "this": {"number": "variable", "variable": "n"}, "that": 1}
EVERY_ADVENTURER = {"do": "for", "who": {"side": "adventurers"}}
IF_ARMED = {"do": "if", "provided": [ARMED], "then": [WOUND]}


@pytest.mark.parametrize(
    ("fields", "remark"),
    [
        ({"objectives": [{"id": "a", "text": "A", "achieved_if": [ARMED]}]}, "is nobody here"),
        ({"objectives": [{"id": "a", "text": "A", "achieved_if": [OWN]}]}, "has its own “n”"),
        ({"treasures": [{"at": [1, 0], "then": [PREVENT]}]}, "only in a special rule"),
        (rule("round", WOUND, provided=[ARMED]), "is nobody here"),
        (rule("round", IF_ARMED), "is nobody here"),
        (rule("round", {"do": "block", "where": {}}), "no figure here to measure from"),
        (rule("step", {"do": "for", "who": {"pick": "victim"}}), "is nobody here"),
        (rule("step", PREVENT), "means nothing at this rule's moment"),
        (rule("wounding", {"do": "later", "then": [PREVENT]}), "comes too late"),
        (rule("round", EVERY_ADVENTURER | {"then": [IF_ARMED]}), None),
        (rule("round", WOUND, provided=[{"if": "exists", "who": {"provided": [ARMED]}}]), None),
        (rule("wounding", PREVENT, provided=[ARMED]), None),
        (rule("called", PREVENT, IF_ARMED), None),
    ],
)
def test_the_checker_remarks_on_a_term_that_can_do_nothing_where_it_stands(fields, remark):
    adventure = draw(HALL, variables=[{"name": "n", "each": True}], **fields)[0].adventure
    found = [words(each) for each in meaningless(adventure)]
    assert [remark in each for each in found] == ([True] if remark else [])


def test_a_standing_rule_is_muted_and_unmuted_for_everybody():
    rage = {"name": "Rage", "who": {"side": "adventurers"}, "have": {"bans": ["movement"]}}
    stage = staged(standing=[rage])

    def row():
        shown = screen(stage, GAME_MASTER, section="special")
        return next(text for id, text in shown.items() if id.startswith("special-standing-"))

    assert stage.offer("move", "hero").barred
    assert "It now applies to: Hero" in row()
    stage.do("mute_standing", "special", value="Rage")
    assert not stage.offer("move", "hero").barred
    assert "Unmute" in row()
    stage.do("unmute_standing", "special", value="Rage")
    assert stage.offer("move", "hero").barred
    assert not any("Rage" in line for line in stage.log())


def late(*rules):
    sheets = {kind: {"items": ("dagger",)} for kind in ("hero", "friend")}
    return staged(*rules, sheets=sheets, party=["hero"])


@pytest.mark.parametrize("by_name", [False, True])
def test_a_latecomer_gets_its_share_of_what_the_start_did_to_everybody(by_name):
    share = [{"do": "take_gear"}, WOUND]
    then = [EVERY_ADVENTURER | {"then": share}] if by_name else share
    stage = late({"when": "start", "then": [*then, COUNT, {"do": "read", "text": "Jailed!"}]})
    stage.do("join", "friend", by=GAME_MASTER)
    assert [(stage[id].items, stage[id].lp) for id in ("hero", "friend")] == [([], 7)] * 2
    assert (variables.OFFSETS[stage.state, "n"], stage.log().count("Jailed!")) == (1, 1)


def test_a_latecomer_keeps_its_gear_once_the_others_have_theirs_back():
    stage = late({"when": "start", "then": [{"do": "take_gear"}]}, on_step({"do": "return_gear"}))
    tread(stage, 1)
    stage.do("join", "friend", by=GAME_MASTER)
    assert stage["friend"].items == ["dagger"]


def test_the_board_marks_an_action_while_it_can_be_taken_unless_it_is_hidden():
    def action(label, at, **fields):
        return {"when": "action", "label": label, "place": {"at": at}, "then": [COUNT]} | fields

    def marked(viewer):
        things = stage.view(viewer).things
        return {words(each.label) for each in things.places} if things else set()

    stage = staged(
        action("Pray", [1, 0]), action("Tug", [2, 1], unmarked=True), action("Dig", [0, 2])
    )
    assert (marked(SPECTATOR), marked(GAME_MASTER)) == ({"Pray"}, {"Pray", "Tug", "Dig"})
    assert "action-places" in screen(stage, SPECTATOR)
    stage.do(f"act:{code_of('Pray')}", "hero")
    assert not marked(SPECTATOR)


def test_with_miniatures_the_list_of_what_to_place_has_objects_terrain_and_links():
    stage = Stage(
        HALL,
        begin=False,
        objects=[{"name": "Idol", "squares": [[2, 1], [0, 2]]}],
        terrains=[{"name": "Pool", "squares": [[1, 0], [2, 0], [1, 1], [2, 1], [1, 2]]}],
        links=[{"at": [3, 1], "to": [2, 2]}],
    )
    stage.do("following", value="on")
    stage.do("begin")
    [area] = stage.view(GAME_MASTER).following.areas
    listed = {words(lot.name): [spot.label for spot in lot.spots] for lot in area.lots}
    assert (listed["Idol"], listed["Pool"], listed["Stairs"]) == (["C2"], ["B1–C2"], ["D2"])


def test_no_monster_appears_on_the_last_square_while_somebody_is_to_be_thrown_aside():
    spawn = {"do": "spawn", "kind": "minion", "at": [0, 0]}
    send = {"do": "teleport_to", "to": {"at": [1, 0]}, "if_taken": "displace", "occupant": [spawn]}
    assert Stage("H m", **rule("start", send)).tokens() == {"hero": (1, 0), "m1": (0, 0)}


@pytest.mark.parametrize("lasting", [False, True])
@pytest.mark.parametrize(
    "meddling", [{"do": "take_gear"}, {"do": "teleport_to", "to": {"at": [3, 0]}}]
)
def test_a_rule_may_take_a_spell_or_its_caster_away_while_it_is_cast(meddling, lasting):
    power = {"target": "self", "effects": [{"do": "heal", "lp": 1}]}
    spell = {"name": "Mend", "element": "chaos", "cost": 0, "power": power, "rounds": 2 * lasting}
    caster = {"kind": "villain", "at": [1, 0], "spells": [{"spell": "mend"}]}
    content = {"spells": {"mend": spell | {"text": "It mends."}}}
    stage = Stage("H . .|.", content=content, monsters=[caster], **rule("casts", meddling))
    stage.skip_to("ew")
    stage.do("cast:mend", "m1")
    everyone = (*stage.state.figures.values(), *stage.state.hidden_monsters.values())
    assert not (stage.state.spells or any(each.hand for each in everyone))


def test_a_figure_that_is_knocked_out_as_a_wound_comes_does_not_take_it():
    spare = {"when": "wounding", "then": [{"do": "knock_out"}]}
    stage = staged(on_step(WOUND), spare, switches=["unconscious"])
    stage.move("hero", "5 5")
    stage.step("hero", (1, 0))
    assert (stage["hero"].lp, stage["hero"].helpless) == (0, True)


def test_no_player_is_asked_to_roll_for_what_happens_to_a_hidden_monster():
    splash = {"do": "for", "who": {"kind": "minion"}, "then": [{"do": "hallow"}]}
    stage = bearing(
        "H .|. m", hero=[{"when": "turn_end", "then": [splash]}], switches=["holy_water"]
    )
    stage.do("end_turn", "hero")
    assert (stage.prompt.key, stage.prompt.seat) == ("holy_water", "ew")
    stage.roll("skull", "1")
    assert not any("Minion" in line for line in stage.log())

"""Dead, Unconscious, In Shock and Downed (P4.1, P4.2, P4.4)."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.party import Recruit
from tqt.engine.seats import GAME_MASTER, MASTER

OUT, SHOCK, DOWNED = "unconscious", "in_shock", "downed"
UNDEAD = {"minion": {"tags": ("undead",), "lp": 2}}


def flask(*effects, target="self"):
    card = {"name": "Flask", "slot": "pack", "deck": "potion"}
    return card | {"use": {"effects": effects, "target": target}}


def drinking(*effects, picture="H F . . m", items=(), **fields):
    """The hero drinks something with these effects."""
    sheets = {"hero": {"items": ("flask", *items)}} | fields.pop("sheets", {})
    stage = Stage(picture, sheets=sheets, content={"items": {"flask": flask(*effects)}}, **fields)
    stage.do("use:flask", "hero")
    return stage


def wound(lp, **fields):
    return {"do": "wound", "lp": lp, **fields}


def drain(mp, **fields):
    return {"do": "drain", "mp": mp, **fields}


def token(stage, id):
    return next(token for token in stage.view().tokens if token.id == id)


def badges(stage, id):
    return " ".join(words(badge.text) for badge in token(stage, id).badges)


def plight(stage, id):
    if not stage[id].on_board:
        return stage[id].status
    names = ("Unconscious", "In Shock", "Downed")
    return next((name for name in names if name in badges(stage, id)), "well")


@pytest.mark.rule("house/dead", "house/unconscious", "house/in-shock")
@pytest.mark.parametrize(
    ("switches", "expected"),
    [
        ((), ["eliminated"] * 4),
        ((OUT,), ["Unconscious", "eliminated", "Unconscious", "Unconscious"]),
        ((SHOCK,), ["eliminated", "eliminated", "In Shock", "In Shock"]),
        ((OUT, SHOCK), ["Unconscious", "eliminated", "In Shock", "Unconscious"]),
    ],
)
@pytest.mark.parametrize("others", [(), (DOWNED,)])
def test_exactly_zero_and_less_on_each_dial(switches, others, expected):
    blows = (wound(8), wound(9), drain(3), drain(4))
    stages = [drinking(blow, switches=(*switches, *others)) for blow in blows]
    assert [plight(stage, "hero") for stage in stages] == expected
    assert stages[3]["hero"].mp == 0


@pytest.mark.rule("house/dead", "house/unconscious")
def test_the_unconscious_lie_down_lose_their_turns_and_die_of_any_wound():
    stage = drinking(wound(8), picture="m H F", switches=[OUT, "losses"])
    assert (stage.state.turn, stage["friend"].ap, token(stage, "hero").prone) == ("friend", 2, True)
    stage.end_turn()
    stage.attack("m1", "hero", "skull kite")
    assert (stage.prompt, stage["hero"].status) == (None, "eliminated")
    stage.end_turn()
    assert (stage.state.turn, stage["friend"].ap) == ("friend", 1)


@pytest.mark.rule("house/unconscious")
def test_waking_needs_every_dial_that_caused_it():
    potions = ("healing_draught", "liquid_silver")
    stage = drinking(wound(8), drain(4), items=potions, switches=[OUT, SHOCK])
    stage.do("dose:healing_draught", "friend", value="hero")
    assert (stage["hero"].lp, plight(stage, "hero")) == (3, "Unconscious")
    stage.skip_to("friend")
    stage.do("dose:liquid_silver", "friend", value="hero")
    assert plight(stage, "hero") == "well"
    stage.skip_to("hero")
    assert (stage["hero"].ap, stage["hero"].prone) == (2, False)


@pytest.mark.rule("house/unconscious")
def test_one_felled_by_wounds_wakes_in_shock():
    stage = drinking(drain(3), wound(8), switches=[OUT, SHOCK])
    stage.do("lp", "hero", value=1)
    assert plight(stage, "hero") == "In Shock"


@pytest.mark.rule("house/unconscious")
@pytest.mark.parametrize(
    ("blow", "dials"), [(wound(8, temporary=True), (1, 3)), (drain(5, temporary=True), (8, 1))]
)
def test_temporary_damage_wears_off_even_with_nobody_standing(blow, dials):
    stage = drinking(blow, picture="H . . m", switches=[OUT, SHOCK, "temporary"])
    assert plight(stage, "hero") == "Unconscious"
    stage.end_turn()
    assert (stage.state.turn, plight(stage, "hero")) == ("hero", "well")
    assert (stage["hero"].lp, stage["hero"].mp) == dials


@pytest.mark.rule("house/unconscious")
@pytest.mark.parametrize(
    ("switches", "expected"), [((), "eliminated"), (("unconscious_henchmen",), "Unconscious")]
)
def test_henchmen_faint_only_by_their_own_switch(switches, expected):
    stage = Stage("H m", sheets={"minion": {"lp": 2}}, switches=[OUT, *switches])
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert plight(stage, "m1") == expected


@pytest.mark.rule("house/dead", "house/downed")
@pytest.mark.parametrize("tags", [(), ("undead",)])
def test_a_mission_waits_for_the_finishing_blow(tags):
    slain = {"when": "eliminated", "tag": "villain", "then": [{"do": "achieve", "objective": "x"}]}
    stage = Stage(
        "H v",
        sheets={"villain": {"lp": 2, "tags": tags}},
        switches=[OUT, DOWNED],
        triggers=[slain],
        objectives=[{"id": "x", "text": "Slay it."}],
    )
    stage.attack("hero", "m1", "skull skull", "kite kite")
    assert (stage["m1"].helpless, stage.state.achieved) == (True, [])
    assert not stage.offer("search", "hero").barred
    stage.attack("hero", "m1", "skull kite")
    assert stage.state.achieved == ["x"]


@pytest.mark.rule("house/unconscious")
@pytest.mark.parametrize(
    ("switches", "tags", "status"),
    [
        ((), (), "eliminated"),
        (("surrender",), (), "captured"),
        (("surrender",), ("beast",), "eliminated"),
    ],
)
def test_with_nobody_standing_the_adventure_ends(switches, tags, status):
    sheets = {"minion": {"tags": tags}}
    stage = drinking(wound(8), picture="H . m", sheets=sheets, switches=[OUT, *switches])
    assert (stage.state.phase, stage.state.won, stage["hero"].status) == ("ended", False, status)


def homecoming(stage):
    scenario = replace(stage.scenario, party=(Recruit("hero", 8, 3, ()),))
    home = aftermath(scenario, stage.state).party["hero"]
    return home.status, home.lp


@pytest.mark.rule("house/unconscious")
def test_the_campaign_reads_one_left_behind_as_dead_and_one_among_friends_as_alive():
    left, kept = (drinking(wound(8), picture="H F > . m", switches=[OUT]) for _each in "ab")
    left.move("friend", "1 1")
    left.step("friend", (2, 0))
    left.do("leave", "friend")
    assert (left.state.phase, homecoming(left)) == ("ended", ("eliminated", 0))
    kept.do("finish", value="won")
    assert (kept.state.phase, homecoming(kept)) == ("ended", ("on_board", 0))


@pytest.mark.rule("house/dead", "house/unconscious")
def test_the_warlock_turns_the_dial_through_every_state_and_back():
    stage, seen = Stage("H F . m", switches=[OUT, SHOCK]), []
    stage.do("mp", "hero", value=0)
    for lp in (0, -1, 0, 1):
        stage.do("lp", "hero", value=lp)
        seen.append(plight(stage, "hero"))
    assert seen == ["Unconscious", "eliminated", "Unconscious", "In Shock"]
    stage.do("mp", "hero", value=-1)
    assert plight(stage, "hero") == "Unconscious"
    stage.do("unmark", "hero", value="mind_gave_way")
    assert plight(stage, "hero") == "In Shock"


def pools(stage):
    sheet = stage.view().party[0]
    return sheet.attack.value, sheet.defense.value, sheet.shot.value


@pytest.mark.rule("house/in-shock")
def test_shock_caps_equipment_and_not_magic():
    gear = ("arming_sword", "heater_shield", "sling", "ogre_broth")
    stage = drinking(drain(3), items=gear, switches=[SHOCK])
    assert pools(stage) == (1, 2, 1)
    stage.skip_to("hero")
    stage.do("use:ogre_broth", "hero")
    assert pools(stage)[0] == 1 + stage.scenario.content.conditions["mighty"].attack > 1
    stage.do("mp", "hero", value=1)
    assert pools(stage)[1] > 2


@pytest.mark.rule("house/in-shock")
def test_shock_halves_a_rolled_move_and_a_fixed_one():
    stage = drinking(
        drain(3), picture="H . . . . . . . m", sheets={"minion": {"mp": 1}}, switches=[SHOCK]
    )
    stage.move("hero", "3 4")
    assert max(stage.reach("hero")) == (3, 0)
    stage.do("mp", "m1", value=0)
    stage.end_turn()
    assert stage.reach("m1") == {(6, 0), (7, 0)}
    stage.step("m1", (6, 0))
    assert stage.reach("m1") == set()


@pytest.mark.rule("house/in-shock")
def test_firm_keeps_his_dice_and_his_stride_but_has_one_point():
    firm = {"abilities": ("firm",), "items": ("sling",), "attack": 3, "defense": 3}
    stage = Stage("H . . . . . . . m", sheets={"hero": firm}, switches=[SHOCK])
    before = pools(stage)
    stage.do("mp", "hero", value=0)
    stage.skip_to("hero")
    assert (stage["hero"].ap, pools(stage)) == (1, before)
    stage.move("hero", "3 4")
    assert max(stage.reach("hero")) == (7, 0)


def felled(switches, faces="skull skull"):
    stage = Stage(
        "H m", sheets=UNDEAD | {"hero": {"attack": len(faces.split())}}, switches=switches
    )
    stage.attack("hero", "m1", faces, "kite kite")
    return stage


@pytest.mark.rule("house/downed", "house/dead")
@pytest.mark.parametrize(
    "switches", [each for n in range(4) for each in combinations((OUT, SHOCK, DOWNED), n)]
)
def test_the_undead_are_downed_at_exactly_zero_and_only_by_that_switch(switches):
    assert plight(felled(switches), "m1") == ("Downed" if DOWNED in switches else "eliminated")
    assert plight(felled(switches, "skull skull skull"), "m1") == "eliminated"


@pytest.mark.rule("house/downed")
@pytest.mark.parametrize(("face", "points"), [("skull", 1), ("kite", 0), ("oval", 2)])
def test_the_downed_rise_with_one_lp_on_every_face(face, points):
    stage = felled([DOWNED])
    assert token(stage, "m1").prone
    stage.end_turn()
    assert stage.prompt.seat == MASTER
    stage.roll(face)
    assert (stage["m1"].lp, stage["m1"].ap, stage["m1"].prone) == (1, points, False)


@pytest.mark.rule("house/downed")
def test_a_ruling_while_the_die_waits_stands():
    stage = felled([DOWNED])
    stage.end_turn()
    stage.do("lp", "m1", value=2)
    stage.roll("kite")
    assert (stage["m1"].lp, stage["m1"].ap) == (2, 2)


@pytest.mark.rule("house/downed")
def test_what_is_downed_in_the_dark_stays_a_secret():
    stage = Stage("H .+. m", sheets=UNDEAD, switches=[DOWNED])
    [monster] = stage.state.hidden_monsters
    stage.do("lp", monster, value=0)
    assert any("downed" in line for line in stage.log(GAME_MASTER))
    assert not any("downed" in line for line in stage.log(phone("hero")))


@pytest.mark.rule("house/in-shock")
def test_shock_caps_the_defense_against_shots():
    stage = Stage("H . m", switches=[SHOCK], sheets={"hero": {"items": ("tower_shield",)}})
    assert stage.view().party[0].shot_defense.value > 2
    stage.do("mp", "hero", value=0)
    assert stage.view().party[0].shot_defense.value == 2

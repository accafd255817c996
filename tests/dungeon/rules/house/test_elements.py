"""The four levels, what carries an element, and that the bundled content has it all."""

from pathlib import Path

import msgspec
import pytest

import adventures
from tests.support.dungeon.elements import ALL, LP, ailments, duel, hit, on_sheet
from tests.support.dungeon.spells import SpellStage, spell
from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Cure
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.house.conditions.ailments import Relieve
from tqt.engine.seats import GAME_MASTER

ELEMENTS = ("fire", "ice", "lightning", "toxin")
ONLY = ["elements"]
CONTENT = bundled()


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize(
    ("level", "face", "lost"),
    [
        pytest.param(level, face, lost, marks=pytest.mark.rule(f"house/{level}"))
        for level, table in {
            "vulnerability": {"skull": 6, "kite": 3, "oval": 4},
            "resistance": {"skull": 2, "kite": 0, "oval": 1},
            "absorption": {"skull": 0, "kite": -3, "oval": 0},
            "immunity": {"": 0},
        }.items()
        for face, lost in table.items()
    ],
)
def test_each_level_changes_three_damage(element, level, face, lost):
    stage = duel(element, level, switches=ONLY)
    hit(stage, 3, *face.split())
    assert stage["m1"].lp == LP - lost


def test_levels_do_nothing_with_the_rule_off_or_against_another_element():
    off = duel("fire", "immunity", switches=())
    other = duel("ice", switches=ONLY, foe={"affinities": (("fire", "immunity"),)})
    for stage in (off, other):
        hit(stage, 3)
        assert stage["m1"].lp == LP - 3


@pytest.mark.rule("house/stacking")
@pytest.mark.parametrize(
    ("items", "shown"),
    [
        ("smiths_apron", ["Resists Fire"]),
        ("smiths_apron salamander_cloak", ["Immune to Fire", "Vulnerable to Ice"]),
        ("woolly_combinations", ["Vulnerable to Fire", "Resists Ice"]),
        ("woolly_combinations salamander_cloak", ["Takes Fire as usual", "Takes Ice as usual"]),
        ("toadstone storm_jar", ["Absorbs Lightning", "Resists Toxin"]),
        ("firebrand", ["Deals Fire damage"]),
        ("adders_fang", ["Deals Toxin damage"]),
    ],
)
def test_the_sheet_shows_the_sum_of_the_gear_and_the_token_does_not(items, shown):
    stage = Stage("H .", sheets={"hero": {"items": tuple(items.split())}}, switches=ONLY)
    assert [text.partition(" (")[0] for text in on_sheet(stage)] == shown
    assert all(CONTENT.items[id].name in str(on_sheet(stage)) for id in items.split())
    assert ailments(stage, "hero") == []


@pytest.mark.rule("house/stacking", "house/immunity")
def test_a_basic_immunity_is_a_source_like_any_other():
    def scorched(*levels):
        minion = {"abilities": ("living_flame",), "affinities": levels}
        sheets = {"hero": {"items": ("fire_flask",)}, "minion": minion}
        stage = Stage("H . . m", sheets=sheets, switches=ONLY)
        stage.do("use:fire_flask", "hero", square=(3, 0))
        while stage.prompt:
            stage.roll("skull " * stage.prompt.roll.count)
        return 3 - stage["m1"].lp

    assert (scorched(), scorched(("fire", "vulnerability"))) == (0, 1)


@pytest.mark.rule("house/absorption")
def test_absorbed_lp_is_lost_first_never_healed_and_ends_with_the_adventure():
    traps = [
        {"kind": "magic", "at": (1, 0), "tags": ["lightning"], "damage": 3},
        {
            "kind": "magic",
            "at": (2, 0),
            "then": [{"do": "wound", "lp": 1}, {"do": "heal", "lp": 1}],
        },
    ]
    stage = Stage("H . . >", sheets={"hero": {"items": ("storm_jar",)}}, traps=traps, switches=ALL)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.roll("skull skull skull", "kite")
    assert stage["hero"].lp == 11
    stage.step("hero", (2, 0))
    assert stage["hero"].lp == 10
    assert "2 absorbed LP" in ailments(stage, "hero")
    stage.step("hero", (3, 0))
    stage.do("leave", "hero")
    assert (stage.state.phase, stage["hero"].lp) == ("ended", 8)


@pytest.mark.parametrize(("switches", "lost"), [(["opposition"], 2), ([], 4)])
def test_opposition_replaces_the_roll_for_a_spell_on_an_elemental(switches, lost):
    frost = spell(Wound(1 if switches else 2), element="aqua", target="enemy", tags=("ice",))
    stage = SpellStage(
        "H . e",
        {"frost": frost},
        "elements",
        *switches,
        legend={"e": "ignis_elemental"},
        sheets={"ignis_elemental": {"lp": LP}},
    )
    stage.do("cast:frost", "hero", square=(2, 0))
    if not switches:
        stage.roll("skull")
    assert (stage.prompt, stage["m1"].lp) == (None, LP - lost)


def test_the_warlock_sets_a_level_and_lifts_it():
    stage = duel("fire", switches=ONLY)
    stage.do("attune", "m1", value="fire:immunity")
    hit(stage, 2)
    assert stage["m1"].lp == LP
    stage.do("unmark", "m1", value="affinity_fire")
    hit(stage, 2)
    assert stage["m1"].lp == LP - 2


def test_an_outcome_from_the_warlock_is_final_but_may_still_kindle():
    stage = duel("fire", "vulnerability")
    stage.do("attack", "hero", value="m1")
    stage.answer(2, by=GAME_MASTER)
    stage.roll("skull")
    assert (stage["m1"].lp, ailments(stage, "m1")) == (LP - 2, ["Burning"])


def test_a_flaming_weapon_deals_fire_and_a_burning_bearer_does_not():
    def lost(condition):
        then = [{"do": "afflict", "condition": condition, "turns": 3}]
        stage = duel("fire", "immunity", switches=ONLY, hero={"items": ()},
                     triggers=[{"when": "noise", "then": then}])  # fmt: skip
        stage.move("hero", "1 1")
        stage.do("attack", "hero", value="m1")
        stage.roll("skull " + "kite " * (stage.prompt.roll.count - 1), "kite kite")
        return LP - stage["m1"].lp

    assert (lost("flaming"), lost("burning")) == (0, 1)


@pytest.mark.parametrize(("levels", "rolls"), [((), ["kite"]), (("absorption",), [])])
def test_of_equal_weapons_the_one_that_suits_the_target_is_drawn(levels, rolls):
    for items in (("mattock", "firebrand"), ("firebrand", "mattock")):
        stage = duel("fire", *levels, hero={"items": items})
        hit(stage, 1, *rolls)
        assert (stage["m1"].lp, ailments(stage, "m1")) == (LP - 1, ["Burning"] * len(rolls))


def test_a_better_weapon_keeps_the_element_off_the_sheet():
    assert on_sheet(duel("fire", hero={"items": ("firebrand", "sabre")})) == []


def test_a_counterblow_has_no_element():
    face = next(f for f, row in CONTENT.attack_fumbles.items() if row.twist == "counterattack")
    stage = duel("fire", hero={"affinities": (("fire", "immunity"),)})
    stage.attack("hero", "m1", "fumble kite kite", face, "skull kite")
    assert (stage.prompt, stage["hero"].lp) == (None, LP - 1)


# The bundled content

FILES = sorted((Path(adventures.__file__).parent / "bundled").glob("*.json"))
ADVENTURES = [msgspec.json.decode(file.read_bytes(), type=Adventure) for file in FILES]
MET = [CONTENT.sheets[monster.kind] for each in ADVENTURES for monster in each.monsters]
SOLD = [item for item in CONTENT.items.values() if item.price]
COMMON = [each for each in CONTENT.spells.values() if each.deck == "common"]
DRAFTED = [each.power for each in COMMON if each.element != "chaos"]


def harms(power):
    return any(isinstance(each, Blast | Wound) for each in power.effects)


def test_both_sides_deal_every_element_in_the_bundled_adventures():
    party = {tag for power in DRAFTED if harms(power) for tag in power.tags}
    party |= {tag for item in SOLD if item.slot == "weapon" for tag in item.tags}
    assert party >= set(ELEMENTS)
    assert any(sheet.magic for sheet in MET)
    chaos = [each.power for each in COMMON if each.element == "chaos" and harms(each.power)]
    natures = [CONTENT.abilities[id] for sheet in MET for id in sheet.abilities]
    traps = [trap for each in ADVENTURES for trap in each.traps if not trap.then]
    assert {tag for each in (*chaos, *natures, *traps) for tag in each.tags} >= set(ELEMENTS)
    assert any("disease" in sheet.tags for sheet in MET)


def test_every_level_is_met_and_every_element_has_gear():
    met = {pair for sheet in MET for pair in sheet.affinities}
    levels = {"vulnerability", "resistance", "immunity", "absorption"}
    assert {level for _element, level in met} == levels
    assert {element for element, _level in met} == set(ELEMENTS)
    assert {element for item in SOLD for element, _level in item.affinities} == set(ELEMENTS)


@pytest.mark.parametrize("condition", ["poisoned", "diseased"])
def test_a_spell_and_an_item_on_sale_name_each_cure(condition):
    cure = Relieve(condition)
    assert any(cure in each.power.effects for each in COMMON)
    assert any(Cure() in power.effects for power in DRAFTED)
    used = any(item.use and cure in item.use.effects for item in SOLD)
    assert used or (condition == "diseased" and CONTENT.items["holy_water"] in SOLD)

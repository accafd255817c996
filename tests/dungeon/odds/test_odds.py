"""The odds before the roll, against the rulebook and against the engine itself."""

from fractions import Fraction

import pytest

from tests.support.dungeon.every_face import enumerated
from tests.support.dungeon.odds import archers, odds, scene
from tests.support.dungeon.spells import SpellStage, cast, spell
from tqt.dungeon.content import bundled
from tqt.dungeon.odds import percent
from tqt.dungeon.odds.blow import Odds
from tqt.dungeon.rules.effects.figures.actions import Slow
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.engine.dice import Die
from tqt.engine.seats import GAME_MASTER, MASTER

COMBAT, MOVEMENT = bundled().combat_die.faces, bundled().movement_die.faces
ODD = Die(COMBAT, (7, 2, 5, 3, 4))
NO_FUMBLES = Die(COMBAT, (3, 2, 1, 1, 0))
BARRELS = [{"kind": "barrels", "at": (2, 0)}]


def rows(*faces):
    """A die that falls only on these rows of a fumble table, which keeps a big tree small."""
    return Die(MOVEMENT, tuple(faces.index(f) + 1 if f in faces else 0 for f in MOVEMENT))


def check(stage, verb="attack", actor="hero", target="m1"):
    before = stage.match.dump()
    shown = odds(stage, verb, actor, target)
    assert stage.match.dump() == before
    stage.events = []
    if verb.startswith("cast:"):
        cast(stage, verb.removeprefix("cast:"), stage[target].square, actor)
    else:
        stage.do(verb, actor, value=target)
    assert shown == enumerated(stage, target)
    return shown


def dice(combat=None, *faces):
    return {"combat_die": combat or bundled().combat_die, "movement_die": rows(*faces)}


@pytest.mark.rule("8.11")
def test_one_die_against_none_wounds_on_a_skull_or_a_crown():
    stage = scene(hero={"attack": 1}, foe={"defense": 0, "lp": 1})
    assert odds(stage) == Odds(wound=Fraction(1, 2), kill=Fraction(1, 2), fumble=Fraction(1, 8))


@pytest.mark.rule("8.13")
def test_one_die_against_one_by_hand():
    """A crown, or a skull that meets neither an oval nor a crown."""
    stage = scene(hero={"attack": 1}, readings={"monsters_fumble": False})
    assert odds(stage).wound == Fraction(1, 8) + Fraction(3, 8) * Fraction(6, 8)
    assert odds(stage).kill == 0


BLOWS = {
    "basic": lambda: scene(),
    "odd weights": lambda: scene(dice=dice(ODD, "fumble", "6", "2"), hero={"attack": 3}),
    "two defense fumbles": lambda: scene(foe={"defense": 2}, dice=dice(ODD, "1", "6")),
    "a friend in the way": lambda: scene("F H m", dice=dice(ODD, "4", "6")),
    "monsters do not fumble": lambda: scene(
        foe={"defense": 3}, readings={"monsters_fumble": False}, dice=dice(None, "5", "1")
    ),
    "a weapon that drains": lambda: scene(
        hero={"attack": 1, "items": ("cosh",)}, foe={"lp": 5, "mp": 1}, dice=dice(ODD, "2", "3")
    ),
    "fists": lambda: scene("H m", "bare_handed", foe={"mp": 1}, dice=dice(ODD, "1", "6")),
    "undead are downed": lambda: scene(
        "H m", "downed", foe={"tags": ("undead",), "lp": 1}, dice=dice(None, "1")
    ),
    "resistance": lambda: scene(
        "H m",
        "elements",
        "burning",
        hero={"attack": 1, "items": ("brand",)},
        foe={"affinities": (("fire", "resistance"),), "lp": 1},
        dice=dice(None, "1"),
    ),
    "vulnerability and shock": lambda: scene(
        "H m",
        "elements",
        "shocked",
        hero={"attack": 1, "items": ("prod",)},
        foe={"affinities": (("lightning", "vulnerability"),), "lp": 4, "mp": 2},
        dice=dice(NO_FUMBLES, "1"),
    ),
}


@pytest.mark.parametrize("case", BLOWS)
def test_an_attack_has_the_odds_that_the_engine_gives(case):
    assert 0 < check(BLOWS[case]()).kill < 1


@pytest.mark.parametrize("stance", ["when_hit", "ask"])
def test_the_defenders_stance_counts(stance):
    stage = scene(dice=dice(ODD, "1", "5"))
    always = odds(stage)
    stage.do("stance", MASTER, value=stance)
    assert (check(stage) == always) is (stance == "ask")


@pytest.mark.parametrize(
    "skills", [("perfect_attack",), ("progressive_damage",), ("neutralize", "perfect_attack")]
)
def test_combat_skills_count(skills):
    stage = scene("H m", "training", hero={"attack": 3}, foe={"lp": 3}, dice=dice(ODD, "6"))
    untrained = odds(stage)
    stage.teach("hero", *skills)
    if "neutralize" in skills:
        stage.do("reflex:neutralize", "hero", value="always")
    assert check(stage) != untrained


def test_the_drunk_miss_on_an_oval():
    stage = scene("H m", "drunk", dice=dice(ODD, "1", "6"))
    sober = odds(stage)
    stage.do("ail", "hero", value="drunk")
    assert check(stage).wound < sober.wound


def test_the_whole_hog_rerolls_its_shields():
    stage = scene("H m", "whole_hog", dice=dice(ODD, "1"))
    plain = odds(stage)
    assert check(stage, "whole_hog").wound > plain.wound


def test_a_charge_has_its_die():
    stage = scene("H . . m", "charge", hero={"max_move": 4}, dice=dice(ODD, "2", "6"))
    stage.move("hero", "2 2")
    stage.step("hero", (2, 0))
    plain = odds(stage)
    assert check(stage, "charge").kill > plain.kill


def monsters_turn(*switches, lp=1, skills=(), picture="F . H m .", **fields):
    stage = scene(picture, *switches, hero={"defense": 1}, dice=dice(ODD, "fumble", "3"), **fields)
    stage.teach("hero", *skills)
    stage.do("lp", "hero", value=lp, by=GAME_MASTER)
    stage.skip_to(MASTER)
    return stage


@pytest.mark.parametrize("switch", ["unconscious", "training"])
def test_reaching_zero_need_not_kill(switch):
    shown = check(monsters_turn(switch), "attack", "m1", "hero")
    assert shown.down > 0
    assert 0 < shown.kill < shown.wound


def test_the_second_attacker_meets_a_weaker_defense():
    stage = monsters_turn("inferiority", lp=2, picture="m H m . F")
    first = odds(stage, "attack", "m2", "hero")
    stage.attack("m1", "hero", "kite kite", "kite")
    assert check(stage, "attack", "m2", "hero").wound > first.wound


@pytest.mark.parametrize(("setting", "can_die"), [("ask", True), ("always", False)])
def test_a_dodge_counts_only_if_it_is_always_made(setting, can_die):
    stage = monsters_turn("training", skills=["epic_dodge"])
    stage.do("reflex:epic_dodge", "hero", value=setting)
    assert bool(check(stage, "attack", "m1", "hero").kill) is can_die


SHOTS = {
    "every row": lambda: archers(bow="sling", foe={"lp": 1}),
    "two fumbles": lambda: archers(dice=dice(ODD, "fumble", "2", "3", "5", "6")),
    "cover": lambda: archers(props=BARRELS, dice=dice(ODD, "1", "2", "3")),
    "two defense fumbles": lambda: archers(
        bow="sling", armor="plate", foe={"lp": 1}, props=BARRELS, dice=dice(ODD, "2", "3")
    ),
    "bystanders": lambda: archers("F H . . m m", dice=dice(ODD, "4", "6")),
    "long range": lambda: archers("H" + " ." * 9 + " m", "difficult_shot", dice=dice(ODD, "2")),
    "doubling crowns": lambda: scene(
        "H . m",
        hero={"items": ("yew",)},
        foe={"lp": 6},
        readings={"shot_crowns": "doubling"},
        dice=dice(ODD, "6"),
    ),
}


@pytest.mark.parametrize("case", SHOTS)
def test_a_shot_has_the_odds_that_the_engine_gives(case):
    assert 0 < check(SHOTS[case](), "shoot").kill < 1


def test_aim_rerolls_one_shield():
    stage = archers("H . . m", "aim", dice=dice(ODD, "1"))
    plain = odds(stage, "shoot")
    assert check(stage, "aim").wound > plain.wound


def test_a_risky_shot_needs_its_crown():
    stage = archers("H . F . m", "risky_shot", dice=dice(NO_FUMBLES, "1"))
    assert odds(stage, "shoot") is None
    assert check(stage, "risky_shot").wound == 1 - Fraction(6, 7) ** 2


def test_no_shot_hurts_the_immune():
    proof = next(id for id, ability in bundled().abilities.items() if "shots" in ability.immune)
    stage = archers(foe={"abilities": (proof,)}, bow="sling")
    assert check(stage, "shoot") == Odds(fumble=Fraction(1, 8))


def with_caster(*effects, picture="H . m", switches=(), foe=(), **aim):
    bolt = spell(*effects, **{"target": "enemy"} | aim)
    sheets = {"minion": {"lp": 2, "defense": 1, "shot_defense": 1} | dict(foe)}
    stage = SpellStage(picture, {"bolt": bolt}, *switches, sheets=sheets)
    assert stage["hero"].hand == ["bolt"]
    return stage


@pytest.mark.parametrize("defense", ["none", "melee", "shot"])
def test_a_spell_of_plain_dice_has_the_odds_that_the_engine_gives(defense):
    shown = check(with_caster(Blast(2, defense), Slow(1)), "cast:bolt")
    assert 0 < shown.kill < shown.wound
    assert shown.fumble == 0


def test_each_figure_in_a_blast_has_odds_of_its_own():
    stage = with_caster(Blast(1), picture="H . m\n. . m", target="square", area=1, foe={"lp": 1})
    assert check(stage, "cast:bolt", target="m2").kill == Fraction(1, 2)


def test_a_spell_cannot_hurt_the_immune():
    proof = next(id for id, ability in bundled().abilities.items() if "fire" in ability.immune)
    stage = with_caster(Blast(2), tags=("fire",), foe={"abilities": (proof,)})
    assert check(stage, "cast:bolt") == Odds()


@pytest.mark.parametrize("effects", [[Wound(1)], [Blast(1), Wound(1)], [Blast(1), Blast(1)]])
def test_other_spells_have_no_odds(effects):
    assert odds(with_caster(*effects), "cast:bolt") is None


def test_a_huge_pool_has_no_odds():
    assert odds(scene(hero={"attack": 16}))
    assert odds(scene(hero={"attack": 17})) is None


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0"), ("1/999", "<1"), ("1/8", "13"), ("998/999", ">99"), ("1", "100")],
)
def test_only_the_certain_rounds_to_an_end(chance, shown):
    assert percent(Fraction(chance)) == shown

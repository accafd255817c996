"""Burning, Shocked, Frozen, Poisoned and Diseased."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.card_stage import StackedStage
from tests.support.dungeon.elements import ALL, LP, MP, ailments, duel, hit
from tests.support.dungeon.spells import SpellStage, spell
from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.engine.seats import GAME_MASTER, MASTER

SIDES = ("skull",) * 3 + ("kite",) * 2 + ("oval",)
CONDITIONS = {"fire": "burning", "ice": "frozen", "lightning": "shocked", "toxin": "poisoned"}
EACH = [
    pytest.param(element, marks=pytest.mark.rule(f"house/{condition}"))
    for element, condition in CONDITIONS.items()
]
burning = pytest.mark.rule("house/burning")
shocked = pytest.mark.rule("house/shocked")
frozen = pytest.mark.rule("house/frozen")
poisoned = pytest.mark.rule("house/poisoned")
diseased = pytest.mark.rule("house/diseased")


def took_hold(stage, element):
    return any(CONDITIONS[element].title() + "." in line for line in stage.log())


def ailing(condition, picture="H . m", who="hero", switches=ALL, **drawing):
    stage = Stage(picture, switches=switches, **drawing)
    stage.do("ail", who, value=condition)
    return stage


# Catching them


@pytest.mark.parametrize("element", EACH)
@pytest.mark.parametrize(
    ("levels", "trigger"), [(["vulnerability"], "skull"), ([], "kite"), (["resistance"], "oval")]
)
def test_one_face_of_a_separate_die_triggers_even_when_all_is_resisted(element, levels, trigger):
    for face in ("skull", "kite", "oval"):
        stage = duel(element, *levels)
        hit(stage, 1, *["kite"] * len(levels), face)
        assert took_hold(stage, element) == (face == trigger)


@pytest.mark.parametrize("element", EACH)
def test_nothing_is_rolled_for_a_miss_the_immune_the_absorbing_or_the_slain(element):
    for stage, damage, rolls in (
        (duel(element), 0, []),
        (duel(element, "immunity"), 2, []),
        (duel(element, "absorption"), 2, ["oval"]),
        (duel(element, foe={"lp": 2}), 2, []),
        (duel(element, switches=["elements"]), 2, []),
    ):
        hit(stage, damage, *rolls)
        assert not took_hold(stage, element)


@pytest.mark.parametrize(("kind", "name"), [("spider", "Poisoned"), ("ignis_elemental", "Burning")])
@pytest.mark.parametrize("face", ["kite", "skull"])
def test_a_bite_has_the_house_roll_in_place_of_its_basic_condition(kind, name, face):
    stage = Stage("H x", legend={"x": kind}, sheets={kind: {"attack": 1}}, switches=ALL)
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull", "oval oval", face)
    assert stage["hero"].conditions == []
    assert ailments(stage, "hero") == [name] * (face == "kite")


@pytest.mark.parametrize(("levels", "shown"), [((), ["Burning"]), ((("fire", "absorption"),), [])])
def test_kindle_gives_the_house_condition_and_not_both(levels, shown):
    sheets = {"hero": {"magic": 1}, "minion": {"affinities": levels}}
    stage = StackedStage("H . m", spells=["kindle"], sheets=sheets, switches=ALL)
    stage.do("cast:kindle", "hero", square=(2, 0))
    assert (ailments(stage, "m1"), stage["m1"].conditions) == (shown, [])
    assert stage["hero"].hand == ["kindle"]


# Burning


@burning
def test_fire_costs_a_point_as_each_own_turn_ends_and_never_stacks():
    stage = duel("fire", "resistance")
    hit(stage, 1, "kite", "oval")
    hit(stage, 1, "kite")
    assert (stage.state.turn, stage["m1"].lp) == (MASTER, LP)
    stage.end_turn()
    assert (stage.prompt, stage["m1"].lp) == (None, LP - 1)
    stage.end_turn()
    assert stage["m1"].lp == LP - 1
    stage.end_turn()
    assert stage["m1"].lp == LP - 2


@burning
@pytest.mark.parametrize("who", ["hero", "friend"])
def test_an_action_puts_out_ones_own_fire_or_an_adjacent_friends(who):
    stage = ailing("burning", "H F . m", who)
    stage.do("put_out", "hero", value=who)
    assert (ailments(stage, who), stage["hero"].ap) == ([], 1)
    stage.skip_to("hero")
    assert stage[who].lp == 8


@burning
def test_a_fire_on_a_diagonal_or_on_an_enemy_is_out_of_reach():
    stage = ailing("burning", "H m\n. F", "friend")
    stage.do("ail", "m1", value="burning")
    assert stage.offer("put_out", "hero") is None


@burning
@pytest.mark.parametrize(("kind", "can"), [("zombie", False), ("lich", True), ("minion", True)])
def test_only_the_mindless_dead_cannot_put_it_out(kind, can):
    stage = ailing("burning", "H . x", "m1", legend={"x": kind}, sheets={kind: {"magic": 0}})
    stage.skip_to(MASTER)
    assert (stage.offer("put_out", "m1").barred is None) == can


# Shocked


@shocked
def test_a_shock_costs_as_much_mp_as_the_final_damage():
    stage = duel("lightning", "vulnerability")
    hit(stage, 2, "skull", "skull")
    assert (stage["m1"].lp, stage["m1"].mp) == (LP - 4, MP - 4)


@shocked
def test_a_shock_can_eliminate():
    stage = duel("lightning", foe={"mp": 2})
    hit(stage, 2, "kite")
    assert stage["m1"].status == "eliminated"


@shocked
@pytest.mark.parametrize(("face", "left"), [("kite", 0), ("skull", 1)])
def test_a_shock_ends_the_spells_of_its_victim(face, left):
    trap = {"kind": "magic", "at": (1, 0), "tags": ["lightning"], "damage": 1}
    ward = spell(Afflict("keen"), rounds=3)
    stage = SpellStage("H . .", {"ward": ward}, *ALL, traps=[trap])
    stage.do("cast:ward", "hero")
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.roll("skull", face)
    assert len(stage.state.spells) == len(stage["hero"].conditions) == left


# Frozen


@frozen
def test_the_frozen_defend_but_lose_one_turn():
    stage = duel("ice", picture="H m m")
    hit(stage, 1, "kite")
    stage.attack("hero", "m1", "skull kite kite", "oval kite")
    assert (stage.state.turn, stage["m1"].lp) == (MASTER, LP - 1)
    with stage.refused():
        stage.do("attack", "m1", value="hero")
    stage.skip_to(MASTER)
    assert (ailments(stage, "m1"), stage["m1"].ap) == ([], 2)


@frozen
def test_one_frozen_in_its_own_turn_loses_the_rest_and_the_next():
    trap = {"kind": "magic", "at": (1, 0), "tags": ["ice"], "damage": 1}
    stage = Stage("H . . . m", traps=[trap], switches=ALL)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.roll("skull", "kite")
    assert (stage.state.turn, stage.state.round) == (MASTER, 1)
    stage.end_turn()
    assert (stage.state.turn, stage.state.round) == (MASTER, 2)
    stage.end_turn()
    assert (stage.state.turn, ailments(stage, "hero")) == ("hero", [])


@frozen
@pytest.mark.parametrize("damage", [0, 3])
def test_a_blow_of_fire_thaws_unharmed_hit_or_miss(damage):
    stage = duel("fire", "vulnerability")
    stage.do("ail", "m1", value="frozen")
    hit(stage, damage)
    assert (stage["m1"].lp, ailments(stage, "m1")) == (LP, [])


@frozen
def test_an_area_of_fire_thaws_unharmed():
    stage = ailing("frozen", "H . . m", "m1", sheets={"hero": {"items": ("fire_flask",)}})
    stage.do("use:fire_flask", "hero", square=(2, 0))
    assert (stage.prompt, stage["m1"].lp, ailments(stage, "m1")) == (None, 3, [])


@frozen
@pytest.mark.parametrize("freeze", [False, True])
def test_a_frozen_guard_does_not_react(freeze):
    stage = Stage("H . . m", switches=[*ALL, "on_guard"])
    stage.do("on_guard", "hero")
    if freeze:
        stage.do("ail", "hero", value="frozen")
    stage.step("m1", (1, 0))
    assert (stage.prompt is None) == freeze


# Poisoned and Diseased


def odds(condition):
    """Of (LP lost, MP lost, action points, cured), over all 36 rolls."""
    stage = ailing(condition)
    stage.end_turn()
    stage.end_turn()
    waiting, results = stage.match, Counter()
    die = stage.prompt.roll.die
    assert dict(zip(die.faces, die.weights, strict=True)) == Counter(SIDES)
    for faces in product(SIDES, repeat=2):
        stage.match = waiting
        stage.answer(faces=faces)
        hero = stage["hero"]
        results[8 - hero.lp, 3 - hero.mp, hero.ap, not ailments(stage, "hero")] += Fraction(1, 36)
    return results


@poisoned
def test_the_odds_of_poison():
    assert odds("poisoned") == {
        (1, 0, 2, False): Fraction(1, 4),
        (0, 0, 2, True): Fraction(1, 9),
        (1, 0, 2, True): Fraction(1, 36),
        (0, 0, 2, False): Fraction(11, 18),
    }


@diseased
def test_the_odds_of_disease():
    assert odds("diseased") == {
        (0, 0, 1, False): Fraction(1, 3),
        (1, 0, 2, False): Fraction(1, 4),
        (0, 1, 1, False): Fraction(1, 6),
        (0, 0, 2, False): Fraction(1, 9),
        (0, 0, 2, True): Fraction(1, 9),
        (1, 0, 2, True): Fraction(1, 36),
    }


def test_poison_and_then_disease_are_rolled_even_on_a_lost_turn():
    stage = ailing("diseased")
    for condition in ("poisoned", "frozen"):
        stage.do("ail", "hero", value=condition)
    stage.end_turn()
    stage.roll("kite kite")
    assert ailments(stage, "hero") == ["Diseased", "Frozen"]
    stage.roll("skull skull")
    assert (stage["hero"].lp, stage.state.turn) == (7, MASTER)


@diseased
@pytest.mark.parametrize(
    ("kind", "switches", "attack", "defense", "infected"),
    [
        ("zombie", ALL, "oval kite", "skull skull", True),
        ("mummy", ["diseased"], "skull oval", "kite skull", True),
        ("zombie", ALL, "crown kite", "skull skull", True),
        ("zombie", ALL, "crown kite", "kite skull", False),
        ("zombie", ALL, "skull oval", "crown skull", False),
        ("zombie", ALL, "kite kite", "skull skull", False),
        ("zombie", [], "skull oval", "skull skull", False),
        ("minion", ALL, "skull oval", "skull skull", False),
    ],
)
def test_infection_needs_more_touches_than_blocks(kind, switches, attack, defense, infected):
    stage = Stage("H x", legend={"x": kind}, sheets={kind: {"attack": 2}}, switches=switches)
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", attack, defense)
    assert ailments(stage, "hero") == ["Diseased"] * infected


LASTING = ("burning", "diseased", "frozen", "poisoned")
CURES = {
    "use:anti_poison_quill": {"poisoned"},
    "use:poultice": {"poisoned"},
    "cast:healing_spring": {"diseased"},
    "cast:rinse": set(LASTING),
}


@poisoned
@diseased
@pytest.mark.parametrize("verb", CURES)
def test_a_cure_ends_what_it_names(verb):
    card = verb.partition(":")[2]
    hero = {"magic": 1, "items": ("anti_poison_quill",), "abilities": ("poultice",)}
    spells = [card if card in bundled().spells else "gust"]
    stage = StackedStage("H F", spells=spells, sheets={"hero": hero}, switches=ALL)
    for condition in LASTING:
        stage.do("ail", "friend", value=condition)
    stage.do(verb, "hero", square=(1, 0))
    assert ailments(stage, "friend") == [id.title() for id in LASTING if id not in CURES[verb]]
    assert bool(stage["hero"].items) == (card != "anti_poison_quill")


@pytest.mark.parametrize("condition", LASTING)
def test_a_condition_goes_on_into_the_next_adventure(condition):
    first = CampaignStage("H F . m", recruit(), recruit("friend"), switches=ALL)
    first.do("ail", "friend", value=condition, by=GAME_MASTER)
    carryover = first.aftermath.party["friend"].carryover
    second = CampaignStage(
        "H F . m", recruit(), recruit("friend", carryover=carryover), switches=ALL
    )
    assert ailments(second, "friend") == [condition.title()]

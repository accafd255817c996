"""Equilibrium cards (S33.3)."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.spells import SpellStage, cast, spell
from tests.support.dungeon.stage import Stage, draw, phone
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Wound
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.seats import GAME_MASTER, MASTER

HERO, FOE = (0, 0), (2, 0)
SPELLS = {
    "bolt": spell(Wound(1), cost=2, target="enemy"),
    "hex": spell(Afflict("cursed"), element="chaos", cost=1, rounds=3, target="enemy"),
    **{f"e{n}": spell(deck="equilibrium", element="aqua") for n in range(3)},
}


def balanced(mp, picture="H . v\nF . .", *, cards=1, reflex="ask", **options):
    hero, skills = {"mp": 9}, ["equilibrium"]
    stage = SpellStage(picture, SPELLS, "training", hero=hero, skills=skills, **options)
    for _card in range(cards):
        stage.do("deal_equilibrium", "hero")
    stage.do("mp", "hero", value=mp)
    stage.do("reflex:counter_spell", "hero", value=reflex)
    return stage


def held(stage):
    return [id for id in stage["hero"].hand if id != "bolt"]


def play(stage, effect, square):
    cast(stage, f"{held(stage)[0]}:{effect}", square)


def hexed(stage):
    if stage.state.turn != MASTER:
        stage.skip_to(MASTER)
    cast(stage, "hex", HERO, "m1")
    return stage


@pytest.mark.rule("S33.3A")
@pytest.mark.parametrize(("mp", "left"), [(1, 0), (2, 2)])
def test_dispel_ends_a_spell_and_costs_only_the_last_point(mp, left):
    stage = hexed(balanced(mp))
    stage.skip_to("hero")
    play(stage, "dispel", HERO)
    assert (stage["hero"].conditions, stage["hero"].mp, held(stage)) == ([], left, [])


@pytest.mark.rule("S33.3A")
def test_dispel_needs_the_spell_in_sight():
    stage = balanced(2, "H . v\n- - /\nF . .")
    stage.do("place", "friend", square=(2, 1))
    stage.skip_to(MASTER)
    cast(stage, "hex", (2, 1), "m1")
    stage.do("place", "friend", square=(0, 1))
    stage.skip_to("hero")
    with stage.refused("dispel.none"):
        play(stage, "dispel", (0, 1))


@pytest.mark.rule("S33.3A")
@pytest.mark.parametrize(("mp", "left"), [(3, 2), (4, 4)])
def test_counter_spell_stops_a_spell_that_is_paid_for(mp, left):
    stage = hexed(balanced(mp))
    stage.choose("yes", by=phone("hero", acts=False))
    assert (stage["hero"].conditions, stage["hero"].mp, held(stage)) == ([], left, [])
    assert (stage["m1"].mp, stage["m1"].ap, stage["m1"].hand) == (8, 1, ["hex"])


@pytest.mark.rule("S33.3A")
@pytest.mark.parametrize(
    ("mp", "reflex", "countered"), [(4, "always", True), (4, "never", False), (2, "always", False)]
)
def test_counter_spell_is_not_asked_when_the_answer_is_known(mp, reflex, countered):
    stage = hexed(balanced(mp, reflex=reflex))
    assert stage.prompt is None
    assert bool(stage["hero"].conditions) == bool(held(stage)) == (not countered)


def test_the_question_does_not_tell_the_warlock_who_holds_a_card():
    holder, bluffer = hexed(balanced(4)), hexed(balanced(4, cards=0))
    assert holder.prompt == bluffer.prompt
    bluffer.choose("yes")
    assert bluffer["hero"].conditions
    assert not [line for line in bluffer.log(GAME_MASTER) if "holds no" in line]


@pytest.mark.rule("S33.3A")
@pytest.mark.parametrize(("effect", "least"), [("wildcard", 5), ("fade", 6), ("anti_magic", 7)])
def test_the_greater_effects_need_their_mp(effect, least):
    for mp in (least - 1, least):
        stage = balanced(mp, villain={"tags": ("specter",)})
        card = "bolt" if effect == "wildcard" else held(stage)[0]
        offer = stage.offer(f"cast:{card}:{effect}", "hero")
        assert bool(offer and not offer.barred) == (mp == least)


@pytest.mark.rule("S33.3A")
def test_a_wildcard_pays_for_a_spell():
    cast(stage := balanced(5), "bolt:wildcard", FOE)
    hero = stage["hero"]
    assert (stage["m1"].lp, hero.mp, hero.ap, hero.hand) == (4, 5, 1, ["bolt"])


@pytest.mark.rule("S33.3A")
def test_fade_removes_a_specter_within_five_squares():
    stage = balanced(6, "H . . . . s\n.\nm\n.\n.\n.\ns", legend={"s": "specter"})
    for square in ((0, 2), (0, 6)):
        with stage.refused("bad-target"):
            play(stage, "fade", square)
    play(stage, "fade", (5, 0))
    assert (stage["m1"].status, stage["hero"].mp) == ("eliminated", 6)


@pytest.mark.rule("S33.3A")
def test_anti_magic_takes_a_card_out_of_the_game():
    play(stage := balanced(7), "anti_magic", FOE)
    stage.skip_to(MASTER)
    assert stage["m1"].hand == stage.state.decks["chaos"] == []


@pytest.mark.rule("S33.3A")
def test_anti_magic_takes_a_power_from_an_antagonists_sheet():
    stage = balanced(7, villain={"magic": 0, "abilities": ("evil_eye",)})
    assert stage.offer("use:evil_eye", "m1")
    play(stage, "anti_magic", FOE)
    assert not stage.offer("use:evil_eye", "m1")


@pytest.mark.rule("S33.3B")
def test_one_card_in_ones_own_turn_and_one_in_the_warlocks():
    stage = balanced(7, cards=3)
    cast(stage, "bolt:wildcard", FOE)
    assert not stage.offer("cast:bolt:wildcard", "hero")
    hexed(stage).choose("yes")
    assert len(held(stage)) == 1
    # A monster that joins the Warlock's turn does not make it another turn.
    stage.do("add", "cast", square=(2, 1), value="villain")
    stage.do("relieve", "m1")
    hexed(stage)
    assert stage.prompt is None
    assert stage["hero"].conditions
    stage.skip_to("hero")
    play(stage, "dispel", HERO)
    assert (stage["hero"].conditions, held(stage)) == ([], [])


@pytest.mark.rule("S33.3B")
def test_dispel_waits_for_its_holders_turn():
    stage = hexed(balanced(2))
    with stage.refused():
        play(stage, "dispel", HERO)


@pytest.mark.rule("S33.3A")
@pytest.mark.parametrize("skilled", [True, False])
def test_the_cards_are_in_the_draft_only_for_those_with_the_skill(skilled):
    spells = {f"c{n}": spell(Wound(1), element=e) for n, e in enumerate(("aer", "aqua"))}
    spells |= {f"e{n}": spell(deck="equilibrium") for n in range(200)}
    scenario, party = draw("H .", sheets={"hero": {"magic": 1}})
    scenario = replace(scenario, content=replace(scenario.content, spells=spells))
    stage = Stage(scenario, party=party, switches=["training"])
    KNOWN[stage["hero"]] += ("equilibrium",) * skilled
    stage.do("pick", "hero", value="aer")
    assert [id[0] for id in stage["hero"].hand] == ["e" if skilled else "c"]

import pytest

from tests.support.dungeon.spells import cast, castable, spell, with_spells
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.points import Drain, Heal, Wound
from tqt.dungeon.rules.effects.figures.push import Push
from tqt.dungeon.rules.effects.magic.dispel import Dispel
from tqt.dungeon.rules.effects.magic.forget import Forget
from tqt.dungeon.rules.effects.magic.free_square import Conjure
from tqt.engine.seats import GAME_MASTER, MASTER

HERO = phone("hero")
STING = spell(Wound(1), target="enemy", name="Sting")
WARD = spell(Afflict("warded"), target="friend", rounds=2)
CONDITIONS = {"conditions": {"warded": {"name": "Warded", "icon": "shield", "defense": 1}}}


def wizard(picture, card, **drawing):
    return with_spells(picture, {"trick": card}, content=CONDITIONS, **drawing)


def hexed(picture, card, hand=None):
    """The first minion has cast a Chaos spell on the hero."""
    sheets = {"minion": {"magic": 1, "mp": 3}}
    spells = {"hex": card, **(hand or {})}
    stage = with_spells(picture, spells, sheets=sheets, content=CONDITIONS)
    stage.skip_to(MASTER)
    cast(stage, "hex", stage["hero"].square, "m1")
    return stage


@pytest.mark.rule("11.1")
def test_only_a_figure_with_magic_ability_holds_or_casts_spells():
    stage = wizard("H F . m", STING)
    stage.end_turn()
    assert not stage["friend"].hand
    with stage.refused("not-offered"):
        cast(stage, "trick", (3, 0), "friend")


@pytest.mark.rule("11.2")
@pytest.mark.rule("3.6F")
def test_a_spell_is_read_out_to_everybody_and_works_at_once_even_in_melee():
    stage = wizard("H m", STING)
    cast(stage, "trick", (1, 0))
    assert "Hero casts Sting for 0 MP. It works." in stage.log()
    assert (stage["m1"].lp, stage["hero"].ap, stage.prompt) == (2, 1, None)


@pytest.mark.rule("11.2")
@pytest.mark.parametrize("square", [(0, 0), (2, 0), (4, 0), (6, 0), (3, 1), None])
def test_a_spell_needs_the_cards_kind_of_target_in_range_and_in_sight(square):
    picture = "m I F H . . m\n# # # . # # #\n# # # m # # #"
    stage = wizard(picture, spell(Wound(1), target="enemy", range=2))
    with stage.refused("bad-target"):
        cast(stage, "trick", square)
    cast(stage, "trick", (3, 2))


def test_an_area_spell_catches_both_sides_but_stops_at_walls():
    stage = wizard("H . m F m\n    -\n# # m # #", spell(Wound(1), target="square", area=1))
    stage.do("reveal", square=(2, 1))
    cast(stage, "trick", (2, 0))
    assert [stage[id].lp for id in ("hero", "m1", "friend", "m2", "m3")] == [8, 2, 7, 3, 3]


@pytest.mark.rule("11.3")
def test_a_spell_costs_its_mind_points_and_cannot_be_cast_without_them():
    stage = wizard("H . m", spell(Wound(1), target="enemy", cost=2))
    cast(stage, "trick", (2, 0))
    with stage.refused("too-dear", "11.3"):
        cast(stage, "trick", (2, 0))
    assert (stage["hero"].mp, stage["m1"].lp) == (1, 2)


@pytest.mark.rule("5.3E")
@pytest.mark.rule("11.4")
def test_an_instant_spell_returns_to_the_hand_and_can_be_cast_twice_a_turn():
    stage = wizard("H . v", STING)
    stage.do("ap", "hero", value=3)
    cast(stage, "trick", (2, 0))
    cast(stage, "trick", (2, 0))
    with stage.refused(rule="5.3·E"):
        cast(stage, "trick", (2, 0))
    assert (stage["m1"].lp, stage["hero"].ap) == (3, 1)


@pytest.mark.rule("11.4")
def test_a_lasting_spell_is_out_of_the_hand_until_it_ends():
    stage = wizard("H F", WARD)
    cast(stage, "trick", (1, 0))
    stage.skip_to("hero")
    assert (castable(stage, HERO), len(stage["friend"].conditions)) == (set(), 1)
    stage.skip_to("hero")
    assert (castable(stage, HERO), stage["friend"].conditions) == ({"trick"}, [])


@pytest.mark.rule("11.4")
def test_a_lasting_spell_comes_back_when_its_bearer_is_gone():
    stage = wizard("H F", WARD)
    cast(stage, "trick", (1, 0))
    stage.do("lp", "friend", value=0)
    assert castable(stage, HERO) == {"trick"}


def test_a_conjured_wall_stands_in_the_way_for_as_long_as_its_spell():
    stage = wizard("H . . .", spell(Conjure("pillar"), target="free_square", rounds=1))
    cast(stage, "trick", (2, 0))
    stage.move("hero", "3 3")
    assert stage.reach("hero") == {(1, 0)}
    stage.skip_to("hero")
    stage.move("hero", "3 3")
    assert (3, 0) in stage.reach("hero")


def test_dispelling_a_monster_ends_what_it_has_cast():
    curse = spell(Afflict("warded"), element="chaos", target="enemy", rounds=5)
    stage = hexed("H . m", curse, {"trick": spell(Dispel(), target="figure")})
    stage.end_turn()
    cast(stage, "trick", (2, 0))
    assert (stage["hero"].conditions, stage["m1"].hand) == ([], ["hex"])


@pytest.mark.rule("11.5")
def test_a_discarded_spell_goes_back_to_its_deck_unnamed():
    stage = hexed("H . m", spell(Forget(), element="chaos", target="enemy"), {"sting": STING})
    assert (castable(stage, HERO), stage.state.decks["aer"]) == (set(), ["sting"])
    assert not [line for line in stage.log(GAME_MASTER) if "Sting" in line]


@pytest.mark.rule("11.6")
def test_a_spell_on_the_caster_can_be_aimed_at_nobody_else():
    stage = wizard("H F", spell(Wound(1)))
    with stage.refused(rule="11.6"):
        cast(stage, "trick", (1, 0))
    cast(stage, "trick")
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 8)


@pytest.mark.rule("11.6")
@pytest.mark.parametrize("target", ["friend", "figure"])
def test_a_spell_for_a_figure_near_by_can_be_cast_on_the_caster(target):
    stage = wizard("H F", spell(Heal(2), target=target, range=3))
    stage.do("lp", "hero", value=3)
    cast(stage, "trick", (0, 0))
    assert stage["hero"].lp == 5


@pytest.mark.rule("11.7")
def test_the_last_mind_point_buys_the_spell_and_then_eliminates_the_caster():
    stage = wizard("F H . m", spell(Blast(1), target="enemy", cost=3))
    cast(stage, "trick", (3, 0))
    stage.roll("skull")
    assert (stage["m1"].lp, stage["hero"].status) == (2, "eliminated")


@pytest.mark.rule("11.7")
def test_a_drained_mind_is_eliminated_but_the_mindless_have_nothing_to_lose():
    stage = wizard("m H v", spell(Drain(3), target="enemy"))
    cast(stage, "trick", (0, 0))
    cast(stage, "trick", (2, 0))
    assert (stage["m1"].status, stage["m2"].status) == ("on_board", "eliminated")


@pytest.mark.rule("11.8")
def test_spells_dissipate_with_their_caster():
    stage = wizard("H F", WARD)
    cast(stage, "trick", (1, 0))
    stage.do("lp", "hero", value=0)
    assert (stage["friend"].conditions, stage.state.spells) == ([], [])


def test_the_warlock_alone_can_end_a_spell_early():
    stage = wizard("H F", WARD)
    cast(stage, "trick", (1, 0))
    with stage.refused("not-offered"):
        stage.do("end_spell", "hero", value="trick", by=HERO)
    stage.do("end_spell", "hero", value="trick")
    assert (stage["friend"].conditions, castable(stage, HERO)) == ([], {"trick"})


def test_a_spell_that_the_warlock_ends_halfway_leaves_nothing_behind():
    stage = wizard("H . m", spell(Blast(1), Afflict("warded"), target="enemy", rounds=3))
    cast(stage, "trick", (2, 0))
    stage.do("end_spell", "hero", value="trick")
    stage.roll("oval")
    assert (stage["m1"].conditions, stage["hero"].hand) == ([], ["trick"])


def test_at_a_watch_only_table_a_phone_casts_and_answers_for_its_own_spell_alone():
    stage = wizard("H . m .", spell(Blast(1, "melee"), Push(), target="enemy"))
    watcher = phone("hero", acts=False)
    cast(stage, "trick", (2, 0), acts=False)
    stage.roll("skull", by=watcher)
    with stage.refused("not-offered"):
        stage.roll("kite kite", by=watcher)
    stage.roll("kite kite")
    stage.choose((3, 0), by=watcher)
    assert (stage["m1"].lp, stage["m1"].square) == (2, (3, 0))

    with stage.refused("watch-only"):
        stage.do("move", "hero", by=watcher)
    stage.do("move", "hero", by=GAME_MASTER)
    with stage.refused("watch-only"):
        stage.roll("1 1", by=watcher)


def test_a_party_without_casters_has_no_draft():
    assert Stage("H F").state.phase == "playing"

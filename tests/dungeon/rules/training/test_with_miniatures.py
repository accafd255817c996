import pytest

from tests.support.dungeon.miniatures import MISS, MiniatureStage, at_both_tables
from tests.support.dungeon.stage import words
from tqt.engine.seats import MASTER


def trained(*skills, party="hero friend", monsters="minion", **options):
    stage = MiniatureStage(party, monsters, "training", **options)
    stage.teach("hero", *skills)
    return stage


def dial_down(stage, dial, figure, steps):
    for _step in range(steps):
        stage.do(f"dial:{dial}", figure, value=-1)


@pytest.mark.rule("S30.3")
@at_both_tables
def test_the_dial_starts_a_countdown_that_runs_as_the_others_act(has_map):
    stage = trained(has_map=has_map)
    dial_down(stage, "lp", "friend", 9)
    stage.roll("2")

    for _round in range(2):
        assert stage["friend"].on_board
        stage.attack("hero", "m1", *MISS)
        stage.attack("m1", "hero", *MISS)

    assert stage["friend"].status == "eliminated"


@pytest.mark.rule("S30.3")
def test_one_more_wound_by_the_dial_kills_the_dying():
    stage = trained()
    dial_down(stage, "lp", "friend", 9)
    stage.roll("6")

    dial_down(stage, "lp", "friend", 1)

    assert (stage["friend"].status, stage["friend"].lp) == ("eliminated", -1)


@pytest.mark.rule("S30.4")
@at_both_tables
def test_the_mind_dial_calls_for_its_test(has_map):
    stage = trained(has_map=has_map)
    dial_down(stage, "mp", "friend", 3)

    stage.roll("fumble")

    assert stage["friend"].helpless


@pytest.mark.rule("S30.3A")
@at_both_tables
def test_a_potion_can_be_poured_into_a_dying_friend(has_map):
    stage = trained(sheets={"hero": {"items": ("healing_draught",)}}, has_map=has_map)
    stage.do("lp", "friend", value=-1)
    stage.roll("3")

    stage.do("dose:healing_draught", "hero", value="friend")

    assert (stage["friend"].helpless, stage["hero"].items) == (False, [])


@pytest.mark.rule("S32.5")
def test_with_no_map_an_epic_dodge_caps_the_wound_and_is_stepped_by_hand():
    stage = trained("epic_dodge")
    stage.do("attack", "m1", value="hero")
    stage.choose("yes")

    stage.roll("skull crown")

    assert (stage.prompt, stage["hero"].lp) == (None, 7)
    assert stage.reminders == (
        "Move Hero to a free adjacent square on the board. "
        "Put Minion 1 on the square that has been left."
    )


def test_on_a_map_the_dodger_moves_and_the_monster_follows_by_hand():
    stage = trained("epic_dodge", has_map=True)
    stage.do("attack", "m1", value="hero")
    stage.choose("yes")

    stage.roll("skull crown")

    assert (stage["hero"].square, stage["m1"].square) == ((0, 1), (0, 3))
    assert "Put Minion 1 on the square that has been left." in stage.reminders


def perfectly_defended(**options):
    stage = trained("perfect_defense", sheets={"hero": {"defense": 3}}, **options)
    stage.attack("m1", "hero", "skull skull", "kite kite crown")
    return stage


def test_with_no_map_a_perfect_defense_steps_away_by_hand():
    stage = perfectly_defended()

    stage.choose("away")

    assert stage.reminders == "Perfect Defense: Hero steps away."


@at_both_tables
def test_a_checked_monster_wears_a_badge_since_it_may_move_first_unseen(has_map):
    stage = perfectly_defended(has_map=has_map)

    stage.choose("check")

    assert "no attack until it has taken another action" in stage.badges("m1")
    assert not stage.offer("attack", "m1").barred


def test_an_epic_move_is_told_to_the_table():
    stage = MiniatureStage("hero", "minion", "training", "combat_areas")
    stage.teach("hero", "epic_move")
    stage.move("hero", "crown crown")

    stage.choose("leap")

    assert "Epic Move! No enemy can hold up Hero." in stage.log()


@pytest.mark.rule("S32.4")
@at_both_tables
def test_vital_energy_leaves_the_distance_to_people(has_map):
    stage = trained("recover_vital_energy", has_map=has_map)
    stage.do("lp", "hero", value=3)
    assert "no enemy within 4 squares" in words(stage.offer("vital_energy", "hero").look.hint)

    stage.do("vital_energy", "hero")
    stage.roll("2")

    assert stage["hero"].lp == 4


def with_equilibrium(*spells, **options):
    sheets = {"hero": {"magic": 1, "mp": 9}, "villain": {"magic": 1, "mp": 9}}
    sheets["minion"] = {"tags": ("specter",)}
    cards = [*spells, "equilibrium_aer"]
    stage = trained(
        "equilibrium", monsters="villain minion", spells=cards, sheets=sheets, **options
    )
    stage.do("deal_equilibrium", "hero")
    return stage


@pytest.mark.rule("S33.3A")
@at_both_tables
def test_equilibrium_dispels_a_spell_on_whoever_is_picked(has_map):
    stage = with_equilibrium("stone_skin", has_map=has_map)
    stage.cast("hero", "stone_skin", "friend")

    stage.cast("hero", "equilibrium_aer:dispel", "friend")

    assert (stage.state.spells, stage["friend"].conditions) == ([], [])


def test_with_no_map_a_wall_is_dispelled_by_way_of_its_caster():
    stage = with_equilibrium("stone_wall")
    stage.cast("hero", "stone_wall")

    stage.cast("hero", "equilibrium_aer:dispel", "hero")

    assert stage.state.spells == []
    assert "Take this off the board" in stage.reminders


@pytest.mark.rule("S33.3A")
@at_both_tables
def test_a_counter_spell_does_not_use_up_the_card_of_the_next_turn(has_map):
    stage = with_equilibrium("hex", has_map=has_map)
    stage.do("give_turn", "m1")
    stage.cast("m1", "hex", "hero")
    stage.choose("yes")
    assert (stage["hero"].conditions, stage.state.turn) == ([], MASTER)
    stage.do("deal_equilibrium", "hero")

    stage.cast("hero", "equilibrium_aer:fade", "m2")

    assert stage["m2"].status == "eliminated"


@pytest.mark.rule("S33.4")
def test_a_spell_cast_out_of_turn_takes_its_chips_and_leaves_the_turn():
    sheets = {"hero": {"magic": 1}}
    stage = trained(
        "primordial_1", "primordial_2", monsters="minion minion", spells=["bedrock"], sheets=sheets
    )
    stage.do("deal_primordial", "hero", value="any")
    stage.attack("m1", "hero", *MISS)

    stage.do("cast:bedrock:now", "@hero", chips=["area:friend"])

    assert (bool(stage["friend"].conditions), stage.moment) == (True, (1, MASTER))

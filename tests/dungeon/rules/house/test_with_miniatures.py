import pytest

from tests.support.dungeon.campaign import recruit
from tests.support.dungeon.house import FIRST, pips
from tests.support.dungeon.miniatures import MISS, MiniatureStage, at_both_tables
from tqt.engine.seats import MASTER


@pytest.mark.parametrize(
    ("switch", "said"), [("diagonal", "a square and a half"), ("fireburst", "A Fireburst shows")]
)
def test_a_rule_about_squares_is_told_once(switch, said):
    stage = MiniatureStage("hero", "minion", switch)

    stage.attack("hero", "m1", *MISS)

    assert stage.reminders.count(said) == 1


def test_set_and_rolled_movement_say_how_far_to_move():
    fixed, rolled = (
        MiniatureStage("hero", "minion", f"{way}_movement") for way in ("set", "rolled")
    )

    fixed.do("move", "hero")
    rolled.move("m1", "5")

    assert "Hero may move 8 squares." in fixed.log()
    assert "Minion 1 may move 5 squares." in rolled.log()


@at_both_tables
def test_kinds_of_action_are_counted_and_not_enforced(has_map):
    stage = MiniatureStage("hero friend", "minion", "action_types", has_map=has_map)

    for _attack in range(2):
        stage.attack("hero", "m1", "skull kite", "kite kite")

    assert (pips(stage), stage["m1"].lp, stage.moment) == ([1, 0, 1], 1, (1, "hero"))


def test_a_reaction_spends_the_next_main_action_and_leaves_the_turn():
    sheets = {"hero": {"magic": 1}}
    stage = MiniatureStage("hero", "minion", "action_types", sheets=sheets, spells=["hot_retort"])
    stage.attack("m1", "hero", *MISS)

    stage.cast("hero", "hot_retort:now", "m1")

    assert (stage.moment, "Has reacted" in stage.badges("hero")) == ((1, MASTER), True)


@at_both_tables
def test_the_order_is_rolled_for_when_a_turn_is_ended_and_not_when_one_is_taken(has_map):
    stage = MiniatureStage("hero friend third", "", "dynamic_order", has_map=has_map)
    stage.roll("skull")
    stage.move("friend", "1 1")
    assert (stage.prompt, stage.state.turn) == (None, "friend")

    stage.end_turn()

    assert (stage.prompt, stage.state.turn) == (None, "hero")
    stage.end_turn()
    assert stage.prompt.key == "order-third"


@at_both_tables
def test_a_friend_is_picked_to_have_its_fire_put_out(has_map):
    stage = MiniatureStage("hero friend", "minion minion", "elements", "burning", has_map=has_map)
    for figure in ("friend", "m1"):
        stage.do("ail", figure, value="burning")

    stage.do("put_out", "hero", value="friend")
    stage.do("put_out", "m2", value="m1")

    assert not any("Burning" in stage.badges(figure) for figure in ("friend", "m1"))


def test_a_fire_burns_in_a_turn_that_is_passed_by():
    stage = MiniatureStage("hero friend", "minion", "elements", "burning")
    stage.do("ail", "friend", value="burning")

    stage.attack("m1", "hero", *MISS)

    assert stage["friend"].lp == 7


@at_both_tables
def test_the_frozen_thaw_as_the_others_play_on(has_map):
    stage = MiniatureStage("hero", "minion", "elements", "frozen", has_map=has_map)
    stage.do("ail", "m1", value="frozen")
    assert stage.offer("attack", "m1").barred

    for _attack in range(2):
        stage.attack("hero", "m1", *MISS)

    assert not stage.offer("attack", "m1").barred


@pytest.mark.parametrize("ailment", ["poisoned", "diseased"])
def test_the_roll_that_begins_a_turn_comes_before_the_action_that_takes_it(ailment):
    stage = MiniatureStage("hero friend", "minion", "elements", ailment)
    stage.do("ail", "friend", value=ailment)

    stage.attack("friend", "m1", "skull skull")

    assert (stage["friend"].lp, stage.prompt.key) == (7, "attack")


@pytest.mark.parametrize("ailment", ["drunk", "high"])
@at_both_tables
def test_a_turn_that_is_lost_to_a_die_takes_the_action_with_it(ailment, has_map):
    stage = MiniatureStage("hero friend", "minion", ailment, has_map=has_map)
    stage.do("ail", "friend", value=ailment)

    stage.attack("friend", "m1", "oval")

    assert (stage.prompt, stage.moment, stage.state.played) == (None, (1, "hero"), ["friend"])


def test_a_monster_that_rises_with_no_turn_cannot_attack_in_it():
    sheets = {"minion": {"tags": ("undead",)}}
    stage = MiniatureStage("hero", "minion minion", "downed", sheets=sheets)
    for _wound in range(3):
        stage.do("dial:lp", "m1", value=-1)

    stage.attack("m2", "hero", "kite", *MISS)

    assert (stage["m1"].lp, stage.offer("attack", "m1").barred.code) == (1, "skips")


@at_both_tables
def test_an_urge_is_a_badge_and_holds_nobody_up(has_map):
    cupboard = {"props": [{"kind": "cupboard", "at": [3, 1]}]} if has_map else {}
    stage = MiniatureStage("hero friend", "minion", "high", has_map=has_map, **cupboard)

    stage.do("ail", "hero", value="high")

    assert " cupboard" in stage.badges("hero")
    assert not any(stage.offer(verb, "hero").barred for verb in ("attack", "end_turn"))


def test_with_no_map_the_unconscious_are_carried_and_put_down():
    stage = MiniatureStage("hero friend", "minion", "unconscious")
    stage.do("lp", "friend", value=0)
    stage.do("shoulder", "hero", value="friend")
    stage.move("hero", "4 4")
    assert "Hero may move 4 squares." in stage.log()

    stage.do("lay_down", "hero")

    assert (stage["friend"].carrier, stage.moment) == ("", (1, MASTER))


def test_the_mind_dial_puts_a_figure_in_shock():
    stage = MiniatureStage("hero", "minion", "in_shock")
    for _step in range(3):
        stage.do("dial:mp", "hero", value=-1)

    stage.do("attack", "hero", value="m1")

    assert stage.prompt.roll.count == 1


@at_both_tables
def test_a_follower_has_a_place_and_acts_in_the_turn_of_its_hirer(has_map):
    party = recruit("friend"), recruit(followers=("poacher",))
    stage = MiniatureStage("hero friend", "minion", "followers", recruits=party, has_map=has_map)

    stage.do("attack", FIRST, value="m1")

    assert (stage.moment, stage.prompt.key, stage["hero"].ap) == ((1, "hero"), "attack", 2)
    assert len({figure.square for figure in stage.state.figures.values()}) == 4


def test_on_a_map_a_fireburst_hits_the_party_and_leaves_the_monsters_to_people():
    trap = {"traps": [{"kind": "fireburst", "at": [4, 1], "damage": 1}]}
    stage = MiniatureStage("hero", "minion", "fireburst", has_map=True, **trap)
    stage.do("drag", "hero", square=(0, 1))

    stage.end_turn()
    stage.roll("skull", "skull skull")

    assert (stage.prompt, stage["hero"].lp, stage["m1"].lp) == (None, 7, 3)
    assert "each monster that stands there too: 1" in stage.reminders


def test_a_lit_fireburst_explodes_before_a_monster_that_takes_the_turn_acts():
    trap = {"traps": [{"kind": "fireburst", "at": [4, 1], "damage": 1}]}
    stage = MiniatureStage("hero", "minion", "fireburst", has_map=True, **trap)
    stage.do("drag", "hero", square=(0, 1))

    stage.do("attack", "m1", value="hero")

    assert stage.prompt.key == "blast"


def test_a_lit_fireburst_explodes_in_a_turn_that_is_passed_by():
    trap = {"traps": [{"kind": "fireburst", "at": [4, 1], "damage": 1}]}
    stage = MiniatureStage("hero friend", "", "fireburst", has_map=True, **trap)
    for figure, x in (("hero", 0), ("friend", 1)):
        stage.do("drag", figure, square=(x, 1))

    stage.do("drag", "hero", square=(0, 2))

    assert "The Fireburst explodes!" in stage.log()


def test_with_no_map_a_drunk_needs_a_kite_to_search():
    stage = MiniatureStage("hero", "", "drunk")
    stage.do("ail", "hero", value="drunk")

    stage.do("search", "hero", value="traps")
    stage.roll("skull")

    assert "Hero forgets what the search was for." in stage.log()

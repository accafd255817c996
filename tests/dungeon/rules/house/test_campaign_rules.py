"""What the pack's campaign rules do on the board."""

import pytest

from tests.support.dungeon.campaign import recruit
from tests.support.dungeon.house import FIRST, SECOND, hired, staged
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.party import Carryover
from tqt.engine.seats import GAME_MASTER, MASTER


def home(stage, kind="hero"):
    return aftermath(stage.scenario, stage.state).party[kind]


@pytest.mark.rule("house/mercenaries")
@pytest.mark.parametrize("also", [(), ("action_types",)])
def test_followers_act_in_order_after_their_hirer_and_from_that_phone(also):
    stage = hired("sellsword", "linkboy", also=also, picture="H . m\n# . .")
    assert stage[FIRST].square == (1, 0)
    with stage.refused("follower.waits", "P6.1"):
        stage.attack(FIRST, "m1")
    stage.do("hand_on", "hero")
    assert stage.view().active == FIRST
    assert stage.offer("attack", SECOND).barred.code == "follower.waits"
    stage.do("attack", FIRST, value="m1", by=phone("hero"))
    stage.roll("skull skull kite kite", "kite kite", by=GAME_MASTER)
    assert stage["m1"].lp == 1
    stage.do("hand_on", FIRST)
    assert stage.view().active == SECOND
    stage.do("end_turn", "hero")
    assert stage.state.turn == MASTER


@pytest.mark.rule("house/mercenaries")
def test_a_hirer_with_only_a_bonus_action_left_can_still_hand_on():
    stage = hired("linkboy", also=["action_types"], items=("healing_draught",), picture="H . . .")
    stage.do("lp", "hero", value=4)
    stage.do("search", "hero", value="treasure")
    stage.move("hero", "1 1")
    stage.step("hero", (2, 0))
    assert stage.view().active == "hero"
    stage.do("hand_on", "hero")
    assert stage.view().active == FIRST


@pytest.mark.rule("house/mercenaries")
def test_a_follower_dies_or_comes_home_and_is_no_loss_to_the_party():
    stage = hired("sellsword", "poacher", also=["losses"])
    stage.do("lp", SECOND, value=1)
    stage.do("lp", FIRST, value=0)
    assert (stage.prompt, stage["hero"].mp) == (None, 3)
    assert home(stage).fallen == ("sellsword",)
    assert home(stage).carryover.followers == (("poacher", 1),)
    assert aftermath(stage.scenario, stage.state).slain == 0
    assert hired("poacher", carryover=Carryover(followers=(("poacher", 1),)))[FIRST].lp == 1


@pytest.mark.rule("house/mercenaries")
def test_followers_go_and_return_with_their_hirer():
    party = recruit(followers=("linkboy",)), recruit("friend")
    stage = staged("H . . F", *party, switches=["followers"])
    stage.do("lp", "hero", value=0)
    assert (stage[FIRST].status, home(stage).fallen) == ("left", ())
    stage.do("lp", "hero", value=2)
    assert stage[FIRST].on_board


def test_followers_stay_at_home_with_the_switch_off():
    stage = staged("H . .", recruit(followers=("linkboy",)))
    assert (list(stage.state.figures), home(stage).fallen) == (["hero"], ())


def test_a_follower_from_the_ew_is_for_that_game_only():
    stage = hired()
    stage.do("follower", "hero", value="poacher")
    assert (stage[FIRST].seat, stage[FIRST].ap) == ("hero", 2)
    stage.do("lp", FIRST, value=0)
    assert home(stage).fallen == ()


@pytest.mark.rule("house/starting-equipment")
@pytest.mark.parametrize(
    ("switches", "adventures", "bound"),
    [(["starting_equipment"], 2, True), (["starting_equipment"], 3, False), ([], 0, False)],
)
def test_a_novice_cannot_hand_over_starting_equipment(switches, adventures, bound):
    kit = ("claymore", "buckler", "dagger")
    party = recruit(items=(*kit, "dagger"), adventures=adventures), recruit("friend")
    stage = staged("H F", *party, switches=switches, sheets={"hero": {"items": kit}})
    stage.do("exchange", "hero", value="friend")
    stage.choose("give:dagger")
    given = {option for option in stage.options if option.startswith("give:")}
    assert given == {f"give:{id}" for id in (kit[:1] if bound else kit)}


@pytest.mark.rule("house/enchanting")
@pytest.mark.parametrize(("label", "dropped"), [("plate", ["plate"]), ("plate+enchanted", [])])
def test_a_spell_cannot_touch_what_is_enchanted(label, dropped):
    stage = staged(
        "H v",
        recruit(items=("plate",), labels=(label,)),
        switches=["enchanting"],
        only_spell="unbuckle",
        sheets={"villain": {"magic": 1}},
    )
    stage.end_turn()
    stage.do("cast:unbuckle", "m1", square=(0, 0))
    assert (stage["hero"].dropped, stage["m1"].mp) == (dropped, 2)


def test_the_spell_is_in_the_deck_only_with_its_switch():
    assert "unbuckle" not in Stage("H .").state.decks["chaos"]
    assert "unbuckle" in Stage("H .", switches=["enchanting"]).state.decks["chaos"]


@pytest.mark.rule("house/enchanting")
@pytest.mark.parametrize("way", ["exchange", "pile"])
def test_a_mark_goes_with_its_copy(way):
    party = recruit("friend"), recruit(items=("sabre",), labels=("sabre+enchanted",))
    stage = staged("H F", *party)
    if way == "exchange":
        stage.do("exchange", "friend", value="hero")
        stage.choose("take:sabre")
        stage.choose("done")
    else:
        stage.do("lp", "hero", value=0)
        stage.do("operate:pile", "friend", square=stage["hero"].square)
    assert (home(stage).labels, home(stage, "friend").labels) == ((), ("sabre+enchanted",))
    assert words(stage.view().party[0].cards[0].name) == "Moon Sabre (enchanted)"


@pytest.mark.rule("house/perishables")
def test_the_stale_potion_is_drunk_first_and_a_new_one_is_fresh():
    potion = "healing_draught"
    stage = staged("H .", recruit(items=(potion, potion), labels=(potion, f"{potion}+stale")))
    stage.do(f"use:{potion}", "hero")
    stage.do("grant", "hero", value=potion)
    assert home(stage).labels == (potion, potion)


@pytest.mark.rule("house/gold")
@pytest.mark.parametrize(("switches", "shown"), [(["small_gold"], "2.4"), ([], "12")])
def test_gold_is_only_shown_at_a_fifth(switches, shown):
    hidden = [{"at": (1, 0), "then": [{"do": "gold", "coins": 12}]}]
    stage = Stage("H .", switches=switches, treasures=hidden)
    stage.do("search", "hero", value="treasure")
    assert f"Hero gains {shown} gold." in stage.log()
    assert (stage["hero"].gold, stage.view().party[0].purse) == (12, shown)
    stage.do("gold", "hero", value=0)
    assert stage.log()[-1].endswith(f"{shown} → 0.")


@pytest.mark.rule("house/mercenaries")
@pytest.mark.parametrize("also", [(), ("action_types",)])
def test_end_turn_ends_one_figure_s_turn_and_each_follower_has_its_own(also):
    stage = hired("sellsword", "linkboy", also=also)
    for follower in (FIRST, SECOND):
        stage.do("end_turn", "hero")
        assert stage.view().active == follower
        assert stage.offer("step", follower).barred is None
    stage.do("end_turn", "hero")
    assert stage.state.turn == MASTER


@pytest.mark.rule("14.5", "14.6")
def test_a_follower_opens_a_door_and_shows_the_room():
    stage = hired("sellsword", picture="H . .+. .\n# # #|. m")
    stage.end_turn()
    stage.open(FIRST, (2, 0), (3, 0))
    assert "m1" in stage.tokens()


def test_a_follower_who_is_carried_out_stays_out():
    party = recruit(), recruit("friend", followers=("sellsword",))
    stage = staged("> H . F", *party, switches=["followers", "unconscious", "transport"])
    stage.do("lp", "f-friend-0", value=0)
    stage.do("carry", "hero", value="f-friend-0")
    stage.move("hero", "1")
    stage.step("hero", (0, 0))
    stage.do("leave", "hero")
    assert stage["f-friend-0"].status == "left"


def test_a_follower_who_goes_with_its_hirer_leaves_its_load_behind():
    party = recruit(followers=("sellsword",)), recruit("friend"), recruit("third")
    stage = staged("> H . F T", *party, switches=["followers", "unconscious"])
    stage.do("lp", "friend", value=0)
    stage.end_turn()
    stage.step(FIRST, (3, 0))
    stage.skip_to("hero")
    stage.end_turn()
    stage.do("shoulder", FIRST, value="friend")
    stage.do("lp", "hero", value=-1)
    assert (stage[FIRST].status, stage["friend"].status) == ("left", "on_board")

import pytest

from tests.support.dungeon.stage import Stage, phone

HEAL = {"effects": [{"do": "heal", "lp": 1}]}
ITEMS = {
    "spoon": {"name": "Spoon", "slot": "pack"},
    "fork": {"name": "Fork", "slot": "pack"},
    "tonic": {"name": "Tonic", "slot": "pack", "deck": "potion", "use": HEAL},
    "wand": {"name": "Wand", "slot": "trinket", "deck": "artifact", "use": HEAL, "uses": 2},
    "ring": {"name": "Ring", "slot": "trinket", "deck": "artifact", "attack": 1},
}


def carrying(picture, *items, friend=(), **drawing):
    sheets = {"hero": {"items": items}, "friend": {"items": friend}}
    return Stage(picture, sheets=sheets, content={"items": ITEMS}, legend={"C": "chest"}, **drawing)


def exchange(stage, *moves):
    stage.do("exchange", "hero", value="friend")
    for move in (*moves, "done"):
        stage.choose(move)


def uses_left(stage, figure):
    """Use the wand in one turn after another, for as long as it works."""
    count = 0
    while stage.skip_to(figure) or not stage.offer("use:wand", figure).barred:
        stage.do("use:wand", figure)
        count += 1
    return count


@pytest.mark.rule("12.4")
def test_one_action_hands_any_number_of_things_both_ways_at_no_cost_to_the_partner():
    stage = carrying("H F", "spoon", "tonic", "tonic", friend=("fork",))
    exchange(stage, "give:spoon", "give:tonic", "take:fork")
    assert (stage["hero"].items, stage["friend"].items) == (["tonic", "fork"], ["spoon", "tonic"])
    assert stage["hero"].ap == 1
    stage.end_turn()
    assert stage["friend"].ap == 2


@pytest.mark.rule("12.4")
@pytest.mark.parametrize("picture", ["H . F", "H|F", "H .\n. F", "m H F", "H F m", "T H F m"])
def test_an_exchange_needs_an_adjacent_partner_and_no_enemy_beside_either(picture):
    stage = carrying(picture, "spoon")
    with stage.refused():
        stage.do("exchange", "hero", value="friend")


def test_an_item_keeps_its_uses_however_often_it_changes_hands():
    stage = carrying("H F", "wand")
    stage.do("use:wand", "hero")
    exchange(stage, "give:wand", "take:wand", "give:wand")
    assert uses_left(stage, "friend") == 1


def test_each_copy_of_an_item_has_uses_of_its_own():
    assert uses_left(carrying("H F", "wand", "wand"), "hero") == 4


@pytest.mark.rule("12.5")
def test_drinking_a_potion_takes_a_point_and_uses_it_up():
    stage = carrying("H", "tonic", "tonic")
    stage.do("lp", "hero", value=3)
    stage.do("use:tonic", "hero")
    assert (stage["hero"].lp, stage["hero"].ap, stage["hero"].items) == (4, 1, ["tonic"])


@pytest.mark.rule("12.1")
@pytest.mark.rule("5.3F")
def test_there_is_one_multi_purpose_action_a_turn_whatever_it_is_for():
    stage = carrying("H C", "tonic")
    stage.do("use:tonic", "hero")
    with stage.refused("once-a-turn", "12.1"):
        stage.do("operate:chest", "hero", square=(1, 0))
    stage.skip_to("hero")
    stage.do("operate:chest", "hero", square=(1, 0))


@pytest.mark.rule("12.1")
def test_an_exchange_cannot_be_repeated_in_a_turn():
    stage = carrying("H F", "spoon")
    exchange(stage)
    with stage.refused("once-a-turn", "12.1"):
        exchange(stage)


@pytest.mark.rule("5.3F")
def test_two_different_special_actions_fit_in_a_turn_but_not_three():
    stage = carrying(". H F", "tonic", "spoon", traps=[{"kind": "spear", "at": (0, 0)}])
    trap = stage.scenario.adventure.traps[0].id
    stage.do("trap", trap, value="known")
    stage.do("ap", "hero", value=3)
    stage.do("use:tonic", "hero")
    exchange(stage)
    with stage.refused(rule="5.3·F"):
        stage.do("deactivate", "hero", value=trap)
    stage.do("search", "hero", value="doors")


@pytest.mark.rule("11.9")
def test_magic_items_need_no_magic_action():
    stage = carrying("H m", "wand", "ring")
    stage.do("lp", "hero", value=3)
    stage.move("hero", "fumble 2")
    assert "magic" in stage["hero"].bans
    stage.do("use:wand", "hero")
    assert stage["hero"].lp == 4
    stage.skip_to("hero")
    stage.attack("hero", "m1")
    assert stage.prompt.roll.count == 3


def test_the_warlock_grants_and_seizes_items_in_the_open():
    stage = carrying("H F", "spoon")
    stage.do("grant", "friend", value="fork")
    stage.do("seize", "hero", value="spoon")
    assert (stage["hero"].items, stage["friend"].items, stage["hero"].ap) == ([], ["fork"], 2)
    assert stage.log()[-2:] == [
        "The Warlock gives Fork to Friend.",
        "The Warlock takes Spoon from Hero.",
    ]


@pytest.mark.parametrize(("verb", "item"), [("grant", "moon"), ("seize", "fork")])
def test_the_warlock_cannot_hand_over_what_is_not_there(verb, item):
    stage = carrying("H", "spoon")
    with stage.refused("not-a-choice"):
        stage.do(verb, "hero", value=item)


@pytest.mark.parametrize("verb", ["grant", "seize"])
def test_a_player_cannot_grant_or_seize(verb):
    stage = carrying("H", "spoon")
    with stage.refused("not-offered"):
        stage.do(verb, "hero", value="spoon", by=phone("hero"))


def test_an_item_granted_in_place_of_a_seized_one_is_new():
    stage = carrying("H F", "wand")
    stage.do("use:wand", "hero")
    stage.do("seize", "hero", value="wand")
    stage.do("grant", "hero", value="wand")
    assert uses_left(stage, "hero") == 2


def test_an_item_seized_during_an_exchange_is_no_longer_on_offer():
    stage = carrying("H F", "spoon", "fork")
    stage.do("exchange", "hero", value="friend")
    stage.do("seize", "hero", value="spoon")
    assert stage.options == {"give:fork", "done"}

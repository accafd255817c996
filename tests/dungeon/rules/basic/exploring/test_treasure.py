import pytest
from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw
from tqt.dungeon.model.cards import TreasureCard
from tqt.dungeon.rules.effects.figures.loot import Gold

PROPS = {"C": "chest", "L": "lever"}
USE = {"effects": [{"do": "heal", "lp": 1}]}
ITEMS = {
    "spoon": {"name": "Spoon", "slot": "pack"},
    "wand": {"name": "Wand", "slot": "trinket", "use": USE, "uses": 1},
}


def coins(at, n=25):
    return {"at": at, "then": [{"do": "gold", "coins": n}]}


def hoarded(picture, *hoards):
    """The treasure deck has a single card."""
    scenario, party = draw(picture, hoards=hoards)
    deck = {"purse": TreasureCard("Purse", "It clinks.", (Gold(10),))}
    return Stage(replace(scenario, content=replace(scenario.content, treasure=deck)), party=party)


def search(stage, figure="hero"):
    stage.do("search", figure, value="treasure")
    return stage[figure].gold


def open_chest(stage, at=(1, 0), figure="hero"):
    stage.do("operate:chest", figure, square=at)


@pytest.mark.rule("17.4")
def test_only_the_first_search_by_anyone_in_a_hoard_draws_a_card():
    stage = hoarded("H F . . . . . .", (7, 0))
    assert (search(stage), search(stage), search(stage, "friend")) == (10, 10, 0)
    assert "Treasure card: Purse. It clinks." in stage.log()


@pytest.mark.rule("17.4")
def test_a_treasure_card_goes_back_into_the_deck():
    stage = hoarded("H|F", (0, 0), (1, 0))
    search(stage)
    stage.end_turn()
    assert (stage["hero"].gold, search(stage, "friend")) == (10, 10)


@pytest.mark.rule("17.4")
def test_a_hoard_gives_nothing_to_a_search_from_outside_its_room():
    assert search(hoarded("H/. .", (1, 0))) == 0


@pytest.mark.rule("17.5")
@pytest.mark.rule("12.5")
def test_a_chest_gives_up_its_contents_once_to_a_multi_purpose_action():
    stage = Stage("H C F", legend=PROPS, treasures=[coins((1, 0))])
    assert search(stage) == 0
    open_chest(stage)
    assert (stage["hero"].gold, stage.state.turn) == (25, "friend")
    with stage.refused("not-offered"):
        open_chest(stage, figure="friend")


@pytest.mark.rule("17.5")
@pytest.mark.parametrize("picture", ["H . C", "H|C", "H .\n. C"])
def test_a_chest_is_opened_only_from_an_adjacent_square(picture):
    assert Stage(picture, legend=PROPS).offer("operate:chest", "hero") is None


def test_a_chest_may_be_empty():
    stage = Stage("H C", legend=PROPS)
    open_chest(stage)
    assert stage.log()[-1] == "It is empty."


def trapped_chest(**drawing):
    traps = [{"kind": "spear", "at": (1, 0)}]
    return Stage("H C F", legend=PROPS, treasures=[coins((1, 0))], traps=traps, **drawing)


def test_a_trapped_chest_strikes_whoever_opens_it():
    stage = trapped_chest()
    open_chest(stage)
    stage.roll("skull skull")
    assert (stage["hero"].lp, stage["hero"].gold) == (6, 25)


def test_a_chests_trap_can_be_found_and_deactivated_first():
    stage = trapped_chest()
    stage.do("search", "hero", value="traps")
    stage.do("deactivate", "hero", value=stage.scenario.adventure.traps[0].id)
    stage.roll("6")
    open_chest(stage, figure="friend")
    assert (stage["friend"].lp, stage["friend"].gold) == (8, 25)


def test_a_chest_that_kills_its_opener_keeps_its_contents():
    stage = trapped_chest(sheets={"hero": {"lp": 1}})
    open_chest(stage)
    stage.roll("skull skull")
    open_chest(stage, figure="friend")
    stage.roll("oval oval", "oval oval")
    assert stage["friend"].gold == 25


def test_a_chest_that_knocks_its_opener_out_stays_shut():
    stage = trapped_chest(sheets={"hero": {"lp": 1}}, switches=["unconscious"])
    open_chest(stage)
    stage.roll("skull oval")
    assert (stage["hero"].helpless, stage["hero"].gold, stage.state.looted) == (True, 0, [])


def test_rocks_set_over_a_chest_fall_on_its_opener():
    stage = Stage("H C", legend=PROPS, traps=[{"kind": "rock", "at": (1, 0)}])
    open_chest(stage)
    stage.roll("3", "skull skull oval")
    assert stage["hero"].lp == 6


def test_a_lever_still_works_after_treasure_is_found_under_it():
    stage = Stage("H L", legend=PROPS, treasures=[coins((1, 0))])
    assert search(stage) == 25
    assert stage.offer("operate:lever", "hero")


def bereaved(picture="H F"):
    sheets = {"hero": {"items": ("spoon", "wand")}}
    return Stage(picture, sheets=sheets, content={"items": ITEMS})


def test_a_fallen_adventurers_gear_is_picked_up_from_beside_its_square():
    stage = bereaved("H . F")
    stage.do("lp", "hero", value=0)
    assert stage.offer("operate:pile", "friend") is None
    stage.move("friend", "1 1")
    stage.step("friend", (1, 0))
    stage.do("operate:pile", "friend", square=(0, 0))
    assert (stage["friend"].items, stage["hero"].items) == (["spoon", "wand"], [])
    assert stage.offer("operate:pile", "friend") is None


def test_what_was_used_up_stays_so_when_it_is_picked_up():
    stage = bereaved()
    stage.do("use:wand", "hero")
    stage.do("lp", "hero", value=0)
    stage.do("operate:pile", "friend", square=(0, 0))
    stage.skip_to("friend")
    with stage.refused("spent"):
        stage.do("use:wand", "friend")


def test_an_adventurer_whom_the_warlock_brings_back_has_its_gear_again():
    stage = bereaved()
    stage.do("lp", "hero", value=0)
    stage.do("lp", "hero", value=3)
    assert (stage["hero"].items, stage.state.piles) == (["spoon", "wand"], [])

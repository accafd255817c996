import pytest

from tests.support.dungeon.book_stage import BookStage, treasure_deck_of
from tqt.engine.seats import GAME_MASTER

ASK = "The Warlock looks in the Book, and says what is found."


@pytest.mark.parametrize("kind", ["traps", "treasure", "doors"])
def test_a_search_is_spent_and_left_to_the_book(kind):
    stage = BookStage(monsters="minion")
    stage.do("search", "hero", value=kind)
    assert (stage["hero"].ap, stage.log()[-1]) == (1, ASK)


def test_feeling_for_magic_traps_is_left_to_the_book():
    stage = BookStage("wizard")
    stage.do("deal")
    stage.do("detect", "wizard")
    assert (stage["wizard"].ap, stage.log()[-1]) == (1, ASK)


@pytest.mark.rule("17.4")
def test_a_treasure_card_is_carried_out_and_goes_back_into_the_deck():
    stage = BookStage("hero friend", content=treasure_deck_of("hip_flask"))
    stage.do("draw_treasure", "friend")
    stage.do("draw_treasure", "friend", by=GAME_MASTER)
    assert (stage["friend"].gold, stage["friend"].items) == (20, ["healing_draught"] * 2)
    assert "Friend draws a treasure card. (Entered by the Warlock.)" in stage.log()
    assert stage.state.turn == "hero"


def test_an_empty_treasure_deck_is_the_reason_for_no_card():
    stage = BookStage(content=treasure_deck_of())
    with stage.refused("book.no-treasure-deck"):
        stage.do("draw_treasure", "hero")
    assert stage["hero"].gold == 0


def test_a_fallen_friends_gear_is_picked_up_with_its_wear():
    gear = {"friend": {"items": ("crossbow",)}, "third": {"items": ("dagger",)}}
    stage = BookStage("hero friend third", sheets=gear)
    stage["friend"].jammed.append("crossbow")
    for fallen in ("friend", "third"):
        stage.do("lp", fallen, value=0)
    stage.do("pick_up_gear", "hero", value="friend")
    assert (stage["hero"].items, stage["hero"].jammed) == (["crossbow"], ["crossbow"])
    assert list(stage.offer("pick_up_gear", "hero").values) == ["third"]


@pytest.mark.rule("17.6")
def test_the_adventure_ends_when_the_last_adventurer_has_left():
    stage = BookStage("hero friend")
    stage.do("leave_dungeon", "friend")
    assert (stage["friend"].status, stage.state.phase) == ("left", "playing")
    stage.do("leave_dungeon", "hero")
    assert stage.state.phase == "ended"
    stage.do("bring_back", "hero")
    assert (stage["hero"].status, stage.state.phase) == ("on_board", "playing")

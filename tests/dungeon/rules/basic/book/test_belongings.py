import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage, content_with, phone
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.views.lookups import LOOKUPS
from tqt.engine.seats import GAME_MASTER


def test_finds_are_logged_with_who_entered_them():
    stage = BookStage("hero friend")
    stage.do("find_gold", "friend", amount=" 25 ")
    stage.do("find_item", "friend", value="liquid_silver", by=GAME_MASTER)
    assert (stage["friend"].gold, stage["friend"].items) == (25, ["liquid_silver"])
    assert stage.log()[-2:] == [
        "Friend finds: 25 gold.",
        "Friend finds: Liquid Silver. (Entered by the Warlock.)",
    ]
    assert stage.state.turn == "hero"


def test_a_phone_enters_only_its_own_finds_and_only_if_phones_act():
    stage = BookStage("hero friend")
    with stage.refused("not-offered"):
        stage.do("find_gold", "friend", amount=5, by=phone("hero"))
    with stage.refused("watch-only"):
        stage.do("find_gold", "hero", amount=5, by=phone("hero", acts=False))
    assert Stage("H F").offer("find_gold", "hero") is None


def test_a_find_can_be_entered_while_another_is_rolling():
    stage = BookStage("hero friend", "minion")
    stage.do("attack", "hero", value="m1")
    stage.do("find_gold", "friend", amount=5)
    stage.do("hand_gold:hero", "friend", amount=2)
    stage.roll("skull skull", "skull skull")
    assert (stage["hero"].gold, stage["friend"].gold, stage["m1"].lp) == (2, 3, 1)
    assert stage.log().count("Friend finds: 5 gold.") == 1


@pytest.mark.parametrize("amount", ["", "0", "-5", "1.5", "1e3", "NaN", "٣", "9" * 30])
def test_a_bad_amount_is_refused(amount):
    stage = BookStage()
    with stage.refused("entry.range" if amount else "entry.missing"):
        stage.do("find_gold", "hero", amount=amount)
    assert stage["hero"].gold == 0


def test_a_purse_has_a_bottom_and_a_top():
    stage = BookStage("hero friend")
    stage.do("find_gold", "hero", amount=10)
    stage.do("find_gold", "friend", amount=99_999)
    with stage.refused("book.too-poor"):
        stage.do("spend_gold", "hero", amount=11)
    with stage.refused("book.too-rich"):
        stage.do("hand_gold:friend", "hero", amount=1)
    stage.do("spend_gold", "hero", amount=10)
    assert (stage["hero"].gold, stage.log()[-1]) == (0, "Hero spends 10 gold.")


def test_gold_is_entered_as_it_is_shown_when_it_is_counted_in_fifths():
    stage = BookStage(switches=["small_gold"])
    stage.do("find_gold", "hero", amount="2,4")
    assert (stage["hero"].gold, stage.log()[-1]) == (12, "Hero finds: 2.4 gold.")
    with stage.refused("entry.steps"):
        stage.do("find_gold", "hero", amount="0.1")


def test_a_phone_is_told_of_no_card_that_could_spoil_a_find():
    own = {
        "own_key": {"name": "Key", "slot": "pack"},
        "own_rope": {"name": "Rope", "slot": "pack", "price": 5},
    }
    stage = BookStage(content={"items": own})
    public, all = (
        {item.id for item in stage.view(viewer, LOOKUPS).lookups.findable}
        for viewer in (phone("hero"), GAME_MASTER)
    )
    assert {"own_rope", "liquid_silver"} <= public
    assert {"own_key", "cats_collar"} <= all - public
    for id in ("own_key", "own_nothing"):
        with stage.refused("not-a-choice"):
            stage.do("find_item", "hero", value=id)
    stage.do("find_any_item", "hero", value="own_key")
    assert stage["hero"].items == ["own_key"]


@pytest.mark.rule("12.4")
def test_one_action_hands_over_any_number_of_things_with_their_wear():
    stage = BookStage("hero friend", sheets={"hero": {"items": ("crossbow", "dagger")}})
    stage["hero"].jammed.append("crossbow")
    for item in ("crossbow", "dagger"):
        stage.do("hand_item:friend", "hero", value=item)
    assert (stage["friend"].items, stage["friend"].jammed) == (["crossbow", "dagger"], ["crossbow"])
    assert (stage["hero"].items, stage["hero"].ap, stage.prompt) == ([], 1, None)


def test_starting_equipment_can_be_discarded_but_not_given():
    gear = {"hero": {"items": ("dagger", "antidote")}}
    stage = BookStage("hero friend", sheets=gear, switches=["followers", "starting_equipment"])
    with stage.refused("book.not-to-give"):
        stage.do("hand_item:friend", "hero", value="dagger")
    stage.do("discard_item", "hero", value="dagger")
    assert stage["hero"].items == ["antidote"]


@pytest.mark.parametrize(
    ("given", "kept"), [("sabre+enchanted", "sabre"), ("sabre", "sabre+enchanted")]
)
def test_the_chosen_copy_changes_hands(given, kept):
    hero = Recruit("hero", 8, 3, ("sabre", "sabre"), labels=("sabre+enchanted", "sabre"))
    party = hero, Recruit("friend", 8, 3, ())
    stage = Stage(Scenario(Adventure.from_the_book("Two Sabres"), content_with(), party))
    stage.do("hand_item:friend", "hero", value=given)
    packs = stage.view(GAME_MASTER, LOOKUPS).lookups.packs
    assert [[item.id for item in pack] for _id, pack in packs] == [[kept], [given]]

    stage.do("discard_item", "hero", value=kept)
    stage.do("find_item", "hero", value="sabre")
    assert "sabre+enchanted" not in aftermath(stage.scenario, stage.state).party["hero"].labels

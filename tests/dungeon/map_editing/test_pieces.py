"""Props, traps, treasure and notes."""

import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.map_stage import MapStage, gold
from tests.support.dungeon.stage import words
from tqt.dungeon.checking import check
from tqt.dungeon.map_editing import change
from tqt.dungeon.model.adventure import Note, Prop
from tqt.engine.seats import GAME_MASTER

BOO = [{"do": "read", "text": "Boo!"}]


def props(stage):
    return [(prop.kind, prop.at) for prop, _name in stage.view().props]


def test_a_new_prop_is_in_the_way_until_it_is_moved_or_removed():
    stage = MapStage("H . . .\n. . . .")
    stage.add("prop", "1 0", kind="bookcase", height=2, facing="W")
    assert stage.scene.adventure.props == (Prop("bookcase", (1, 0), (1, 2), "W"),)
    stage.move("hero", "3 4")
    assert stage.reach("hero") == {(0, 1)}
    stage.shift("prop", "1 1", "2 1")
    assert stage.reach("hero") == {(0, 1), (1, 0), (1, 1)}
    stage.remove("prop", "2 1")
    assert len(stage.reach("hero")) == 7


def test_clearing_a_cave_in_reveals_what_lies_behind_it():
    stage = MapStage("H , % , m")
    assert "m1" not in stage.tokens()
    stage.remove("prop", "2 0")
    assert "m1" in stage.tokens()


def test_a_prop_that_is_partly_in_view_is_shown_whole():
    stage = MapStage("H , ,\n# # ,\n# # ,\n# # ,\n# # ,")
    assert (2, 3) not in stage.shown()
    stage.add("prop", "2 0", kind="table", height=4)
    assert (2, 3) in stage.shown()


def test_a_moved_chest_takes_its_treasure_its_trap_and_its_trigger():
    stage = MapStage(
        "H . . c",
        treasures=[gold(3, 0)],
        traps=[{"kind": "spear", "at": [3, 0]}],
        triggers=[{"when": "chest", "at": [3, 0], "then": BOO}],
    )
    stage.shift("prop", "3 0", "1 0")
    stage.do("operate:chest", "hero", square=(1, 0))
    stage.roll("skull oval")
    assert (stage["hero"].gold, stage["hero"].lp, "Boo!" in stage.log()) == (50, 7, True)
    stage.shift("prop", "1 0", "2 0")
    assert (props(stage), stage.view().found) == ([("chest_open", (2, 0))], ())


def test_a_removed_chest_leaves_nothing_behind():
    trigger = {"when": "chest", "at": [1, 0], "then": BOO}
    stage = MapStage("H c", treasures=[gold(1, 0)], triggers=[trigger])
    stage.remove("prop", "1 0")
    assert stage.told[-2:] == [
        "What was in it is gone too.",
        "Rule 1 (A chest is opened) waits for it, and will no longer fire.",
    ]
    stage.do("search", "hero", value="treasure")
    assert stage["hero"].gold == 0


def test_a_gate_follows_its_lever_and_opens_by_hand_without_it():
    stage = MapStage("L . H .|.", doors=[{"edge": [3, 0, "E"], "lever": [0, 0]}])
    stage.shift("prop", "0 0", "1 0")
    stage.do("operate:lever", "hero", square=(1, 0))
    assert stage.state.doors == {"3E0": "open"}
    stage.remove("prop", "1 0")
    assert stage.told[-1] == "The gate that it worked now opens by hand."
    assert not stage.view().doors[0].gate


def test_fallen_rocks_can_be_cleared_and_free_whoever_is_under_them():
    stage = MapStage("H . .", traps=[{"kind": "rock", "at": [1, 0]}])
    stage.move("hero", "3 4")
    stage.step("hero", (1, 0))
    stage.roll("fumble", "oval oval oval")
    assert stage["hero"].sunk == "buried"
    stage.remove("prop", "1 0")
    assert (stage["hero"].sunk, props(stage)) == ("", [])


def test_a_new_trap_is_secret_until_it_springs_with_its_own_damage():
    stage = MapStage("H . . .")
    before = stage.view(), stage.log()
    stage.add("trap", "1 0", kind="pit", damage=3)
    stage.shift("trap", "1 0", "2 0")
    assert (stage.view(), stage.log()) == before
    stage.move("hero", "3 4")
    stage.step("hero", (3, 0))
    assert (stage["hero"].square, stage["hero"].lp, stage["hero"].sunk) == ((2, 0), 5, "pit")
    stage.shift("trap", "pit-2-0", "3 0")
    assert (stage["hero"].sunk, stage.state.traps) == ("", {"pit-3-0": "known"})
    stage.remove("trap", "3 0")
    assert (stage.view().traps, stage.state.traps) == ((), {})


def test_a_trap_on_an_edge_is_found_and_deactivated_at_its_own_complexity():
    stage = MapStage("H . .")
    stage.add("trap", "1 0 W", kind="axe", complexity=5)
    stage.do("search", "hero", value="traps")
    stage.do("deactivate", "hero", value="axe-0E0")
    assert "needs 5 or more" in words(stage.prompt.text)


def test_of_two_traps_at_one_square_the_side_picks_the_one_on_the_edge():
    traps = [{"kind": "axe", "at": [1, 0], "side": "E"}, {"kind": "pit", "at": [1, 0]}]
    for origin, left in (("1 0 E", "pit-1-0"), ("1 0 W", "axe-1E0"), ("1 0", "axe-1E0")):
        stage = MapStage("H . .", traps=traps)
        stage.remove("trap", origin)
        assert list(stage.scene.board.traps) == [left]


def test_a_trap_that_is_removed_while_its_roll_waits_does_not_come_back():
    stage = MapStage("H . . .", traps=[{"kind": "spear", "at": [x, 0]} for x in (1, 2)])
    stage.move("hero", "3 4")
    stage.step("hero", (3, 0))
    stage.remove("trap", "1 0")
    stage.remove("trap", "2 0")
    stage.roll("oval oval")
    assert (stage["hero"].square, stage.state.traps, stage.prompt) == ((3, 0), {}, None)


def test_hidden_treasure_is_secret_until_a_search_finds_it():
    stage = MapStage("H . .")
    before = stage.view(), stage.log()
    stage.add("treasure", "1 0", gold=30, item="sling")
    stage.add("treasure", "1 0", gold=5)
    stage.shift("treasure", "1 0", "2 0")
    assert (stage.view(), stage.log()) == before
    stage.do("search", "hero", value="treasure")
    assert (stage["hero"].gold, stage["hero"].items) == (35, ["sling"])
    with stage.refused("map.looted"):
        stage.add("treasure", "2 0", gold=5)


def test_treasure_comes_in_a_new_chest_which_can_be_emptied_unseen():
    stage = MapStage("H . .")
    stage.add("treasure", "1 0", gold=30, kept="chest")
    before = stage.view(), stage.log()
    stage.remove("treasure", "1 0")
    stage.add("treasure", "1 0", gold=7)
    assert (stage.view(), stage.log()) == before
    stage.do("operate:chest", "hero", square=(1, 0))
    assert stage["hero"].gold == 7


def test_gold_is_entered_as_the_table_counts_it():
    stage = MapStage("H . .", switches=["small_gold"])
    stage.add("treasure", "1 0", gold="2.4")
    stage.do("search", "hero", value="treasure")
    assert "Hero gains 2.4 gold." in stage.log()


def carried_to_the_middle():
    stage = MapStage("c H . . >", switches=["transport"], treasures=[gold(0, 0)])
    stage.do("haul", "hero", square=(0, 0))
    stage.do("set_down", "hero", square=(2, 0))
    stage.skip_to("hero")
    return stage


def test_treasure_put_into_a_carried_chest_goes_home_with_it():
    stage = carried_to_the_middle()
    stage.add("treasure", "2 0", gold=7)
    with stage.refused("map.chest-away"):
        stage.add("prop", "0 0", kind="chest")
    stage.do("haul", "hero", square=(2, 0))
    stage.move("hero", "3")
    stage.step("hero", (4, 0))
    stage.do("leave", "hero")
    assert stage["hero"].gold == 57


def test_a_carried_chest_is_moved_and_removed_where_it_now_stands():
    stage = carried_to_the_middle()
    stage.shift("prop", "2 0", "3 0")
    assert (props(stage), stage.scene.adventure.treasures[0].at) == ([("chest", (3, 0))], (3, 0))
    stage = carried_to_the_middle()
    stage.remove("prop", "2 0")
    assert (props(stage), stage.scene.adventure.treasures) == ([], ())


def test_a_note_is_the_warlock_s_until_it_is_read_aloud():
    stage = MapStage("H . .", notes=[{"text": "Old", "letter": "A", "at": [[0, 0], [2, 0]]}])
    before = stage.view(), stage.log()
    stage.add("note", "1 0", text="100% <b>new</b>")
    stage.remove("note", "2 0")
    stage.shift("note", "1 0", "2 0")
    assert (stage.view(), stage.log()) == before
    notes = stage.view(GAME_MASTER).book.notes
    assert notes == (Note("Old", "A", ((0, 0),)), Note("100% <b>new</b>", "B", ((2, 0),)))
    stage.do("tell", value=1)
    assert stage.log()[-1] == "100% <b>new</b>"


@pytest.mark.parametrize(
    ("piece", "place", "fields", "code"),
    [
        ("prop", "0 0", {"kind": "table"}, "map.on-figure"),
        ("prop", "5 0", {"kind": "table"}, "map.on-figure"),
        ("prop", "1 0", {"kind": "table", "width": 2}, "map.on-prop"),
        ("prop", "1 0", {"kind": "table", "height": 2}, "map.on-rock"),
        ("prop", "3 0", {"kind": "stairs", "width": 2}, "map.across-wall"),
        ("prop", "4 0", {"kind": "table"}, "map.on-exit"),
        ("prop", "1 0", {"kind": "sofa"}, "map.not-listed"),
        ("prop", "1 0", {"kind": "table", "width": 101}, "map.not-a-number"),
        ("prop", "1 0", {"kind": "table", "facing": "up"}, "map.not-listed"),
        ("trap", "3 0", {"kind": "spear"}, "map.has-trap"),
        ("trap", "0 0", {"kind": "spear"}, "map.on-figure"),
        ("trap", "2 0", {"kind": "spear"}, "map.under-prop"),
        ("trap", "3 0 E", {"kind": "spear"}, "map.trap-in-wall"),
        ("trap", "0 0 E", {"kind": "pit"}, "map.square-only"),
        ("trap", "1 0", {"kind": "pit", "complexity": 4}, "map.no-disarming"),
        ("trap", "1 0", {"kind": "fireburst"}, "map.not-listed"),
        ("trap", "1 0", {"kind": "axe", "damage": 13}, "map.not-a-number"),
        ("trap", "1 0", {"kind": "axe", "damage": "²"}, "map.not-a-number"),
        ("treasure", "1 0", {}, "map.empty-treasure"),
        ("treasure", "1 0", {"gold": 10000}, "map.bad-gold"),
        ("treasure", "1 0", {"gold": "1.5"}, "map.bad-gold"),
        ("treasure", "1 0", {"item": "moon"}, "map.not-listed"),
        ("treasure", "2 0", {"gold": 1, "kept": "chest"}, "map.on-prop"),
        ("note", "1 0", {"text": " "}, "map.bad-note"),
        ("note", "1 0", {"text": "x" * 1001}, "map.bad-note"),
        ("note", "1 0", {"text": "a\0"}, "map.not-text"),
        ("note", "1 0", {"text": "a", "letter": "ABCDE"}, "map.bad-letter"),
        ("note", "1 0", {"text": "a", "letter": "A"}, "map.letter-taken"),
        ("note", "0 0", {"text": "a"}, "map.has-note"),
    ],
)
def test_a_bad_piece_is_refused_with_its_reason(piece, place, fields, code):
    stage = MapStage(
        "H . = .|> m",
        traps=[{"kind": "pit", "at": [3, 0]}],
        notes=[{"text": "Old", "letter": "A", "at": [[0, 0]]}],
    )
    before = stage.match.dump()
    with stage.refused(code):
        stage.add(piece, place, **fields)
    assert stage.match.dump() == before


@pytest.mark.parametrize("piece", ["prop", "trap", "treasure", "note"])
def test_what_is_not_there_cannot_be_removed(piece):
    stage = MapStage("H . .")
    with stage.refused(f"map.no-{piece}"):
        stage.remove(piece, "1 0")
    assert stage.scene.adventure == stage.scenario.adventure


def test_the_limits_of_a_file_and_of_a_game_hold(monkeypatch):
    stage = MapStage("H . . .")
    for _coin in range(check.MAX_EFFECTS):
        stage.add("treasure", "1 0", gold=1)
    with stage.refused("check.too-many"):
        stage.add("treasure", "1 0", gold=1)
    monkeypatch.setattr(change, "MOST_CHANGES", 1)
    with stage.refused("map.too-many"):
        stage.add("wall", "1 0 E")
    assert stage.scene.adventure.walls == ()


def test_a_table_with_no_map_has_nothing_to_change():
    assert BookStage().match.offers(GAME_MASTER, "map") == []

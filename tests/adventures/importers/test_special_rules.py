"""What imports turn into terrain, links, locks, rules and goals, played at a table."""

import json

import pytest

from adventures import importers
from tests.support.adventures.quests import WELL, dark, piece, quest, xml
from tests.support.dungeon.stage import Stage
from tqt.dungeon.checking import reachability
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Door, Monster, Prop, Treasure
from tqt.dungeon.model.levels import Link
from tqt.dungeon.rules.effects.figures.loot import Give, Gold
from tqt.engine.seats import GAME_MASTER

HERO = piece("Dwarf", 1, 1)
# Two rooms in the top-left corner, and the corridor along them.
CORNER = HERO, dark(10, 1, 17, 19), dark(1, 5, 9, 15), piece("Door", 2, 1)
WELL_FILE = json.loads(WELL.read_bytes())


def stage_of(imported):
    stage = Stage(Scenario(imported.adventure, bundled()), party=("dwarf",))
    stage.move("dwarf", "6 6")
    return stage


def told(speech, *pieces, notes=()):
    after = f"<speech>{speech}</speech>" + "".join(f"<note>{note}</note>" for note in notes)
    return quest(*CORNER, *pieces, after=after)


def bots_win(imported):
    party = "barbarian", "dwarf"
    experiment = dungeon_experiment(imported.adventure, bundled(), "basic", party, Kit())
    return experiment.play(1).verdict == "won"


def well(**fields):
    return importers.read(json.dumps(WELL_FILE | fields).encode(), "well")


@pytest.mark.parametrize(("roll", "goes_on"), [("2", False), ("3", True)])
def test_slippery_ice_may_end_a_move(roll, goes_on):
    stage = stage_of(quest(HERO, piece("SlipperyIce2x1", 2, 1)))
    stage.step("dwarf", (1, 0))
    stage.roll(roll)
    assert (stage.state.move is not None) == goes_on


def test_an_icy_river_slows_and_may_wound():
    stage = stage_of(quest(HERO, piece("IcyRiver1x3", 2, 1, "rightward")))
    full, points = stage["dwarf"].lp, stage.state.move.points
    stage.step("dwarf", (1, 0))
    stage.roll("1")
    assert (stage.state.move.points, stage["dwarf"].lp) == (points - 2, full - 1)


@pytest.mark.parametrize(("rotation", "end"), [("rightward", (8, 0)), ("leftward", (1, 0))])
def test_a_slide_carries_down_and_can_be_climbed_from_its_foot(rotation, end):
    stage = stage_of(quest(HERO, piece("IceSlide", 2, 1, rotation)))
    stage.step("dwarf", (1, 0))
    assert stage["dwarf"].square == end
    assert (stage.state.move is None) == (rotation == "rightward")


def test_fog_hides_the_corridor_behind_it():
    orc = piece("Orc", 6, 1)
    assert "m1" in stage_of(quest(HERO, orc)).tokens()
    assert "m1" not in stage_of(quest(HERO, orc, piece("Fog", 3, 1))).tokens()


def test_an_unknown_piece_can_become_terrain_or_trap_doors():
    data = xml(HERO, piece("Pool", 3, 1), piece("Hatch", 5, 1), piece("Hatch", 9, 1))
    adventure = importers.read(data, "", choices={"Pool": "water", "Hatch": "trap_door"}).adventure
    assert [(each.look, each.squares) for each in adventure.terrains] == [("water", ((2, 0),))]
    assert adventure.links == (Link((4, 0), (8, 0), "trap_door"),)


def test_a_stairway_within_a_board_is_no_exit():
    adventure = quest(HERO, piece("LongStairway", 11, 1, "rightward")).adventure
    assert adventure.props == (Prop("stairs", (10, 0), (5, 1), "E"),)
    assert adventure.exits == ((0, 0),)


def test_trap_doors_are_paired_and_one_left_over_is_reported():
    imported = quest(HERO, *(piece("TrapDoor", *at) for at in ((2, 1), (13, 9), (20, 1))))
    assert "Trap Door at column 20, row 1 has no partner, so it leads nowhere." in imported.changed
    stage = stage_of(imported)
    stage.step("dwarf", (1, 0))
    stage.do("climb", "dwarf")
    assert stage["dwarf"].square == (12, 8)


def test_a_teleport_trap_sends_its_victim_from_a_to_b():
    stage = stage_of(quest(HERO, piece("TeleportTrapA", 2, 1), piece("TeleportTrapB", 13, 9)))
    stage.step("dwarf", (1, 0))
    assert stage["dwarf"].square == (12, 8)


def test_doors_teleport_to_the_numbers_only_if_a_note_says_so():
    numbers = [piece(f"Number{n}", 10 + n, 1) for n in range(3, 12)]
    board = HERO, piece("Door", 1, 1, "leftward"), piece("Number2-12", 26, 1), *numbers
    assert quest(*board).adventure.triggers == ()
    stage = stage_of(quest(*board, after="<note>Pass any door and you are teleported.</note>"))
    stage.open("dwarf", (0, 0), (1, 0))
    stage.step("dwarf", (1, 0))
    stage.roll("6 6")
    assert stage["dwarf"].square == (25, 0)


@pytest.mark.parametrize(
    ("note", "then"),
    [
        ("A. It contains 40 gold coins and a healing potion.", (Gold(40), Give("healing_draught"))),
        ("A. If the orc is killed, you find 40 gold coins.", ()),
        ("A. It contains 1,500 gold coins.", ()),
        ("A. It holds 40 gold coins, or perhaps 60 gold coins.", ()),
    ],
)
def test_a_chest_holds_what_its_note_plainly_says(note, then):
    imported = told("", piece("TreasureChest", 4, 4), piece("LetterA", 3, 3), notes=[note])
    assert imported.adventure.treasures == ((Treasure((3, 3), then),) if then else ())
    assert ("The app hands out" in imported.adventure.notes[0].text) == bool(then)


def test_a_false_door_has_rock_behind_it():
    pieces = piece("Door", 3, 4), piece("LetterA", 3, 4)
    adventure = told("", *pieces, notes=["A. This is a false door."]).adventure
    assert Door((2, 3, "S"), false=True) in adventure.doors
    assert adventure.map[4][2] == "#"


def test_a_villain_is_found_by_its_kind_and_the_reward_is_promised():
    speech = "Slay Snag, a mean Goblin. The mayor will pay 50 gold coins to each of you."
    imported = told(speech, piece("Goblin", 4, 4), piece("Orc", 8, 3))
    assert Monster("goblin", (3, 3), "Snag", "villain") in imported.adventure.monsters
    assert [(each.gold, each.shared) for each in imported.adventure.rewards] == [(50, False)]
    assert imported.ruled[0] == "The goal, which the app judges: Defeat Snag."
    assert bots_win(imported)


def test_a_villain_who_is_only_a_letter_is_put_there():
    imported = told("Kill Grub.", piece("LetterX", 4, 4), notes=["Use the Orc figure for Grub."])
    assert imported.adventure.monsters == (Monster("orc", (3, 3), "Grub", "villain"),)


@pytest.mark.parametrize(
    ("speech", "pieces", "goal"),
    [
        ("Rescue Old Tam.", [piece("LetterX", 4, 4)], "Get Old Tam out alive."),
        ("Find the lost Moon Cup.", [piece("LetterA", 4, 4)], "Bring out: Moon Cup."),
        (
            "Go and recover the treasure.",
            [piece("TreasureChest", 4, 4)],
            "Bring out: The treasure.",
        ),
        ("Kill Nobody.", [piece("Stairway", 4, 3)], "Find the way out."),
        ("", [piece("Goblin", 4, 4), piece("Orc", 8, 3)], "Kill every monster."),
        ("", [piece("Door", 7, 1)], "Explore every room."),
        ("", [], "Reach the far end of the map."),
    ],
)
def test_each_kind_of_goal_is_won_with_no_ruling(speech, pieces, goal):
    imported = told(speech, *pieces, notes=["A. Here is the Moon Cup."])
    [objective] = imported.adventure.objectives
    assert (objective.text, objective.wins_by_itself) == (goal, True)
    assert bots_win(imported)


@pytest.mark.parametrize("keys", [1, 2])
def test_a_locked_door_opens_once_the_party_holds_every_key(keys):
    notes = [{"text": "A key.", "ref": n, "pos": {"x": n, "y": -1}} for n in range(-1, keys - 1)]
    locked = WELL_FILE["doors"][1] | {"type": 5}
    imported = well(doors=[WELL_FILE["doors"][0], locked], notes=notes, columns=[])
    assert list(reachability.doubts(imported.adventure, bundled())) == []
    [key] = imported.adventure.objects
    stage = Stage(Scenario(imported.adventure, bundled()), party=("dwarf",))
    for square in key.squares:
        stage.do("place", "dwarf", square=(8, 2), by=GAME_MASTER)
        stage.move("dwarf", "6 6")
        stage.open("dwarf", (8, 2), (9, 2))
        assert stage.state.doors["8E2"] == "closed"
        stage.do("place", "dwarf", square=square, by=GAME_MASTER)
        stage.do("pick_up_object", "dwarf", value="Key")
        stage.skip_to("dwarf")
    stage.do("place", "dwarf", square=(8, 2), by=GAME_MASTER)
    stage.move("dwarf", "6 6")
    stage.open("dwarf", (8, 2), (9, 2))
    assert stage.state.doors["8E2"] == "open"


def test_a_dungeons_goal_lies_in_its_ending_room():
    rects = [rect | {"ending": bool(rect.get("rotunda"))} for rect in WELL_FILE["rects"]]
    assert (11, 2) in well(rects=rects).adventure.areas[0].squares
    imported = well(rects=rects, story="They say that a legendary bell is still hidden here.")
    [bell] = imported.adventure.objects
    assert (bell.name, bell.squares) == ("Legendary bell", ((11, 2),))
    assert bots_win(imported)


def test_a_treasure_card_brings_the_quests_wandering_monster():
    adventure = quest(
        piece("Stairway", 2, 2), after="<note>Wandering monster: Mummy</note>"
    ).adventure
    [rule] = adventure.triggers
    assert (rule.when, rule.times, rule.then[-1].kind) == ("draws", 0, "mummy")

"""The twists that hang on a moment, a roll, a teleport or a riddle."""

import pytest

from tests.support.dungeon.special.cookbook import cookbook
from tests.support.dungeon.stage import door, phone
from tqt.dungeon.checking import check, ineffective, reachability
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.engine.match import Match
from tqt.engine.screen import Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

TWISTS = ("W8", "W9", "W16", "W20", "W21", "W22", "W24", "W31")
PARTY = ("dwarf", "barbarian")


def played(twist):
    return cookbook(twist, PARTY)


def put(stage, figure, square):
    stage.do("place", figure, square=square, by=GAME_MASTER)


def search(stage, kind, figure="dwarf"):
    stage.do("search", figure, value=kind)
    stage.skip_to(figure)


def monsters(stage, kind):
    return [each for each in stage.state.figures.values() if each.kind == kind and each.on_board]


@pytest.mark.rule("W8")
def test_at_half_his_life_the_villain_vanishes_until_his_room_is_revealed():
    stage = played("W8")
    stage.attack("dwarf", "m1", "skull skull kite", "kite kite")
    assert (stage["m1"].lp, stage.tokens()["m1"]) == (4, (2, 1))
    stage.skip_to("dwarf")
    stage.attack("dwarf", "m1", "skull kite kite", "kite kite")
    assert "Snagtooth vanishes." in stage.log()
    stage.move("dwarf", "5 5")
    stage.open("dwarf", (3, 1), (4, 1))
    assert stage.tokens().keys() == {*PARTY} and (8, 2) not in stage.shown()
    stage.open("dwarf", (5, 1), (6, 1))
    [chief] = monsters(stage, "goblin_boss")
    assert (chief.name, chief.lp, stage.tokens()[chief.id]) == ("Snagtooth", 3, (8, 2))
    assert not stage.state.achieved
    stage.do("lp", chief.id, value=0, by=GAME_MASTER)
    assert stage.state.achieved == ["chief"]


@pytest.mark.rule("W9")
def test_orcs_arrive_in_pairs_once_the_party_has_left_and_stop_at_ten():
    stage = played("W9")
    stage.move("dwarf", "3 3")
    stage.open("dwarf", (4, 1), (5, 1))
    stage.step("dwarf", (6, 1))
    stage.skip_to("dwarf")
    assert not monsters(stage, "orc"), "the Barbarian is still there"
    stage.end_turn()
    stage.move("barbarian", "3 3")
    stage.step("barbarian", (5, 1))
    counts = []
    for _round in range(7):
        stage.skip_to("dwarf")
        counts.append(len(monsters(stage, "orc")))
    assert counts == [2, 4, 6, 8, 10, 10, 10]
    assert {orc.square for orc in monsters(stage, "orc")[:4]} == {(0, 2), (1, 2), (0, 3), (1, 3)}


@pytest.mark.rule("W16")
def test_the_ring_is_found_only_when_both_wardens_are_dead():
    stage = played("W16")
    for way in (((2, 1), (3, 1)), ((1, 2), (1, 3))):
        search(stage, "treasure")
        assert "lettered_ring" not in stage["dwarf"].items
        stage.do("door", door(*way), value="open", by=GAME_MASTER)
        stage.do("lp", monsters(stage, "goblin")[0].id, value=0, by=GAME_MASTER)
        stage.do("door", door(*way), value="closed", by=GAME_MASTER)
    search(stage, "traps")
    assert monsters(stage, "rat") and stage.log().count("Nothing is found.") == 3
    search(stage, "treasure")
    assert stage.log().count("Nothing is found.") == 3
    search(stage, "treasure")
    assert stage["dwarf"].items.count("lettered_ring") == 1


@pytest.mark.rule("W20")
def test_a_door_ends_the_move_and_sends_on_whoever_is_landed_on():
    stage = played("W20")
    put(stage, "barbarian", (0, 0))
    stage.move("dwarf", "6 5")
    stage.open("dwarf", (2, 1), (3, 1))
    stage.step("dwarf", (5, 1))
    assert (stage.prompt.seat, stage.prompt.roll.count) == ("dwarf", 2)
    stage.roll("1 3")
    assert stage.prompt.seat == "barbarian"
    stage.roll("3 4")
    assert (stage["dwarf"].square, stage["dwarf"].lp, stage.state.move) == ((0, 0), 7, None)
    assert (stage["barbarian"].square, stage["barbarian"].lp) == ((4, 4), 7)
    stage.end_turn()
    stage.move("barbarian", "6 5")
    stage.open("barbarian", (3, 4), (2, 4))
    stage.step("barbarian", (2, 4))
    stage.roll("2 3")
    assert stage["barbarian"].square == (5, 0)


@pytest.mark.rule("W21")
def test_only_a_search_for_treasure_opens_the_door_behind_the_throne():
    stage, secret = played("W21"), door((3, 1), (4, 1))

    def thrones():
        return [prop.at for prop, _name in stage.view().props if prop.kind == "throne"]

    put(stage, "dwarf", (3, 0))
    search(stage, "doors")
    assert (stage.state.doors[secret], thrones()) == ("secret", [(3, 1)])
    search(stage, "treasure")
    assert (stage.state.doors[secret], thrones()) == ("open", [(3, 2)])
    stage.move("dwarf", "3 3")
    stage.step("dwarf", (4, 1))
    assert stage.state.achieved == ["vault"]


@pytest.mark.rule("W22")
def test_the_alarm_opens_every_door_and_reveals_everything():
    stage = played("W22")
    stage.move("dwarf", "3 3")
    stage.open("dwarf", (2, 1), (3, 1))
    assert len(stage.shown()) == 18
    stage.step("dwarf", (3, 1))
    assert set(stage.state.doors.values()) == {"open"}
    assert len(stage.shown()) == 39 and len(stage.tokens()) == 5


@pytest.mark.rule("W24")
@pytest.mark.parametrize(
    ("figure", "rolls", "lost"),
    [("barbarian", "3 4 6", 2), ("barbarian", "1 2 3", 0), ("dwarf", "4 5 6", 1)],
)
def test_every_entry_is_a_roll_that_a_helmet_makes_safer(figure, rolls, lost):
    stage = cookbook("W24", (figure,))
    before = stage[figure].lp
    stage.move(figure, "3 3")
    for square, face in zip([(3, 1), (4, 1), (3, 1)], rolls.split(), strict=True):
        stage.step(figure, square)
        assert stage.prompt.seat == figure
        stage.roll(face)
    assert before - stage[figure].lp == lost


@pytest.mark.rule("W24")
def test_monsters_are_safe_from_the_stones():
    stage = played("W24")
    stage.skip_to(MASTER)
    stage.step("m1", (3, 1))
    assert (stage.prompt, stage["m1"].square, stage["m1"].lp) == (None, (3, 1), 1)


@pytest.mark.rule("W31")
def test_a_wrong_word_springs_the_trap_and_the_right_one_opens_the_door():
    stage, gate = played("W31"), door((2, 1), (3, 1))

    def listen():
        offers = stage.match.offers(GAME_MASTER, "dwarf")
        stage.do(next(each.verb for each in offers if each.verb.startswith("act")), "dwarf")

    def on_phones():
        windows = [Window(stage.match, viewer) for viewer in (SPECTATOR, *map(phone, PARTY))]
        shown = [(each.view(), each.prompt, stage.log(each.viewer)) for each in windows]
        return f"{shown!r}".casefold()

    listen()
    assert "What am I?" in stage.log()[-1] and "shadow" not in on_phones()
    stage.type("a dog")
    stage.roll("skull")
    assert (stage["dwarf"].lp, stage.state.doors[gate]) == (6, "closed")
    stage.skip_to("dwarf")
    listen()
    stage.match = Match.load(stage.match.game, stage.match.dump())
    stage.type("  SHAdow ")
    assert (stage["dwarf"].lp, stage.state.doors[gate]) == (6, "open")
    assert "shadow" not in on_phones()
    assert "Dwarf Delver has typed: “SHAdow”" in stage.log(GAME_MASTER)


@pytest.mark.parametrize("twist", TWISTS)
def test_the_checker_has_nothing_to_say(twist):
    scenario = cookbook(twist, begin=False).scenario
    given = scenario.adventure, scenario.content
    assert not [*check.faults(*given), *reachability.doubts(*given), *ineffective.remarks(*given)]


@pytest.mark.parametrize("twist", TWISTS)
def test_the_bots_win_it(twist):
    scenario = cookbook(twist, begin=False).scenario
    experiment = dungeon_experiment(scenario.adventure, scenario.content, "basic", PARTY, Kit())
    assert experiment.play(1).verdict == "won"

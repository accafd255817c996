"""The cookbook's objects, locks, shops and buttons."""

import msgspec
import pytest
from msgspec.structs import replace

from adventures.printing.key import key
from tests.support.dungeon.special.cookbook import cookbook, file_of
from tests.support.dungeon.stage import Stage, door, phone, words
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.checking import check, reachability
from tqt.dungeon.content import bundled
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.rules.special.things.objects import CARRIED, DELIVERED, LYING
from tqt.engine.seats import GAME_MASTER, MASTER

PARTY = ("dwarf", "barbarian")
TWISTS = ("W11", "W12", "W13", "W18", "W19", "W32")
CHEST = "Iron chest"


def adventure_of(twist):
    return msgspec.json.decode(file_of(twist).read_bytes(), type=Adventure)


def experiment(twist, rules="basic"):
    return dungeon_experiment(adventure_of(twist), bundled(), rules, PARTY, Kit())


def in_a_campaign(twist):
    stage = Stage(replace(experiment(twist).scenario, switches=()))
    stage.do("proceed")
    return stage


def put(stage, figure, square):
    stage.do("place", figure, square=square, by=GAME_MASTER)


def verbs(stage, seat):
    return {offer.verb for offer in stage.match.offers(phone(seat))}


@pytest.mark.rule("W11")
@pytest.mark.parametrize(
    ("answer", "gold", "lp_lost", "gifts", "passage"),
    [("1", 10, 0, 0, "open"), ("2", 60, 0, 1, "secret"), ("3", 60, 1, 0, "secret")],
)
def test_a_hermit_is_no_enemy_and_offers_three_answers(answer, gold, lp_lost, gifts, passage):
    stage = in_a_campaign("W11")
    whole = stage["dwarf"].lp
    assert stage.offer("attack", "dwarf").barred
    assert stage.offer("talk:m1", "barbarian") is None
    stage.do("talk:m1", "dwarf")
    assert stage.options == {"1", "2", "3"}
    stage.choose(answer)
    dwarf, state = stage["dwarf"], stage.state
    assert (dwarf.gold, whole - dwarf.lp) == (gold, lp_lost)
    assert (dwarf.items.count("bandages"), state.doors[door((3, 2), (4, 2))]) == (gifts, passage)


@pytest.mark.rule("W12")
def test_a_pedlar_sells_three_items_at_set_prices_each_once():
    stage = in_a_campaign("W12")
    stage.do("talk:m1", "dwarf")
    assert [words(option.label) for option in stage.prompt.options] == [
        "Healing Draught: 40 gold",
        "Iron Cap: 60 gold",
        "Bullseye Lantern: 25 gold",
        "Leave the shop",
    ]
    stage.choose("1:60:iron_cap")
    stage.choose("2:25:lantern")
    assert words(stage.prompt.barred[0].hint) == "That costs 40 gold, and Dwarf Delver has 15."
    with stage.refused():
        stage.choose("0:40:healing_draught")
    stage.choose("no")
    stage.end_turn()
    put(stage, "barbarian", (2, 0))
    stage.do("talk:m1", "barbarian")
    assert stage.options == {"0:40:healing_draught", "no"}
    stage.choose("0:40:healing_draught")
    assert stage.prompt is None
    stage.do("finish", value="won")
    home = aftermath(stage.scenario, stage.state).party
    assert (home["dwarf"].gold, home["barbarian"].gold) == (15, 60)
    assert {"iron_cap", "lantern"} <= set(home["dwarf"].items)
    assert "healing_draught" in home["barbarian"].items


@pytest.mark.rule("W13")
def test_three_heavy_chests_must_all_be_carried_out():
    stage = in_a_campaign("W13")
    packs = {id: tuple(stage[id].items) for id in PARTY}
    stage.do("door", door((2, 1), (3, 1)), value="open")
    put(stage, "dwarf", (4, 1))
    stage.do("pick_up_object", "dwarf", value=CHEST)
    stage.do("move", "dwarf")
    assert stage.prompt.roll.count == 1
    stage.roll("1")
    stage.step("dwarf", (4, 0))
    put(stage, "barbarian", (3, 0))
    stage.skip_to("dwarf")
    with stage.refused("object.arms-full"):
        stage.do("pick_up_object", "dwarf", value=CHEST)
    stage.do("hand_object:barbarian", "dwarf", value=CHEST)
    stage.do("pick_up_object", "dwarf", value=CHEST)
    assert [CARRIED[stage[id]] for id in PARTY] == [(CHEST,), (CHEST,)]

    stage.do("put_down_object", "barbarian", value=CHEST)
    assert {each.square for each in LYING[stage.state]} == {(3, 0), (5, 2)}
    stage.do("pick_up_object", "barbarian", value=CHEST)
    put(stage, "barbarian", (0, 0))
    stage.do("deliver_object", "barbarian", value=CHEST)
    stage.end_turn()
    put(stage, "dwarf", (0, 1))
    stage.move("dwarf", "2")
    stage.do("leave", "dwarf")
    assert (len(DELIVERED[stage.state]), stage.state.achieved) == (2, [])

    put(stage, "barbarian", (4, 2))
    stage.do("pick_up_object", "barbarian", value=CHEST)
    put(stage, "barbarian", (0, 1))
    stage.move("barbarian", "2")
    stage.do("leave", "barbarian")
    assert (stage.state.phase, stage.state.won) == ("ended", True)
    home = aftermath(stage.scenario, stage.state).party
    assert {id: home[id].items for id in PARTY} == packs
    assert CHEST.encode() not in msgspec.json.encode(home)


@pytest.mark.rule("W18")
def test_one_door_opens_only_for_the_bearer_of_its_key_and_another_is_forced():
    stage = cookbook("W18", PARTY)
    first, second = door((2, 1), (3, 1)), door((4, 1), (5, 1))
    stage.do("door", door((1, 2), (1, 3)), value="open")
    stage.do("lp", "m1", value=0, by=GAME_MASTER)
    put(stage, "dwarf", (1, 3))
    stage.do("pick_up_object", "dwarf", value="Brass key")
    put(stage, "dwarf", (1, 1))
    stage.end_turn()
    stage.move("barbarian", "3 3")
    stage.do("open", "barbarian", value=first)
    assert stage.state.doors[first] == "closed"
    assert f"force:{first}" not in verbs(stage, "barbarian")
    stage.step("barbarian", (2, 0))
    stage.end_turn()

    stage.move("dwarf", "5 5")
    stage.do("open", "dwarf", value=first)
    assert stage.state.doors[first] == "open"
    stage.do("open", "dwarf", value=second)
    assert stage.state.doors[second] == "closed"
    dice = stage.view().party[0].attack.value
    stage.do(f"force:{second}", "dwarf")
    stage.roll("skull" + " kite" * (dice - 1))
    assert (stage.state.doors[second], stage.state.turn) == ("closed", "barbarian")
    stage.end_turn()
    stage.do(f"force:{second}", "dwarf")
    stage.roll("skull crown" + " kite" * (dice - 2))
    assert (stage.state.doors[second], stage["dwarf"].ap) == ("open", 1)


@pytest.mark.rule("W19")
def test_a_false_door_never_opens_and_another_opens_from_one_side():
    stage = cookbook("W19", PARTY)
    false, vault = door((1, 0), (1, 1)), door((2, 2), (3, 2))
    stage.move("dwarf", "3 3")
    stage.do("open", "dwarf", value=false)
    assert stage.state.doors[false] == "closed"
    with stage.refused():
        stage.do("open", "dwarf", value=false)
    stage.end_turn()
    stage.move("barbarian", "3 3")
    stage.do("open", "barbarian", value=vault)
    assert stage.state.doors[vault] == "closed"
    put(stage, "dwarf", (3, 2))
    stage.end_turn()
    stage.move("dwarf", "3 3")
    stage.do("open", "dwarf", value=vault)
    assert stage.state.doors[vault] == "open"


@pytest.mark.rule("W32")
def test_the_warlock_s_button_opens_a_room_and_wakes_it_twice():
    stage = cookbook("W32", PARTY)
    crypts = door((3, 1), (3, 2)), door((6, 1), (6, 2))
    stage.do("reveal", square=(5, 0))
    assert "press:0" not in verbs(stage, "dwarf")
    with stage.refused():
        stage.do("press:0", "@" + MASTER, by=phone("dwarf"))
    stage.do("press:0", "@" + MASTER)
    assert [stage.state.doors[each] for each in crypts] == ["open", "closed"]
    stage.skip_to(MASTER)
    assert (stage["m2"].tag, bool(stage.reach("m2")), stage.reach("m1")) == ("west", True, set())
    stage.do("press:0", "@" + MASTER)
    assert stage.state.doors[crypts[1]] == "open"
    assert stage.offer("press:0", "@" + MASTER) is None
    stage.skip_to(MASTER)
    assert stage.reach("m1")
    assert not any("Ring the knell" in line for line in stage.log())


@pytest.mark.rule("W32")
def test_the_automatic_warlock_uses_its_button():
    match, _outcome = experiment("W32").play_out(0)
    assert set(match.state.doors.values()) == {"open"}


@pytest.mark.parametrize("twist", TWISTS)
def test_the_checker_has_nothing_to_say(twist):
    adventure = adventure_of(twist)
    assert [*check.faults(adventure, bundled()), *reachability.doubts(adventure, bundled())] == []


@pytest.mark.parametrize("twist", TWISTS)
def test_the_bots_win(twist):
    assert experiment(twist).play(0).verdict == "won"


@pytest.mark.parametrize(
    ("twist", "text"),
    [
        ("W12", "Iron Cap for 60 gold (1 in stock)."),
        ("W13", "Movement dice for its bearer: at most 1."),
        ("W18", "It is locked. It opens for whoever carries “Brass key”."),
        ("W19", "It opens from one side only: Below, or the right."),
    ],
)
def test_the_printed_key_tells_of_it(twist, text):
    printed = key(adventure_of(twist), bundled())
    assert any(text in entry[-1] for entry in (*printed.places, *printed.things))


def test_the_bots_shop():
    match, _outcome = experiment("W12").play_out(0)
    bought = {item for id in PARTY for item in match.state.figures[id].items}
    assert "iron_cap" in bought and sum(match.state.figures[id].gold for id in PARTY) == 100

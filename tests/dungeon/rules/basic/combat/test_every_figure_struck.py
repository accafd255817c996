"""Each kind of figure against blows, shots, Fireburst and the house rules' ailments."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.trap_stage import SHEETS, TrapStage
from tqt.dungeon.model.cards import Sheet
from tqt.engine.seats import MASTER

MONSTERS = ("henchman", "large")
ABLE = ("adventurer", "latecomer", "carrier", "passenger", "follower", "elemental", *MONSTERS)
KINDS = (*ABLE, "helpless")
ARMED = {"attack": 2, "items": ("sling",)}
CAST = {
    "raider": Sheet(
        "Raider", rank="henchman", tags=("disease",), defense=1, max_move=4, lp=8, **ARMED
    ),
    "hero": {"magic": 1, **ARMED},
    "giant": replace(SHEETS["giant"], shot_defense=1),
}


def facing_an_enemy(kind, square, *switches):
    """An enemy of that figure stands on the square, with the turn. Returns its id too."""
    stage = TrapStage(kind, "pit", *switches, sheets=CAST)
    if kind in MONSTERS:
        stage.do("place", "hero", square=square)
        return stage, "hero"
    stage.do("add", "cast", square=square, value="raider")
    stage.do("give_turn", "m1")
    return stage, "m1"


def roll_all(stage, face):
    stage.roll(f"{face} " * stage.prompt.roll.count)


@pytest.mark.rule("8.8")
@pytest.mark.parametrize("shield", ["kite", "oval"])
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "passenger"])
def test_a_blow_is_blocked_only_by_the_shield_of_the_targets_side(kind, shield):
    stage, enemy = facing_an_enemy(kind, (2, 0))
    stage.attack(enemy, stage.id, "skull kite")
    if kind != "helpless":
        roll_all(stage, shield)
    blocked = kind != "helpless" and shield == ("oval" if kind in MONSTERS else "kite")
    assert stage.figure.lp == 8 - (not blocked)


def test_no_blow_reaches_one_who_is_carried():
    stage, enemy = facing_an_enemy("passenger", (2, 0))
    assert stage.offer("attack", enemy).values == ["third"]


@pytest.mark.rule("9.6")
@pytest.mark.parametrize("kind", KINDS)
def test_a_shot_meets_only_the_dice_that_count_against_shots(kind):
    stage, enemy = facing_an_enemy(kind, (6, 1))
    stage.shoot(enemy, stage.id)
    stage.roll("skull " + "kite " * (stage.prompt.roll.count - 1))
    if kind == "large":
        stage.roll("kite")
    assert (stage.prompt, stage.figure.lp) == (None, 7)


@pytest.mark.parametrize("kind", ["adventurer", "latecomer", "helpless", "follower", "elemental"])
def test_a_blow_that_does_no_harm_can_still_infect_anybody(kind):
    stage, enemy = facing_an_enemy(kind, (2, 0), "diseased")
    stage.attack(enemy, stage.id, "oval oval")
    stage.suffer()
    assert "is now Diseased" in " ".join(stage.log())


@pytest.mark.rule("P1.3")
@pytest.mark.parametrize("kind", KINDS)
def test_a_fireburst_strikes_everybody_in_its_room_once(kind):
    stage = TrapStage(kind, "fireburst", "fireburst")
    stage.sneak("hero", "1")
    stage.step("hero", (2, 3))
    while not stage.prompt:
        stage.end_turn()
    stage.suffer()
    assert (stage.figure.lp, stage["hero"].lp) == (7, 7)


def ailing(kind, ailment, faces=""):
    """Plays one round with it. Returns the LP that it cost, and the points of that turn."""
    stage = TrapStage(kind, "pit", "elements", ailment)
    # It is given in the last turn of a round, which is that of a monster far away.
    stage.do("add", "cast", square=(7, 4), value="minion")
    stage.skip_to(MASTER)
    stage.do("ail", stage.id, value=ailment)
    lp, round, points = stage.figure.lp, stage.state.round + 1, 0
    while stage.state.round <= round:
        if stage.prompt:
            stage.roll(faces)
            continue
        if stage.figure.summoner and (stage.state.turn, stage["hero"].ap) == ("hero", 2):
            stage.do(f"control:{stage.id}", "hero")
        if stage.state.round == round:
            points = max(points, stage.figure.ap)
        stage.end_turn()
    return lp - stage.figure.lp, points


@pytest.mark.parametrize("kind", ABLE)
@pytest.mark.parametrize(
    ("ailment", "faces", "points"),
    [
        ("frozen", "", 0),
        ("diseased", "skull kite", 1),
        ("diseased", "kite oval", 2),
        ("drunk", "oval", 0),
        ("high", "oval", 0),
    ],
)
def test_an_ailment_shortens_anybodys_turn(kind, ailment, faces, points):
    assert ailing(kind, ailment, faces) == (0, points)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("ailment", ["poisoned", "diseased"])
def test_an_ailment_wounds_anybody_once_a_round(kind, ailment):
    assert ailing(kind, ailment, "skull skull")[0] == 1


@pytest.mark.parametrize("kind", KINDS)
def test_anybody_burns_as_each_of_their_turns_ends(kind):
    assert ailing(kind, "burning")[0] == 1 + (kind in MONSTERS)

"""Twists about monsters, allies and belongings, played from the cookbook's files."""

import msgspec
import pytest

from tests.support.dungeon.secrecy import leaves
from tests.support.dungeon.special.cookbook import cookbook, file_of
from tests.support.dungeon.spells import cast
from tests.support.dungeon.stage import phone, words
from tqt.dungeon.bots.warlock.bot import Warlock
from tqt.dungeon.checking.check import faults
from tqt.dungeon.content import bundled
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.bots import window_of
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

TWISTS = ("W1", "W2", "W3", "W4", "W5", "W6", "W7", "W10", "W14", "W15")
DOOR, FAR_DOOR = ((2, 1), (3, 1)), ((6, 1), (7, 1))


def opened(twist, party=("dwarf", "knight")):
    """The first adventurer has opened the first door, and has one action and 7 squares left."""
    stage = cookbook(twist, party)
    stage.do("proceed")

    stage.move(party[0], "4 4")
    stage.open(party[0], *DOOR)
    return stage


def dice(stage, face):
    """Every die of the waiting roll shows that face. Returns how many there were."""
    count = stage.prompt.roll.count
    stage.roll(" ".join([face] * count))
    return count


def blow(stage, attacker, target, face="skull"):
    """Nothing is blocked. Returns the numbers of attack and defense dice."""
    stage.do("attack", attacker, value=target)
    return dice(stage, face), dice(stage, "skull")


def put(stage, figure, square):
    stage.do("place", figure, square=square, by=GAME_MASTER)


def warlocks_turn(stage):
    """Played by the app, with dice that do no harm. Returns each figure and verb."""
    stage.skip_to(MASTER)
    done = []
    while stage.state.turn == MASTER:
        if stage.prompt and stage.prompt.roll:
            dice(stage, "kite" if "kite" in stage.prompt.roll.die.faces else "3")
        else:
            command = Warlock(stage.match.game.primer).decide(window_of(stage.match, MASTER))
            stage.send(GAME_MASTER, command)
            done.append((command.subject, command.verb))
    return done


@pytest.mark.rule("W1")
def test_one_orc_is_tougher_than_its_card():
    stage = opened("W1")
    big, plain = (stage.view(SPECTATOR, id).survey.sheet for id in ("m1", "m2"))
    assert (big.kind, big.lp, big.max_lp) == ("orc", 4, 4)
    assert (plain.kind, plain.lp) == ("orc", 2)
    blow(stage, "dwarf", "m1")
    assert (stage["m1"].lp, stage["m1"].on_board) == (1, True)
    stage.skip_to(MASTER)
    assert blow(stage, "m1", "dwarf", "oval")[0] == plain.attack.value + 1


@pytest.mark.rule("W2")
def test_every_goblin_has_an_extra_defense_die():
    stage = opened("W2")
    stage.do("add", "cast", square=(5, 1), value="goblin", by=GAME_MASTER)
    sheets = {id: stage.view(SPECTATOR, id).survey.sheet for id in ("m1", "m2", "m3", "m4")}
    defenses = sorted((sheet.kind, sheet.defense.value) for sheet in sheets.values())
    assert defenses == [("goblin", 2)] * 3 + [("orc", 2)]
    assert "Three coats" in words(sheets["m2"].defense.working) + words(
        sheets["m1"].defense.working
    )
    near = next(id for id in sheets if stage[id].square == (3, 1))
    assert blow(stage, "dwarf", near)[1] == 2


@pytest.mark.rule("W3")
def test_the_two_goblins_with_bows_shoot_and_the_third_cannot():
    stage = opened("W3")
    stage.step("dwarf", (3, 1))
    assert [bool(stage.offer("shoot", id)) for id in ("m1", "m2", "m3")] == [True, True, False]
    assert {who for who, verb in warlocks_turn(stage) if verb == "shoot"} == {"m1", "m2"}


@pytest.mark.rule("W4")
def test_a_caster_has_so_many_casts_of_each_spell():
    stage = opened("W4")
    assert words(stage.view(SPECTATOR, "m1").survey.sheet.name) == "Master Cinder"
    stage.skip_to(MASTER)
    decks, [hand] = dict(stage.state.decks), stage.view(GAME_MASTER).hands
    assert [(card.id, card.casts) for card in hand.cards] == [("ember", 2), ("dread", 1)]
    for _cast in range(2):
        cast(stage, "ember", (2, 1), "m1")
        while stage.prompt:
            dice(stage, "kite")
    stage.skip_to(MASTER)
    assert stage["m1"].hand == ["dread"]
    cast(stage, "dread", caster="m1")
    stage.skip_to(MASTER)
    assert not stage["m1"].hand
    assert (stage["m1"].mp, stage.state.decks) == (6, decks)


@pytest.mark.rule("W4")
def test_fire_cannot_harm_the_caster_and_nobody_knows_until_they_try():
    stage = cookbook("W4", ("wizard",))
    stage.do("deal")
    stage.state.figures["wizard"].hand = ["ember"]
    stage.move("wizard", "4 4")
    stage.open("wizard", *DOOR)
    assert "Immunities" not in set(leaves(stage.view(SPECTATOR, "m1")))
    assert "Immunities" in set(leaves(stage.view(GAME_MASTER, "m1")))
    cast(stage, "ember", (5, 1), "wizard")
    assert "Master Cinder is immune." in stage.log()
    assert stage["m1"].lp == 4


def test_the_automatic_warlock_casts_a_monsters_own_spells():
    assert ("m1", "cast:ember") in warlocks_turn(opened("W4"))


@pytest.mark.rule("W5")
def test_a_statue_is_no_enemy_until_the_door_opens_and_is_safe_until_it_stirs():
    stage = opened("W5")
    stage.step("dwarf", (4, 1))
    assert not stage.offer("search", "dwarf").barred
    assert [token.neutral for token in stage.view().tokens if token.id == "m1"] == [True]
    blow(stage, "dwarf", "m1")
    stage.end_turn()
    assert (stage.state.round, stage.state.turn, stage["m1"].lp) == (2, "dwarf", 3)

    stage.move("dwarf", "4 4")
    stage.open("dwarf", *FAR_DOOR)
    stage.step("dwarf", (4, 1))
    assert stage.offer("search", "dwarf").barred
    blow(stage, "dwarf", "m1")
    assert stage["m1"].lp == 3
    assert "That cannot harm Statue." in stage.log()

    stage.skip_to(MASTER)
    blow(stage, "m1", "dwarf", "oval")
    stage.skip_to("dwarf")
    blow(stage, "dwarf", "m1")
    assert stage["m1"].status == "eliminated"


@pytest.mark.rule("W5")
def test_a_move_also_ends_the_statues_safety():
    stage = opened("W5")
    stage.open("dwarf", *FAR_DOOR)
    stage.skip_to(MASTER)
    stage.step("m1", (5, 1))
    stage.skip_to("dwarf")
    blow(stage, "dwarf", "m1")
    assert stage["m1"].status == "eliminated"


@pytest.mark.rule("W6")
def test_only_the_named_sword_wounds_the_villain():
    stage = opened("W6")
    blow(stage, "dwarf", "m1", "crown")
    assert stage["m1"].lp == 2
    stage.skip_to("dwarf")
    stage.do("grant", "dwarf", value="maul", by=GAME_MASTER)
    stage.do("operate:chest", "dwarf", square=(2, 0))
    blow(stage, "dwarf", "m1")
    assert stage["m1"].status == "eliminated"


@pytest.mark.rule("W6")
@pytest.mark.parametrize("spell", ["ember", "kindle"])
def test_no_spell_affects_the_villain(spell):
    stage = cookbook("W6", ("wizard",))
    stage.do("deal")
    stage.state.figures["wizard"].hand = [spell]
    stage.move("wizard", "4 4")
    stage.open("wizard", *DOOR)
    cast(stage, spell, (3, 1), "wizard")
    assert "The Grey Lord is immune." in stage.log()
    assert (stage["m1"].lp, stage["m1"].conditions) == (2, [])


@pytest.mark.rule("W7")
def test_the_killer_gets_the_sword_and_each_kill_pays_by_kind():
    stage = opened("W7")
    captain = next(f.id for f in stage.state.figures.values() if f.tag == "captain")
    blow(stage, "dwarf", captain)
    assert stage["dwarf"].items == ["mattock", "iron_cap", "arming_sword"]
    assert (stage["dwarf"].gold, stage["knight"].gold) == (25, 0)
    put(stage, "knight", (7, 1))
    for goblin in [f.id for f in stage.state.figures.values() if f.kind == "goblin"]:
        blow(stage, "knight", goblin)
    assert (stage["dwarf"].gold, stage["knight"].gold) == (25, 20)


def freed():
    """The knight, who has the second seat, has opened the cell, and has one action left."""
    stage = opened("W10")
    stage.skip_to("knight")
    put(stage, "knight", (6, 1))
    stage.move("knight", "4 4")
    stage.open("knight", *FAR_DOOR)
    return stage


@pytest.mark.rule("W10")
def test_the_opener_moves_the_prisoner_on_one_die_after_their_own_turn():
    stage = freed()
    assert stage.offer("move", "m2").seat == "knight"
    with stage.refused("follower.waits"):
        stage.do("move", "m2")
    stage.end_turn()
    assert (stage.state.turn, stage.view().active) == ("knight", "m2")
    with stage.refused():
        stage.do("move", "m2", by=phone("dwarf"))
    stage.do("move", "m2")
    assert dice(stage, "1") == 1
    stage.step("m2", (7, 1))
    put(stage, "m1", (7, 2))
    assert stage.offer("attack", "m2").barred.code == "prevented"
    stage.end_turn()
    stage.attack("m1", "m2", "skull skull", "kite skull")
    assert stage["m2"].lp == 1


@pytest.mark.rule("W10")
@pytest.mark.parametrize("escapes", [True, False])
def test_the_mission_is_to_get_the_prisoner_out_alive(escapes):
    stage = freed()
    stage.end_turn()
    if escapes:
        put(stage, "m2", (1, 1))
        stage.move("m2", "2")
        stage.step("m2", (0, 1))
        stage.do("leave", "m2")
    else:
        stage.end_turn()
        put(stage, "m1", (8, 2))
        blow(stage, "m1", "m2")
    assert stage.state.achieved == ["rescue"] * escapes
    assert (stage.state.phase, stage.state.won) == ("playing" if escapes else "ended", False)


@pytest.mark.rule("W14")
def test_a_purple_flask_turns_its_drinker_to_stone_for_five_turns():
    stage = opened("W14")
    stage.do("operate:chest", "dwarf", square=(2, 0))
    stage.skip_to("dwarf")
    for viewer in (phone("dwarf"), phone("knight"), SPECTATOR):
        seen = [stage.view(viewer, "dwarf"), stage.match.offers(viewer), stage.log(viewer)]
        shown = " ".join(str(leaf) for leaf in leaves(seen))
        assert "A purple flask" in shown
        assert not any(word in shown for word in ("draught", "Draught", "drinker"))
    cards = stage.view(GAME_MASTER, "dwarf").survey.sheet.cards
    assert "A purple flask (secretly: Draught of Stone)" in [words(card.name) for card in cards]

    stage.do(f"use:{stage['dwarf'].items[-1]}", "dwarf")
    assert any("turns out to be: Draught of Stone" in line for line in stage.log())
    assert stage["dwarf"].items == ["mattock", "iron_cap"]
    put(stage, "m1", (3, 1))
    while stage.state.round < 8:
        assert stage.state.turn == "knight"
        assert stage["dwarf"].conditions or stage.state.round == 7
        stage.end_turn()
        if stage["dwarf"].conditions:
            blow(stage, "m1", "dwarf")
        stage.end_turn()
    assert (stage.state.turn, stage["dwarf"].lp, stage["dwarf"].conditions) == ("dwarf", 7, [])


@pytest.mark.rule("W15")
def test_each_gets_their_own_gear_and_spells_back_in_the_storeroom():
    stage = cookbook("W15", ("wizard", "dwarf"))
    stage.do("deal")
    assert (stage["wizard"].items, stage["wizard"].hand, stage["dwarf"].items) == ([], [], [])
    stage.move("wizard", "4 4")
    stage.open("wizard", *DOOR)
    stage.step("wizard", (4, 1))
    assert (stage["wizard"].items, len(stage["wizard"].hand)) == (["staff", "liquid_silver"], 6)
    assert stage["dwarf"].items == []
    stage.end_turn()
    stage.move("dwarf", "4 4")
    stage.step("dwarf", (3, 1))
    assert stage["dwarf"].items == ["mattock", "iron_cap"]


@pytest.mark.parametrize("twist", TWISTS)
def test_the_example_has_no_faults_and_the_bots_win_it(twist):
    adventure = msgspec.json.decode(file_of(twist).read_bytes(), type=Adventure)
    assert not [words(fault) for fault in faults(adventure, bundled())]
    lab = dungeon_experiment(adventure, bundled(), "basic", bundled().usual_party, Kit())
    assert any(lab.play(seed).verdict == "won" for seed in range(3))

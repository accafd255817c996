"""The adventurer bot, on drawn maps. The Warlock only passes, so its monsters stand still."""

import pytest

from tests.support.dungeon.party_stage import DONE, FIND, SLAY, WIN, PartyStage
from tests.support.dungeon.spells import spell
from tests.support.dungeon.stage import Stage
from tqt.dungeon.bots.party.bot import Adventurer
from tqt.dungeon.bots.party.exploring import MOST_LEAD
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.effects.figures.points import Heal
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.dungeon.rules.switches import PRESETS
from tqt.engine.bots import window_of
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER

FEEBLE = {"minion": {"lp": 1, "defense": 0}}
MAGE = {"hero": {"magic": 1, "mp": 6, "lp": 4, "attack": 1}}
BOLT = spell(Blast(3), target="enemy", cost=1)

every_preset = pytest.mark.parametrize("switches", PRESETS.values(), ids=PRESETS)


def carrying(*items, **sheet):
    return {"items": items, **sheet}


# Taking turns


def test_it_waits_for_its_turn_and_for_the_introduction():
    stage = Stage("H F . . >")
    hero, friend = (Adventurer(stage.match.game.primer, seat) for seat in ("hero", "friend"))
    assert hero.decide(window_of(stage.match, "hero")) is None
    stage.do("proceed")
    assert friend.decide(window_of(stage.match, "friend")) is None
    assert hero.decide(window_of(stage.match, "hero"))


def test_it_has_the_app_roll_at_a_table_of_real_dice():
    table = PartyStage("H m >")
    table.mode = "real"
    table.act()
    assert table.prompt.roll
    assert table.decide("hero").value == APP_ROLLS


def test_it_drafts_the_element_that_does_most():
    spells = {"puff": spell(Blast(1), element="aer"), "blaze": spell(Blast(4), element="ignis")}
    table = PartyStage("H . >", sheets=MAGE, spells=spells)
    table.send(window_of(table.match, "hero").viewer, table.decide("hero"))
    assert table["hero"].hand == ["blaze"]


def test_it_picks_the_worst_fumble_for_a_monster():
    table = PartyStage("H m >")
    table.mode = "real"
    table.attack("hero", "m1", "kite oval", "fumble skull", "fumble")
    assert table.scenario.content.defense_fumbles[table.decide("hero").value].twist == "wreck"


# Exploring


@every_preset
@pytest.mark.parametrize("forgetful", [False, True])
def test_it_finds_the_monster_behind_doors_and_round_a_corner_and_leaves(switches, forgetful):
    picture = """
        > H F+, , , #
        # # # # # , #
        # # # # # , #
                  +
        # # # . . . .
        # # # m . . .
    """
    assert PartyStage(picture, switches, forgetful=forgetful, sheets=FEEBLE, **SLAY).play().escaped


@every_preset
def test_it_searches_for_a_secret_door(switches):
    picture = "> H . . . . . . . . . .?. m"
    assert PartyStage(picture, switches, sheets=FEEBLE, **SLAY).play().escaped


def test_it_searches_until_the_hidden_treasure_is_found():
    table = PartyStage(
        "> H . . . . . . . . . . . .", treasures=[{"at": (13, 0), "then": WIN}], **FIND
    )
    assert table.play().escaped


def test_it_disarms_a_chest_before_opening_it():
    table = PartyStage(
        "> H . . $",
        legend={"$": "chest"},
        treasures=[{"at": (4, 0), "then": WIN}],
        traps=[{"kind": "spear", "at": (4, 0)}],
        **FIND,
    )
    assert table.play().escaped
    assert table.state.traps == {"spear-4-0": "spent"}
    assert table["hero"].lp == 8


def test_it_walks_into_a_room_that_it_has_only_seen():
    table = PartyStage("> H+. .", triggers=[{"when": "enter", "at": (3, 0), "then": WIN}], **FIND)
    assert table.play().escaped


@pytest.mark.parametrize("forgetful", [False, True])
def test_a_lever_is_pulled_once_between_them(forgetful):
    picture = """
        ! H F . .|. m
        > . . . .|. .
    """
    table = PartyStage(
        picture,
        forgetful=forgetful,
        legend={"!": "lever"},
        sheets=FEEBLE,
        walls=[(4, 0, "E")],
        doors=[{"edge": (4, 1, "E"), "lever": (0, 0)}],
        **SLAY,
    )
    assert table.play().escaped
    assert table.state.pulled == [(0, 0)]


def test_a_gate_that_somebody_has_shut_again_is_opened_again():
    table = PartyStage(
        "! H . .+. >", legend={"!": "lever"}, doors=[{"edge": (3, 0, "E"), "lever": (0, 0)}], **DONE
    )
    for _pull in range(2):
        table.do("operate:lever", "hero", square=(0, 0))
        table.skip_to("hero")
    assert table.play().escaped


@every_preset
@pytest.mark.parametrize("kind", ["pit", "spear"])
def test_it_gets_past_a_known_trap_in_a_corridor(switches, kind):
    table = PartyStage("H , , , , , >", switches, traps=[{"kind": kind, "at": (3, 0)}], **DONE)
    table.rule("trap", f"{kind}-3-0", "known")
    assert table.play().escaped
    assert not any("sets it off" in line for line in table.log())


def test_it_helps_a_friend_out_of_a_deep_pit():
    picture = """
        H . . . . . . F . >
        . . . . . . . . . >
    """
    table = PartyStage(picture, traps=[{"kind": "deep_pit", "at": (1, 0)}], **DONE)
    table.move("hero")
    table.step("hero", (1, 0))
    assert table["hero"].sunk == "deep_pit"
    assert table.play().escaped


@pytest.mark.parametrize("potions", [("healing_draught",), ()])
def test_an_unconscious_friend_is_brought_round_or_carried_out(potions):
    table = PartyStage(
        "F . . H . . . >", PRESETS["House rules"], sheets={"hero": carrying(*potions)}, **DONE
    )
    table.rule("lp", "friend", 0)
    assert table.play().escaped
    assert table["friend"].lp == (3 if potions else 0)


def test_it_gives_up_only_when_all_has_been_searched():
    table = PartyStage("> H . . . . .+. . . . .", **FIND).play()
    assert (table["hero"].status, table.state.won) == ("left", False)
    assert dict(table.view().searched)["treasure"] == ((0, 0, 12),)


def test_it_retreats_from_a_fight_that_goes_nowhere():
    table = PartyStage("> H m", sheets={"hero": {"attack": 0}}, **SLAY).play(60)
    assert (table["hero"].status, table.state.won) == ("left", False)


def test_a_fragile_one_leaves_the_door_to_a_fighter():
    table = PartyStage(
        "> F H . . . .+. m", sheets={"hero": {"lp": 4, "attack": 1}} | FEEBLE, **SLAY
    )
    table.play(until=lambda: "open" in table.verbs)
    assert table.commands[-1].subject == "friend"


# Beside people


def test_it_neither_runs_off_nor_opens_a_door_without_the_others():
    table = PartyStage("F H" + " ." * 22 + "+m", people=["friend"], **SLAY).play(8)
    assert 1 < table["hero"].square[0] <= MOST_LEAD
    assert "open" not in table.verbs


def test_it_waits_at_the_exit_for_the_others():
    table = PartyStage("F . . . . . . H >", people=["friend"], **DONE).play(8)
    assert (table["hero"].square, table["hero"].status) == ((8, 0), "on_board")


@pytest.mark.parametrize(("lp", "left"), [(7, ["healing_draught"]), (2, [])])
def test_a_potion_is_kept_until_it_is_needed(lp, left):
    table = PartyStage("> H . . .+. m", sheets={"hero": carrying("healing_draught")}, **SLAY)
    table.rule("lp", "hero", lp)
    table.turn()
    assert table["hero"].items == left


# Fighting


def test_it_strikes_twice_at_the_weaker_of_two():
    table = PartyStage("m H m", sheets={"minion": {"lp": 9}})
    table.rule("lp", "m2", 5)
    table.mode = "real"
    for _blow in range(2):
        command = table.decide("hero")
        assert (command.verb, command.value) == ("attack", "m2")
        table.attack("hero", "m2", "skull kite", "kite kite")


def test_it_does_not_fight_from_the_doorway():
    picture = """
        # # #|. . .
        F H ./. m .
        # # #|. . .
    """
    table = PartyStage(picture)
    assert "attack" in table.turn()
    assert table["hero"].square in {(4, 0), (4, 2), (5, 1)}


def test_an_archer_shoots_from_where_it_stands():
    table = PartyStage("H . . . . m", sheets={"hero": carrying("short_bow"), "minion": {"lp": 9}})
    assert table.turn()[0] == "shoot"


def test_a_caster_moves_for_a_clear_line_but_not_into_melee():
    picture = """
        H . I . . . F m
        . . . . . . . .
        . . . . . . . .
    """
    table = PartyStage(picture, sheets=MAGE | {"minion": {"lp": 6}}, spells={"bolt": BOLT})
    assert table.turn() == ["move", "step", "cast:bolt"]
    assert table["hero"].square not in {(7, 1), (6, 0)}


def test_a_caster_never_pays_its_last_point():
    table = PartyStage("H . . m", sheets=MAGE, spells={"bolt": BOLT})
    table.rule("mp", "hero", 1)
    assert "cast:bolt" not in table.turn()


def test_a_blast_is_aimed_to_miss_a_friend():
    picture = """
        H . . . . .
        . . . F m .
    """
    spells = {"ball": spell(Blast(4), target="square", area=1, cost=1)}
    command = PartyStage(picture, sheets=MAGE, spells=spells).decide("hero")
    assert (command.verb, command.square) == ("cast:ball", (4, 0))


def test_a_spell_heals_the_friend_who_needs_it():
    spells = {"balm": spell(Heal(3), target="friend", cost=1)}
    table = PartyStage("F H T . >", sheets=MAGE, spells=spells)
    table.rule("lp", "friend", 7)
    table.rule("lp", "third", 2)
    table.act()
    assert (table["friend"].lp, table["third"].lp) == (7, 5)


def test_an_elemental_fights_and_is_released_afterwards():
    picture = """
        H . . . . . . m
        . . . . . . . .
        F T . . . . . .
    """
    table = PartyStage(
        picture,
        people=["friend", "third"],
        sheets=MAGE | {"minion": {"lp": 10, "defense": 0}},
        spells={"call": spell(Summon("ignis_elemental"), cost=2)},
    )
    table.play(15, until=lambda: "release:e-call" in table.verbs)
    assert table["m1"].status == "eliminated"
    assert "release:e-call" in table.verbs
    assert not any("breaks loose" in line for line in table.log())


def test_a_follower_fights_too():
    table = PartyStage(
        "H . . . m\n. . . . .", PRESETS["House rules"], sheets={"minion": {"lp": 30}}
    )
    table.rule("follower", "hero", next(iter(table.offer("follower", "hero").values)))
    table.play(2)
    attackers = {c.subject for c in table.commands if c.verb in ("attack", "shoot")}
    assert len(attackers) == 2


def test_a_follower_makes_way_at_a_door():
    table = PartyStage("> H .+m\n. . .|.", PRESETS["House rules"], sheets=FEEBLE, **SLAY)
    table.rule("follower", "hero", next(iter(table.offer("follower", "hero").values)))
    table.do("place", "f-hero-0", square=(2, 0), by=GAME_MASTER)
    assert table.play(8).escaped


def test_it_closes_an_exchange_that_its_player_left_open():
    table = PartyStage("H F >", sheets={"friend": carrying("healing_draught")})
    table.do("exchange", "hero", value="friend")
    table.act()
    assert (table.prompt, table["friend"].items) == (None, ["healing_draught"])


def test_it_pauses_before_the_blow_that_would_exhaust_it():
    table = PartyStage("H m", ("exhaustion",), sheets={"minion": {"lp": 99, "defense": 0}}).play(8)
    assert table.verbs.count("attack") >= 10
    assert not any("is exhausted" in line for line in table.log())


def test_it_rests_when_exhausted():
    table = PartyStage("H . . .+. m", ("exhaustion",), **SLAY)
    table.rule("exhaust", "hero")
    assert table.turn() == ["end_turn"]
    assert any("has rested" in line for line in table.log())


def test_it_plays_on_when_blinded_by_a_scroll():
    table = PartyStage(
        "H m >", ("incantamentum",), sheets={"hero": carrying("scroll_of_harsh_words")}
    )
    table.mode = "real"
    table.do("read:scroll_of_harsh_words", "hero", square=(1, 0))
    table.roll("fumble fumble")
    table.mode = "app"
    table.play(until=lambda: not table.prompt)
    assert window_of(table.match, "hero").view().dark
    assert "attack" in table.play(2).verbs


# Secrets


@every_preset
def test_what_is_hidden_makes_no_difference_until_it_is_found(switches):
    bare = "> H F . . . . . . . . . . . . . . . .+. . ."
    rich = {"traps": [{"kind": "pit", "at": (20, 0)}], "treasures": [{"at": (21, 0), "then": WIN}]}
    twins = PartyStage(bare, switches, **FIND), PartyStage(bare + "?m v", switches, **FIND, **rich)
    for twin in twins:
        twin.play(until=lambda twin=twin: twin.state.doors["18E0"] == "open")
    assert len(twins[0].commands) > 5
    assert twins[0].commands == twins[1].commands


def test_an_open_door_in_the_rim_of_the_map_keeps_nobody_at_the_start():
    rim = [{"edge": (0, -1, "S"), "state": "open"}, {"edge": (5, 0, "E")}]
    assert PartyStage("H F , , , ,+. m >", doors=rim, sheets=FEEBLE, **SLAY).play().escaped


@every_preset
def test_it_climbs_through_a_pit_that_has_a_trap_behind_it(switches):
    traps = [{"kind": "pit", "at": (2, 0)}, {"kind": "spear", "at": (3, 0)}]
    table = PartyStage("H , , , , >", switches, traps=traps, **DONE)
    table.rule("trap", "pit-2-0", "known")
    table.rule("trap", "spear-3-0", "known")
    assert table.play().escaped


def test_a_door_behind_fallen_rock_is_given_up():
    table = PartyStage("H . R+. .\n. . >|. .", legend={"R": "fallen_rock"})
    assert table.play(rounds=10).state.phase == "ended"


def test_whoever_is_through_a_pit_does_not_climb_back_to_the_others():
    traps = [{"kind": "pit", "at": (2, 0)}, {"kind": "spear", "at": (3, 0), "damage": 1}]
    table = PartyStage("F H , , , , , , >", traps=traps, **DONE)
    table.rule("trap", "pit-2-0", "known")
    table.rule("trap", "spear-3-0", "known")
    assert table.play(rounds=10).escaped
    assert [command.square for command in table.commands].count((2, 0)) == 2

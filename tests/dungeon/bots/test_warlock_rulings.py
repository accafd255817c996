"""What the automatic Warlock decides besides its monsters' moves."""

from tests.support.dungeon.stage import Stage
from tests.support.dungeon.warlock_stage import ARCHER, Lair
from tqt.dungeon.bots.warlock import answers
from tqt.dungeon.bots.warlock.board_model import BoardModel
from tqt.dungeon.bots.warlock.bot import Warlock
from tqt.dungeon.rules.heroic.cards.fate import ILL_FATED
from tqt.engine.bots import window_of
from tqt.engine.prompts import APP_ROLLS, Option, Prompt
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.engine.words import term


def test_it_leaves_the_start_and_the_players_turns_and_questions_alone():
    stage = Stage("H m", begin=False)
    assert Warlock(stage.match.game.primer).decide(window_of(stage.match, MASTER)) is None
    lair = Lair("H m")
    assert lair.decide() is None
    lair.attack("hero", "m1")
    assert (lair.prompt.seat, lair.decide()) == ("hero", None)
    lair.roll("skull skull")
    assert lair.decide().value == APP_ROLLS


def test_it_picks_a_fumble_that_hurts():
    lair = Lair("H . . m", sheets={"hero": {"items": ("crooked_bow",)}})
    lair.shoot("hero", "m1", "fumble skull", "fumble")
    assert lair.scenario.content.shot_fumbles[lair.decide().value].twist == "break"


def test_it_pushes_an_adventurer_into_a_hidden_trap():
    lair = Lair(". . .\n. H m\n. . .", traps=[{"kind": "pit", "at": (1, 2)}])
    lair.skip_to(MASTER)
    lair.attack("m1", "hero", "skull kite", "fumble kite", "3")
    lair.obey()
    assert (lair["hero"].square, lair["hero"].sunk) == ((1, 2), "pit")


def test_it_leads_the_lost_into_a_trap_or_else_to_the_monsters_and_lets_go():
    for traps, end in (([{"kind": "pit", "at": (0, 0)}], (0, 0)), ([], (4, 0))):
        lair = Lair(". . H . . m", traps=traps)
        lair.move("hero", "fumble 1", "3 3")
        while lair.obey():
            pass
        assert (lair["hero"].square, lair.state.move) == (end, None)


def test_it_stands_a_newly_found_archer_back_and_leaves_a_brute_as_drawn():
    for minion, end in ((ARCHER, (5, 0)), ({}, (1, 0))):
        lair = Lair("H+m . . . . .", minion=minion)
        lair.move("hero", "3 4")
        lair.open("hero", (0, 0), (1, 0))
        lair.obey()
        assert (lair["m1"].square, lair.decide()) == (end, None)


def test_an_unknown_question_gets_a_yes_or_else_its_first_option():
    lair = Lair("H m")

    def answer(*ids):
        prompt = Prompt("new", MASTER, term("?"), options=tuple(Option(i, term(i)) for i in ids))
        return answers.choose(BoardModel(lair.window, lair.primer), prompt)

    assert (answer("no", "yes"), answer("left", "right")) == ("yes", "left")


def test_it_keeps_the_malicious_turn_for_a_mob():
    plot = ("@ew", "malicious", None)
    for picture, plotted in (("H . m m", False), ("H . m m m", True)):
        lair = Lair(picture, switches=["malicious", "initiative"])
        lair.skip_to(MASTER)
        command = lair.decide()
        assert ((command.subject, command.verb, command.value) == plot) == plotted


def test_it_plays_its_ill_fated_cards():
    lair = Lair("H m", switches=["ill_fated"])
    ILL_FATED.add(lair.state, "evil_omen")
    assert lair.play()[0] == ("@ew", "fate:evil_omen", (0, 0))
    ILL_FATED.add(lair.state, "loaded_dice")
    lair.play()
    assert (lair["hero"].lp, ILL_FATED[lair.state]) == (7, ())


def test_it_ends_the_adventure_of_a_stranded_party_after_a_last_chance():
    lair = Lair("H . .", traps=[{"kind": "deep_pit", "at": (1, 0)}])
    warlock = Warlock(lair.primer)
    lair.move("hero", "3 4")
    lair.step("hero", (1, 0))
    assert lair.view(GAME_MASTER).stranded
    assert lair.obey(warlock) is None
    lair.end_turn()
    lair.obey(warlock)
    assert (lair.state.phase, lair.state.won) == ("ended", False)


def test_it_lets_those_who_cannot_reach_a_deep_pit_play_on():
    lair = Lair("H . .|F", traps=[{"kind": "deep_pit", "at": (1, 0)}])
    warlock = Warlock(lair.primer)
    lair.move("hero", "3 4")
    lair.step("hero", (1, 0))
    assert lair.view(GAME_MASTER).stranded
    while lair.state.round < 15:
        assert lair.obey(warlock) is None
        lair.end_turn()


def test_it_ends_an_adventure_in_which_nobody_can_ever_act():
    idle = {"abilities": {"idle": {"name": "Idle", "ap": -2}}}
    lair = Lair("H .", sheets={"hero": {"abilities": ("idle",)}}, content=idle)
    assert lair.state.turn == MASTER
    lair.obey()
    assert lair.state.phase == "ended"

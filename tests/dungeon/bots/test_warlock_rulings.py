"""What the automatic Warlock decides besides its monsters' moves."""

from tests.support.dungeon.stage import Stage
from tests.support.dungeon.warlock_stage import ARCHER, WarlockStage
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
    stage = WarlockStage("H m")
    assert stage.decide() is None
    stage.attack("hero", "m1")
    assert (stage.prompt.seat, stage.decide()) == ("hero", None)
    stage.roll("skull skull")
    assert stage.decide().value == APP_ROLLS


def test_it_picks_a_fumble_that_hurts():
    stage = WarlockStage("H . . m", sheets={"hero": {"items": ("crooked_bow",)}})
    stage.shoot("hero", "m1", "fumble skull", "fumble")
    assert stage.scenario.content.shot_fumbles[stage.decide().value].twist == "break"


def test_it_pushes_an_adventurer_into_a_hidden_trap():
    stage = WarlockStage(". . .\n. H m\n. . .", traps=[{"kind": "pit", "at": (1, 2)}])
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "skull kite", "fumble kite", "3")
    stage.obey()
    assert (stage["hero"].square, stage["hero"].sunk) == ((1, 2), "pit")


def test_it_leads_the_lost_into_a_trap_or_else_to_the_monsters_and_lets_go():
    for traps, end in (([{"kind": "pit", "at": (0, 0)}], (0, 0)), ([], (4, 0))):
        stage = WarlockStage(". . H . . m", traps=traps)
        stage.move("hero", "fumble 1", "3 3")
        while stage.obey():
            pass
        assert (stage["hero"].square, stage.state.move) == (end, None)


def test_it_stands_a_newly_found_archer_back_and_leaves_a_brute_as_drawn():
    for minion, end in ((ARCHER, (5, 0)), ({}, (1, 0))):
        stage = WarlockStage("H+m . . . . .", minion=minion)
        stage.move("hero", "3 4")
        stage.open("hero", (0, 0), (1, 0))
        stage.obey()
        assert (stage["m1"].square, stage.decide()) == (end, None)


def test_an_unknown_question_gets_a_yes_or_else_its_first_option():
    stage = WarlockStage("H m")

    def answer(*ids):
        prompt = Prompt("new", MASTER, term("?"), options=tuple(Option(i, term(i)) for i in ids))
        return answers.choose(BoardModel(stage.window, stage.primer), prompt)

    assert (answer("no", "yes"), answer("left", "right")) == ("yes", "left")


def test_it_keeps_the_malicious_turn_for_a_mob():
    plot = ("@ew", "malicious", None)
    for picture, plotted in (("H . m m", False), ("H . m m m", True)):
        stage = WarlockStage(picture, switches=["malicious", "initiative"])
        stage.skip_to(MASTER)
        command = stage.decide()
        assert ((command.subject, command.verb, command.value) == plot) == plotted


def test_it_plays_its_ill_fated_cards():
    stage = WarlockStage("H m", switches=["ill_fated"])
    ILL_FATED.add(stage.state, "evil_omen")
    assert stage.play()[0] == ("@ew", "fate:evil_omen", (0, 0))
    ILL_FATED.add(stage.state, "loaded_dice")
    stage.play()
    assert (stage["hero"].lp, ILL_FATED[stage.state]) == (7, ())


def test_it_ends_the_adventure_of_a_stranded_party_after_a_last_chance():
    stage = WarlockStage("H . .", traps=[{"kind": "deep_pit", "at": (1, 0)}])
    warlock = Warlock(stage.primer)
    stage.move("hero", "3 4")
    stage.step("hero", (1, 0))
    assert stage.view(GAME_MASTER).stranded
    assert stage.obey(warlock) is None
    stage.end_turn()
    stage.obey(warlock)
    assert (stage.state.phase, stage.state.won) == ("ended", False)


def test_it_lets_those_who_cannot_reach_a_deep_pit_play_on():
    stage = WarlockStage("H . .|F", traps=[{"kind": "deep_pit", "at": (1, 0)}])
    warlock = Warlock(stage.primer)
    stage.move("hero", "3 4")
    stage.step("hero", (1, 0))
    assert stage.view(GAME_MASTER).stranded
    while stage.state.round < 15:
        assert stage.obey(warlock) is None
        stage.end_turn()


def test_it_ends_an_adventure_in_which_nobody_can_ever_act():
    idle = {"abilities": {"idle": {"name": "Idle", "ap": -2}}}
    stage = WarlockStage("H .", sheets={"hero": {"abilities": ("idle",)}}, content=idle)
    assert stage.state.turn == MASTER
    stage.obey()
    assert stage.state.phase == "ended"

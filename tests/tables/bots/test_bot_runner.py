"""What the table does about a bot that misbehaves."""

from dataclasses import replace
from types import SimpleNamespace

import msgspec
import pytest

from adventures.library import quests
from tests.support.tables.bot_games import bot_adventure
from tqt.dungeon.content import bundled
from tqt.dungeon.game import Scenario
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.questcards.content import bundled as box
from tqt.questcards.game import Scenario as QuestScenario
from tqt.tables.bots.bot_runner import MOST_REPEATS, BotRunner
from tqt.tables.games import GAMES

TO_THE_MONSTERS = (("join", "dwarf"), ("begin", ""), ("end_turn", "dwarf"))


def table(decide, commands=TO_THE_MONSTERS):
    kind = replace(GAMES["tseuquest"], bot=lambda game, seat: SimpleNamespace(decide=decide))
    scenario = Scenario(msgspec.convert(bot_adventure(), Adventure), bundled())
    runner = BotRunner(kind, msgspec.msgpack.encode(scenario))
    match = Match.start(runner.game, bytes(32))
    for verb, subject in commands:
        match = match.submit(GAME_MASTER, Command(verb, subject)).match
    return runner, match


@pytest.mark.parametrize("command", [None, Command("fly")], ids=["idle", "refused"])
def test_a_bot_that_cannot_play_ends_its_turn_and_says_so(command, caplog):
    runner, match = table(lambda window: command)
    step = runner.move(match, [MASTER], "app").step
    assert (step.events[0].message.key, step.match.state.turn) == ("bot-fault", "dwarf")
    assert caplog.records


def test_a_bot_that_goes_round_in_circles_loses_its_turn():
    runner, match = table(lambda window: Command("stance", MASTER, value="ask"))
    for _command in range(MOST_REPEATS + 1):
        assert match.state.turn == MASTER
        match = runner.move(match, [MASTER], "app").step.match
    assert match.state.turn == "dwarf"


@pytest.mark.parametrize("commands", [0, 2], ids=["gathering", "prologue"])
def test_bots_wait_until_people_have_begun_and_read_the_introduction(commands):
    asked = []
    runner, match = table(asked.append, TO_THE_MONSTERS[:commands])
    assert runner.move(match, [MASTER, "dwarf"], "app") is None
    assert not asked


def test_the_app_pauses_after_a_silent_move_only_if_it_was_in_sight():
    script = [("place", "h2", (8, 1)), ("shift", "m1", (4, 0))]

    def decide(window):
        verb, figure, square = script.pop(0)
        return window.take_up(next(o for o in window.offers(figure) if o.verb == verb), square)

    runner, match = table(decide, (*TO_THE_MONSTERS[:2], ("proceed", "")))
    for seen in (False, True):
        move = runner.move(match, [MASTER], "app")
        assert not any(event.reaches(SPECTATOR) for event in move.step.events)
        assert move.noticed == seen
        match = move.step.match


def test_a_bot_that_fails_one_roll_again_and_again_is_not_going_round_in_circles():
    quest = next(each.adventure for each in quests.bundled() if each.id == "mansion")
    runner = BotRunner(GAMES["questcards"], msgspec.msgpack.encode(QuestScenario(quest, box())))
    match = Match.start(runner.game, (30).to_bytes(32))
    for verb, subject in (("join", "duelist"), ("begin", "")):
        match = match.submit(GAME_MASTER, Command(verb, subject)).match
    states = []
    while len(states) < 12 and (move := runner.move(match, ["duelist"], "app")):
        assert "bot-fault" not in [event.message.key for event in move.step.events]
        match = move.step.match
        states.append(match.state)
    assert max(map(states.count, states)) > MOST_REPEATS

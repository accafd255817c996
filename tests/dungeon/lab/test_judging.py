"""Games with an objective that only the EW can tick."""

import msgspec
import pytest
from django.core.management import call_command

from adventures import importers, library
from tests.support.adventures.lab import simulate
from tests.support.adventures.quests import CELLAR, WELL
from tests.support.dungeon.stage import draw
from tests.support.engine.experiments import DUEL, Sticks
from tqt.accounts.models import Account
from tqt.dungeon.bots import bot_for
from tqt.dungeon.lab.experiment import DungeonExperiment, dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.lab import games
from tqt.engine.lab.games import Judging
from tqt.engine.seats import MASTER

QUEST = {"id": "quest", "text": "Complete the quest."}
HARMLESS = {"minion": {"lp": 1, "attack": 0, "defense": 0}, "hero": {"lp": 30}}


def experiment(picture, bots=bot_for, sheets=HARMLESS, **fields):
    drawn, party = draw(picture, sheets=sheets, **{"objectives": [QUEST]} | fields)
    return DungeonExperiment(
        dungeon_experiment(drawn.adventure, drawn.content, "basic", party, Kit()).scenario, 40, bots
    )


def verdict(picture, **more):
    outcome = games.play(experiment(picture, **more), 1)
    return outcome.why or outcome.verdict


def leavers(primer, seat):
    return Sticks(seat, "end_turn") if seat == MASTER else Sticks(seat, "leave", "move", "end_turn")


def test_exploring_clearing_and_getting_out_is_a_win():
    assert verdict("> H .+. m+. .") == "won"
    assert experiment("> H .+. m").judging == Judging("exploring", 0)


@pytest.mark.parametrize("picture", ["H . m", "H .+. ."], ids=["a monster", "a room"])
def test_leaving_something_behind_is_a_loss(picture):
    assert verdict(picture, bots=leavers, exits=[[0, 0]]) == "lost"
    assert verdict("H . . .", bots=leavers, exits=[[0, 0]]) == "won"


def test_dying_on_the_way_out_is_a_loss():
    doom = [{"when": "step", "at": [1, 0], "after": "quest", "then": [{"do": "wound", "lp": 99}]}]
    assert verdict("> . H m", triggers=doom) == "lost"


def test_monsters_that_nobody_can_walk_to_are_counted_and_left_out():
    assert verdict("> H .|m m") == "won"
    assert experiment("> H .|m m").judging == Judging("exploring", 2)


def test_a_map_with_no_way_out_is_won_once_it_is_cleared():
    assert verdict("H .+. m") == "won"


def test_a_gate_that_waits_for_the_ruling_opens():
    gate = [2, 0, "E"]
    opening = {"when": "enter", "after": "quest", "then": [{"do": "open", "door": gate}]}
    doors = [{"edge": gate, "lever": [6, 0]}]
    more = {"doors": doors, "triggers": [opening], "legend": {"L": "lever"}}
    judged = experiment("H m .+. >|. L", **more)
    assert judged.judging == Judging("exploring", 0)
    assert games.play(judged, 1).verdict == "won"


def test_being_shut_in_by_rocks_is_a_loss_and_no_stall(monkeypatch):
    monkeypatch.setattr("tqt.dungeon.bots.party.memory.Memory.cleared", lambda *_any: None)
    rocks = [{"kind": "rock", "at": [2, 0], "also": [[1, 0]], "damage": 1}]
    assert verdict("> , , H", traps=rocks, sheets={"hero": {"lp": 30}}) == "lost"


def test_the_other_objectives_must_be_achieved_as_well():
    never = {"when": "round", "round": 999, "then": [{"do": "achieve", "objective": "wait"}]}
    objectives = [QUEST, {"id": "wait", "text": "Wait."}]
    assert verdict("> H m", objectives=objectives, triggers=[never]) == "lost"
    own = experiment("> H m", objectives=objectives[1:], triggers=[never])
    assert own.judging == Judging("objectives", 0)


@pytest.mark.django_db
@pytest.mark.parametrize("file", [CELLAR, WELL], ids=["HeroScribe", "One Page"])
def test_an_import_can_be_won_and_its_report_says_how(file, capsys):
    adventure = importers.read(file.read_bytes(), file.name).adventure
    id = library.add(Account.first(), msgspec.structs.replace(adventure, monsters=(), traps=())).id
    report = simulate(capsys, id, "--games", "1")
    assert (report["won"], report["judging"]["by"]) == (1, "objectives")


@pytest.mark.django_db
def test_the_terminal_says_how_it_judged(capsys):
    library.add(Account.first(), msgspec.convert(DUEL, Adventure))
    call_command("simulate", "duel", "--games", "1", "--jobs", "1")
    assert "Only the EW can tick an objective" in capsys.readouterr().out

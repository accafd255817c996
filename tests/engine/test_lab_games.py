import multiprocessing
import os
from dataclasses import replace

import msgspec
import pytest

from adventures import library
from adventures.lab import story
from tests.support.engine.experiments import DUEL, Cheats, Sticks, Toy
from tqt.dungeon import content
from tqt.dungeon.lab.experiment import dungeon_experiment
from tqt.dungeon.lab.kits import Kit
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.lab import games, workers
from tqt.engine.lab.games import Judging, Outcome, Wound
from tqt.engine.lab.report import Member, summarize, wilson
from tqt.engine.seats import MASTER


def duel(bot_for, source=DUEL, **changes):
    adventure = msgspec.convert(source, Adventure)
    experiment = dungeon_experiment(adventure, content.bundled(), "basic", ["barbarian"], Kit())
    return games.play(replace(experiment, bot_for=bot_for, **changes), 7)


def test_every_wound_is_counted_once_where_it_was_taken():
    def bots(primer, seat):
        return Sticks(seat, "attack", "end_turn") if seat == MASTER else Sticks(seat, "end_turn")

    outcomes = [duel(bots)]
    report = summarize({"barbarian": "Barbarian"}, outcomes, Judging())
    assert (report.lost, report.party) == (1, (Member("barbarian", "Barbarian", 1, 8),))
    assert sum(damage for _square, damage in report.heat) == 8
    assert outcomes[0].wounds[0].square == (1, 1)
    assert report.sources[0][0] == "Orc"


def test_a_trap_is_blamed_on_nobody():
    trap = {"kind": "magic", "at": [2, 1], "then": [{"do": "blast", "dice": 9}]}
    source = DUEL | {"map": ["A###", "AAAA"], "monsters": [], "traps": [trap]}
    outcome = duel(lambda primer, seat: Sticks(seat, "step", "move"), source)
    assert {(wound.source, wound.square) for wound in outcome.wounds} == {("", (2, 1))}


def test_a_game_that_does_not_end_is_stalled_and_not_lost(monkeypatch):
    def idlers(primer, seat):
        return Sticks(seat, "end_turn")

    assert duel(idlers, most_rounds=3) == Outcome(7, "stalled", 4, why="rounds")
    assert duel(lambda primer, seat: Sticks(seat)) == Outcome(7, "stalled", 1, why="stuck")
    monkeypatch.setattr(games, "MOST_COMMANDS", 4)
    assert duel(idlers) == Outcome(7, "stalled", 3, why="commands")


def test_a_refused_command_is_an_error_with_its_seed():
    outcome = duel(lambda primer, seat: Cheats())
    assert (outcome.seed, outcome.verdict) == (7, "error")
    assert "not-offered [round 1, barbarian: fly barbarian]" in outcome.why


@pytest.mark.parametrize(
    "won, of, interval",
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(won, of, interval):
    assert wilson(won, of) == interval


def test_only_finished_games_count_towards_the_rates():
    bite, pit = Wound("a", 2, "Rat", (1, 1)), Wound("b", 1, "", (2, 1))
    outcomes = [
        Outcome(1, "won", 10, (), (bite,)),
        Outcome(2, "lost", 20, ("a", "b"), (bite, pit)),
        Outcome(3, "stalled", 151, ("a",), (bite,), "rounds"),
        Outcome(4, "error", why="KeyError"),
    ]
    report = summarize({"a": "A", "b": "B"}, outcomes, Judging())
    assert (report.games, report.won, report.lost, report.stalled, report.errors) == (4, 1, 1, 1, 1)
    assert (report.win_rate, report.rounds, report.deaths, report.damage) == (0.5, 15, 1, 2.5)
    assert report.heat == (((1, 1), 4), ((2, 1), 1))
    assert [mishap.seed for mishap in report.mishaps] == [3, 4]
    assert summarize({"a": "A", "b": "B"}, reversed(outcomes), Judging()) == report
    assert summarize({"a": "A"}, outcomes[2:], Judging()).win_rate is None


def test_neighbouring_seeds_share_no_games_and_any_game_can_be_run_alone():
    first, second = games.seeds(1, 100), games.seeds(2, 100)
    assert len({*first, *second}) == 200
    assert games.seeds(first[40], 1) == [first[40]]


def test_workers_give_way_and_are_gone_when_a_run_is_closed_or_one_dies():
    progress = workers.in_workers([Toy("win"), Toy("hang")], [(0, 5), (1, 6)], 1)
    ((_place, outcome),) = next(filter(None, progress))
    assert outcome.rounds == min(19, os.nice(0) + workers.NICENESS)
    assert next(progress) == []
    progress.close()
    assert multiprocessing.active_children() == []
    with pytest.raises(workers.WorkerDied):
        list(workers.in_workers([Toy("die")], [(0, 1)], 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    "id, rules",
    [
        ("0-a", "basic"),
        ("0-c", "heroic"),
        ("0-b", "house"),
        ("3-b", "basic"),
        ("R-a", "house"),
        ("II-1-a", "heroic"),
    ],
)
def test_a_sample_of_the_story_is_played_without_an_error(id, rules):
    cards, adventure = content.bundled(), next(e for e in library.bundled() if e.id == id).adventure
    kit = story.kit(story.stage_of(id))
    outcome = games.play(dungeon_experiment(adventure, cards, rules, cards.usual_party, kit), 1)
    assert outcome.verdict in ("won", "lost"), outcome.why

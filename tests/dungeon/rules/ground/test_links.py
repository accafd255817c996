import pytest

from tests.support.dungeon.stage import Stage, draw
from tests.support.dungeon.warlock_stage import WarlockStage
from tqt.dungeon.checking import check, reachability
from tqt.engine.seats import GAME_MASTER, MASTER

LEVELS = [
    {"name": "Up", "at": [0, 0], "size": [2, 2]},
    {"name": "Down", "at": [2, 0], "size": [9, 2]},
]


def link(**fields):
    return [{"at": [1, 0], "to": [5, 0], **fields}]


def descend(picture, **fields):
    stage = Stage(picture, **{"links": link(), "levels": LEVELS} | fields)
    stage.move("hero", "3 3")
    stage.step("hero", (1, 0))
    stage.do("climb", "hero")
    return stage


def test_a_trap_door_has_no_way_back_and_shows_at_its_top_alone():
    stage = descend("H . # . . . .", links=link(kind="trap_door", one_way=True))
    assert stage["hero"].square == (5, 0)
    assert stage.offer("climb", "hero") is None
    assert min(stage.reach("hero")) == (3, 0)
    assert [each.at for each in stage.view().links] == [(1, 0)]


def test_a_monster_at_the_foot_does_not_bar_the_stairs():
    assert descend("H . # # # m .")["hero"].square == (6, 0)


def test_a_link_crosses_none_of_the_edges_that_are_drawn_between_its_ends():
    stage = descend(
        "H . # . ./. .",
        traps=[{"kind": "spear", "at": [3, 0], "side": "E"}],
        triggers=[{"when": "cross", "then": [{"do": "wound", "lp": 1}]}],
    )
    assert (stage["hero"].square, stage["hero"].lp, stage.prompt) == ((5, 0), 8, None)
    assert "Hero moves 1 square." in stage.log()[-3:]


def test_furniture_hides_and_bars_a_link():
    stage = Stage("H = # # # . .", links=link())
    assert (stage.view().links, len(stage.view(GAME_MASTER).links)) == ((), 2)


def test_a_large_monster_takes_the_stairs():
    stage = descend(
        "H . # # # . . m .\n. . # # # . . . .",
        switches=["large"],
        sheets={"minion": {"tags": ("large",)}},
    )
    stage.step("hero", (0, 1))
    stage.skip_to(MASTER)
    stage.step("m1", (5, 0))
    stage.do("climb", "m1")
    assert (1, 0) in stage.view().tokens[-1].squares


def test_a_dragged_miniature_goes_by_the_stairs():
    stage = Stage("H . # # # . .", links=link(), begin=False)
    stage.do("following", value="on")
    stage.do("begin")
    stage.do("drag", "hero", square=(6, 0))
    assert stage["hero"].square == (6, 0)


def test_nothing_on_another_level_is_near():
    wound = {"do": "for", "who": {"within": 9}, "then": [{"do": "wound", "lp": 1}]}
    rule = {"when": "turn_end", "provided": [{"if": "on_level", "level": "Down"}], "then": [wound]}
    stage = descend("H . # . . . .\nF . # . . . .", triggers=[rule])
    stage.end_turn()
    assert (stage["hero"].lp, stage["friend"].lp) == (7, 8)


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"links": link(to=[1, 0])}, "check.link-to-itself"),
        ({"links": link(to=[2, 0])}, "check.off-floor"),
        ({"links": [*link(), *link(to=[6, 0])]}, "check.link-shared"),
        ({"levels": LEVELS[:1]}, "check.outside-levels"),
        ({"levels": [LEVELS[0] | {"size": [4, 1]}, LEVELS[1]]}, "check.levels-overlap"),
        (
            {"levels": [LEVELS[0] | {"size": [4, 1]}, LEVELS[1] | {"at": [4, 0]}]},
            "check.levels-touch",
        ),
    ],
)
def test_faults(fields, key):
    scenario, _party = draw("H . # . . . . . . .", **fields)
    assert [fault.key for fault in check.faults(scenario.adventure, scenario.content)] == [key]


def test_the_checker_follows_links():
    scenario, _party = draw("H . # . . . >", links=link())
    assert not list(reachability.doubts(scenario.adventure, scenario.content))


def test_the_automatic_warlock_follows_by_the_stairs_and_strikes():
    stage = WarlockStage("H . # # # . m\n. . # # # . .", links=link(), levels=LEVELS)
    stage.do("reveal", square=(5, 0))
    assert stage.blows() == [("m1", "hero")]

import pytest

from tests.support.dungeon.book_stage import BookStage
from tests.support.dungeon.stage import Stage
from tqt.dungeon.content import bundled


@pytest.mark.parametrize(
    ("section", "table"),
    [
        ("6.14", "movement_fumbles"),
        ("8.12", "attack_fumbles"),
        ("8.14", "defense_fumbles"),
        ("9.12", "shot_fumbles"),
        ("9.14", "shot_defense_fumbles"),
    ],
)
def test_the_app_rolls_on_a_table_and_only_reads_out_the_row(section, table):
    stage = BookStage()
    before = stage.state
    stage.do("roll_fumble", "@hero", value=section)
    row = getattr(bundled(), table)[stage.events[-2].faces[0]]
    assert stage.log()[-1] == f"{row.name} {row.text}"
    assert (stage.state, stage.prompt) == (before, None)


def test_a_table_that_plays_on_the_screen_has_no_such_roll():
    assert Stage("H").offer("roll_fumble", "@hero") is None

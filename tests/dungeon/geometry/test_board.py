from msgspec.structs import replace

from tests.support.dungeon.stage import draw
from tqt.dungeon.content import bundled
from tqt.dungeon.geometry.board import shared_board


def test_games_of_one_adventure_share_the_indexes_of_separate_boards():
    first, second = (shared_board(draw("H . .")[0].adventure, bundled()) for _game in range(2))
    assert first is not second
    assert first.ways is second.ways


def test_an_edited_map_or_prop_card_gets_indexes_of_its_own():
    adventure, content = draw("H . .")[0].adventure, bundled()
    plain = shared_board(adventure, content)
    walled = shared_board(replace(adventure, walls=((0, 0, "E"),)), content)
    assert walled.walls - plain.walls == {(0, 0, "E")}
    props = content.props | {"table": replace(content.props["table"], passable=True)}
    assert shared_board(adventure, replace(content, props=props)).ways is not plain.ways

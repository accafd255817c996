"""An adventurer's sheet between adventures, worked out by the same rules as at the table."""

from tqt.dungeon.adventure import CORRIDOR, VERSION, Adventure
from tqt.dungeon.basic.gathering import enlist
from tqt.dungeon.basic.placing import new_figure
from tqt.dungeon.content import Content
from tqt.dungeon.game import BASIC_RULES
from tqt.dungeon.party import Recruit
from tqt.dungeon.scene import Scene, Setting
from tqt.dungeon.sheets import SheetView, sheet_view
from tqt.dungeon.state import State
from tqt.engine.hooks import Ruleset

_HEARTH = (0, 0)
_HOME = Adventure(
    format="tqt-adventure", version=VERSION, title="", map=(CORRIDOR,), starts=(_HEARTH,)
)
_RULES = Ruleset(BASIC_RULES)


def sheet_at_home(content: Content, recruit: Recruit) -> SheetView:
    scene = Scene(Setting(_HOME, content, _RULES), State(bytearray(1), {}, {}))
    figure = scene.state.figures[recruit.kind] = enlist(scene, recruit, _HEARTH)
    return sheet_view(scene, figure)


def follower_at_home(content: Content, kind: str) -> SheetView:
    scene = Scene(Setting(_HOME, content, _RULES), State(bytearray(1), {}, {}))
    figure = scene.state.figures[kind] = new_figure(scene, kind, kind, _HEARTH)
    return sheet_view(scene, figure)

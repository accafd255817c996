"""An adventurer's sheet between adventures, worked out by the same rules as at the table."""

from tqt.dungeon.basic_rules import BASIC_RULES
from tqt.dungeon.model.adventure import CORRIDOR, VERSION, Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.model.state import State
from tqt.dungeon.rules.basic.exploring.placing import new_figure
from tqt.dungeon.rules.basic.setup.gathering import enlist
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.dungeon.rules.switches import ALWAYS
from tqt.dungeon.views.sheets import SheetView, sheet_view
from tqt.engine.hooks import Ruleset

_HEARTH = (0, 0)
_HOME = Adventure(
    format="tqt-adventure", version=VERSION, title="", map=(CORRIDOR,), starts=(_HEARTH,)
)
_RULES = Ruleset([*BASIC_RULES, *ALWAYS])


def sheet_at_home(content: Content, recruit: Recruit) -> SheetView:
    scene = Scene(Setting(_HOME, content, _RULES), State(bytearray(1), {}, {}))
    figure = scene.state.figures[recruit.kind] = enlist(scene, recruit, _HEARTH)
    return sheet_view(scene, figure)


def follower_at_home(content: Content, kind: str) -> SheetView:
    scene = Scene(Setting(_HOME, content, _RULES), State(bytearray(1), {}, {}))
    figure = scene.state.figures[kind] = new_figure(scene, kind, kind, _HEARTH)
    return sheet_view(scene, figure)

"""The numbers that an adventure's special rules keep."""

from tqt.dungeon.model.marks import Bearer, Counters
from tqt.dungeon.model.named import Variable
from tqt.dungeon.model.predicates import bounded
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import TriggerKind
from tqt.dungeon.rules.hooks.effects import Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.firing import fire
from tqt.engine.words import gettext_noop as _

OFFSETS = Counters("variable")
"""How far each is from its start."""


class Changed(TriggerKind):
    label = _("A variable changes")
    sentence = _("“%(variable)s” changes")
    affected = _("It affects the figure that the change was made for, or else every adventurer.")
    group = _("Variables")
    needs = ("variable",)
    roles = ("target", "actor")


def declared(scene: Scene, name: str) -> Variable:
    """One that only a card names is kept for each figure."""
    found = (each for each in scene.adventure.variables if each.name == name)
    return next(found, None) or Variable(name, each=True)


def in_play(scene: Scene) -> list[Variable]:
    """The adventure's, and then those that only a card sets."""
    names = (*(each.name for each in scene.adventure.variables), *scene.setting.card_variables)
    return [declared(scene, name) for name in dict.fromkeys(names)]


def value(scene: Scene, name: str, figure: Figure | None = None) -> int:
    variable = declared(scene, name)
    holder = _holder(scene, variable, figure)
    return variable.start + (OFFSETS[holder, name] if holder else 0)


async def change(referee: Referee, name: str, new: int, figure: Figure | None = None) -> None:
    variable, new = declared(referee, name), bounded(new)
    holder = _holder(referee, variable, figure)
    if holder and new != value(referee, name, figure):
        OFFSETS[holder, name] = new - variable.start
        moment = Moment(actor=figure, amount=new)
        await fire(referee, Changed, lambda trigger: trigger.variable == name, figure, moment)


def _holder(scene: Scene, variable: Variable, figure: Figure | None) -> Bearer | None:
    return figure if variable.each else scene.state

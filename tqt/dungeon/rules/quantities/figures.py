"""Numbers that are read off figures, and off what is happening to them."""

from typing import Annotated, Literal

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import distance
from tqt.dungeon.model.predicates import (
    MOST,
    Quantity,
)
from tqt.dungeon.model.selectors import THE_FIGURE, Where, Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.moving.movement import max_move
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.predicates.events import ATTACKS, HARM, strike_of
from tqt.dungeon.rules.quantities.rolling import FACES, Face
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

_VALUES = {
    "lp": _("the LP"),
    "max_lp": _("the full LP"),
    "lost_lp": _("the lost LP"),
    "mp": _("the MP"),
    "max_mp": _("the full MP"),
    "gold": _("the gold"),
    "attack": _("the attack dice"),
    "defense": _("the defense dice"),
    "move": _("the longest move"),
    "ap": _("the action points"),
}
_ROLLS = {"attack": _("the attack"), "defense": _("the defense")}

Whose = Annotated[Who, about(_("Whose"), hint=_("Those of several are added up."), pure=True)]


class Value(Quantity, frozen=True):
    what: Annotated[
        Literal[
            "lp", "max_lp", "lost_lp", "mp", "max_mp", "gold", "attack", "defense", "move", "ap"
        ],
        about(_("What"), names=_VALUES),
    ] = "lp"
    who: Whose = THE_FIGURE

    label = _("A figure's LP, MP, gold or dice")
    sentence = _("%(what)s of %(who)s")
    order = 21

    def read(self, scene: Scene, on: EffectContext) -> int:
        return sum(self._of(scene, each) for each in selecting.figures(scene, self.who, on))

    def _of(self, scene: Scene, figure: Figure) -> int:
        sheet = scene.sheet(figure)
        match self.what:
            case "attack":
                return melee.attack_dice(scene, Pool(figure)).value
            case "defense":
                return melee.defense_dice(scene, Pool(figure)).value
            case "move":
                return max_move(scene, figure)
            case "lost_lp":
                return sheet.lp - figure.lp
            case "max_lp" | "max_mp":
                return getattr(sheet, self.what.removeprefix("max_")) or 0
        return getattr(figure, self.what) or 0


class Items(Quantity, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item", unset=_("Any item"))] = ""
    who: Whose = THE_FIGURE

    label = _("How many items somebody has")
    order = 22

    def read(self, scene: Scene, on: EffectContext) -> int:
        figures = selecting.figures(scene, self.who, on)
        return sum(self.item in ("", item) for figure in figures for item in figure.items)

    def wording(self, say: Say) -> Message:
        if self.item:
            return say(_("the copies of %(item)s held by %(who)s"))
        return say(_("the items held by %(who)s"))


class Distance(Quantity, frozen=True):
    """In squares across and down, through walls. With nobody or nowhere it is very large."""

    where: Annotated[Where, about(_("To"), pure=True)]
    who: Annotated[Who, about(_("From"), pure=True, says="any")] = THE_FIGURE

    label = _("How far somebody is from a place")
    sentence = _("the squares from %(who)s to %(where)s")
    order = 23

    def read(self, scene: Scene, on: EffectContext) -> int:
        place = selecting.squares(scene, self.where, on)
        figures = selecting.figures(scene, self.who, on)
        return min((distance(each.square, at) for each in figures for at in place), default=MOST)


class Amount(Quantity, frozen=True):
    label = _("The LP lost, the damage, or a variable's new value")
    sentence = _("the amount")
    moments = (*HARM, "attack_over", "changed", "casts", "move_rolled", "round", "round_end")
    order = 40

    def read(self, scene: Scene, on: EffectContext) -> int:
        """An earlier rule may have changed a loss that is still to come."""
        moment = on.happening
        return moment.event.lp if isinstance(moment.event, Hurt) else moment.amount


class Faces(Quantity, frozen=True):
    face: Annotated[Face, about(_("Count"), names=FACES)] = "skull"
    roll: Annotated[Literal["attack", "defense"], about(_("In"), names=_ROLLS)] = "attack"

    label = _("Faces in the attack or the defense")
    sentence = _("the %(face)s in %(roll)s")
    moments = (*ATTACKS[1:], *HARM)
    order = 41

    def read(self, scene: Scene, on: EffectContext) -> int:
        event, strike = on.happening.event, strike_of(on)
        if isinstance(event, Throw) and (event.purpose == "defense") == (self.roll == "defense"):
            return event.faces.count(self.face)
        faces = () if not strike else strike.attack if self.roll == "attack" else strike.defense
        return faces.count(self.face)

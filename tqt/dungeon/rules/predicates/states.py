"""What a figure is, how it is, and how it stands to others."""

from typing import Annotated, Literal

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import THE_FIGURE, Where, Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.lines_of_fire import sees
from tqt.dungeon.rules.predicates.figures import GROUP, Whom
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

Other = Annotated[Who, about(_("The other"), pure=True, says="any")]

_STATES = {
    "seen": _("is known to the party"),
    "hidden": _("is hidden from the party"),
    "wounded": _("is wounded"),
    "prone": _("is lying down"),
    "helpless": _("is helpless"),
    "in_pit": _("is in a pit"),
    "in_turn": _("has the turn"),
}


class Is(Predicate, frozen=True, kw_only=True):
    who: Whom = THE_FIGURE
    like: Annotated[Who, about(_("Is one of"), pure=True, says="any", initial={"side": "any"})]

    label = _("A figure is of a kind, a group or a side")
    group = GROUP
    sentence = _("%(who)s is %(like)s")
    order = 11

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        figures = selecting.figures(scene, self.who, on)
        return any(selecting.fits(scene, self.like, each, on) for each in figures)

    def denial(self, say: Say) -> Message:
        if self.who.pick == "all":
            return Predicate.denial(self, say)
        return say(_("%(who)s is not %(like)s"))


class Stands(Predicate, frozen=True):
    where: Annotated[Where, about(_("Where"), pure=True)]
    who: Whom = THE_FIGURE
    all: Annotated[bool, about(_("All of them must be there"))] = False

    label = _("Somebody is in a place")
    group = GROUP
    sentence = _("%(who)s is at %(where)s")
    order = 12

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        place = set(selecting.squares(scene, self.where, on))
        figures = selecting.figures(scene, self.who, on)
        there = [each for each in figures if not place.isdisjoint(scene.squares(each))]
        return bool(there) and (not self.all or len(there) == len(figures))

    def denial(self, say: Say) -> Message:
        if self.all or self.who.pick != "all" or self.who.name(say):
            return Predicate.denial(self, say)
        return say(_("no %(who)s is in %(where)s"), who=self.who.one(say.of(self.who)))

    def wording(self, say: Say) -> Message:
        return (
            say(_("%s, and so are all the others"), say(self.sentence))
            if self.all
            else say(self.sentence)
        )


class State(Predicate, frozen=True):
    state: Annotated[
        Literal["seen", "hidden", "wounded", "prone", "helpless", "in_pit", "in_turn"],
        about(_("How"), names=_STATES),
    ]
    who: Whom = THE_FIGURE

    label = _("Somebody is seen, hidden, wounded or down")
    group = GROUP
    sentence = "%(who)s %(state)s"
    order = 21

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(self._is_so(scene, each) for each in selecting.figures(scene, self.who, on))

    def _is_so(self, scene: Scene, figure: Figure) -> bool:
        match self.state:
            case "seen" | "hidden":
                return scene.is_seen(figure) == (self.state == "seen")
            case "wounded":
                return figure.lp < scene.sheet(figure).lp
            case "in_turn":
                return scene.state.turn == figure.seat
        return bool(getattr(figure, self.state))


class HasCondition(Predicate, frozen=True):
    condition: Annotated[str, about(_("Condition"), refers="condition")]
    who: Whom = THE_FIGURE

    label = _("Somebody is under a condition")
    group = GROUP
    sentence = _("%(who)s is under the condition %(condition)s")
    order = 22

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        figures = selecting.figures(scene, self.who, on)
        return any(each.condition == self.condition for f in figures for each in f.conditions)


class Wears(Predicate, frozen=True):
    """What is dropped, broken or not allowed to the figure does not count."""

    slot: Annotated[str, about(_("Kind of gear"), refers="slot", initial="helmet")]
    who: Whom = THE_FIGURE

    label = _("Somebody has a kind of gear on, such as a helmet")
    group = GROUP
    sentence = _("%(who)s is equipped with %(slot)s")
    order = 23

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        figures = selecting.figures(scene, self.who, on)
        return any(item.slot == self.slot for f in figures for item in scene.equipped(f).values())


class Adjacent(Predicate, frozen=True):
    other: Other
    who: Whom = THE_FIGURE

    label = _("Two figures are adjacent")
    group = GROUP
    sentence = _("%(who)s is adjacent to %(other)s")
    order = 24
    measures = True

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        others = selecting.figures(scene, self.other, on)
        figures = selecting.figures(scene, self.who, on)
        return any(self._relates(scene, a, b) for a in figures for b in others if a is not b)

    def _relates(self, scene: Scene, figure: Figure, other: Figure) -> bool:
        if not scene.measures(figure, other):
            return scene.gap(figure, other) == 1
        return not set(scene.around(figure)).isdisjoint(scene.squares(other))


class Sees(Adjacent, frozen=True):
    label = _("One figure can see another")
    sentence = _("%(who)s can see %(other)s")
    order = 25

    def _relates(self, scene: Scene, figure: Figure, other: Figure) -> bool:
        pairs = ((a, b) for a in scene.squares(figure) for b in scene.squares(other))
        return any(sees(scene, a, b, secrets=True) for a, b in pairs)

"""What has become of a door or a part of the map, and what round it is."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model import headings
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Edge, edge_id, sides
from tqt.dungeon.model.predicates import Predicate
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

GROUP = _("The map and the round")

_STATES = {
    "open": _("is open"),
    "shut": _("is shut"),
    "secret": _("is still secret"),
    "found": _("is known to the party"),
}


class DoorIs(Predicate, frozen=True):
    """A secret door is shut too."""

    door: Annotated[Edge, about(_("Which door"), refers="door")]
    state: Annotated[Literal["open", "shut", "secret", "found"], about(_("How"), names=_STATES)] = (
        "open"
    )

    label = _("A door is open, shut or found")
    group = headings.MAP
    sentence = _("%(door)s %(state)s")
    order = 209

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        # The EW may have removed it.
        state = scene.state.doors.get(edge_id(self.door), "open")
        if self.state == "found":
            return state != "secret" and any(map(scene.is_revealed, sides(self.door)))
        return state != "open" if self.state == "shut" else state == self.state


class Revealed(Predicate, frozen=True):
    where: Annotated[Where, about(_("Where"), pure=True)]

    label = _("A place has been revealed")
    group = GROUP
    sentence = _("some of %(where)s is revealed")
    order = 110

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        return any(map(scene.is_revealed, selecting.squares(scene, self.where, on)))


class Every(Predicate, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=99), about(_("Every so many rounds"), initial=2)]
    first: Annotated[
        Annotated[int, Meta(ge=1, le=999)] | None,
        about(_("Beginning with round"), unset=_("That same number")),
    ] = None

    label = _("It is every second, third or other round")
    group = GROUP
    order = 111

    def holds(self, scene: Scene, on: EffectContext) -> bool:
        since = scene.state.round - (self.first or self.rounds)
        return since >= 0 and since % self.rounds == 0

    def wording(self, say: Say) -> Message:
        rounds = ((self.first or self.rounds) + n * self.rounds for n in range(3))
        return say(_("it is round %s, %s, %s and so on"), *rounds)

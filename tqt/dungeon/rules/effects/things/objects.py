"""Making objects appear, change hands and vanish."""

from typing import Annotated

from tqt.dungeon.model.effects import IN_RULES, Effect, Impact
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.objects import MOST_OBJECTS
from tqt.dungeon.model.selectors import Where
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.quantities.objects import AnyObject
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.things import carrying, objects
from tqt.dungeon.rules.special.things.objects import CARRIED, LYING
from tqt.dungeon.rules.triggers.objects import GROUP, called
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

Which = Annotated[str, about(_("Object"), refers="object")]

GAINS = phrase("object.gains", _("%(who)s now carries: %(object)s."))
LOSES = phrase("object.loses", _("%(who)s no longer carries: %(object)s."))
APPEARS = phrase("object.appears", _("Something lies on the floor: %(object)s."))
VANISHES = phrase("object.vanishes", _("Gone from the floor: %(object)s."))
TOO_MANY = phrase("object.too-many", _("No more objects can appear: the limit is %(most)s."))


def _has_room(referee: Referee) -> bool:
    if not (room := objects.has_room(referee)):
        referee.log(TOO_MANY(most=MOST_OBJECTS), "17.3", "ruling", public=False)
    return room


def appear(referee: Referee, name: str, square: Square) -> None:
    if _has_room(referee):
        objects.lay(referee, name, square)
        referee.log(APPEARS(object=term(name)), "17.3", public=referee.is_revealed(square))


def vanish(referee: Referee, name: str, square: Square) -> None:
    objects.lift(referee, name, square)
    referee.log(VANISHES(object=term(name)), "17.3", public=referee.is_revealed(square))


def take(referee: Referee, name: str, figure: Figure) -> None:
    CARRIED.discard(figure, name)
    referee.tell(figure, LOSES(who=referee.name(figure), object=term(name)), "17.3")


class GiveObject(Effect, frozen=True):
    """A heavy one is laid at the feet of whoever has one already."""

    object: Which

    label = _("Give an object")
    group = GROUP
    sentence = _("%(figure)s is given “%(object)s”.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, name = on.figure, self.object
        if figure.helpless or not objects.can_take(referee, figure, name):
            appear(referee, name, figure.square)
        elif _has_room(referee):
            line = GAINS(who=referee.name(figure), object=term(name))
            await carrying.receive(referee, figure, name, line)

    def impact(self) -> Impact:
        return Impact(object=self.object)


class TakeObject(Effect, frozen=True):
    """One that the figure carries is used up."""

    object: Which

    label = _("Take an object away")
    group = GROUP
    sentence = _("%(figure)s loses one “%(object)s”.")
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        if self.object in CARRIED[on.figure]:
            take(referee, self.object, on.figure)


class DropObject(Effect, frozen=True):
    object: AnyObject = ""

    label = _("Drop objects")
    group = GROUP
    places = IN_RULES
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        await carrying.drop(referee, on.figure, self.object)

    def wording(self, say: Say) -> Message:
        return say(_("%(figure)s drops %(what)s."), what=called(say, self.object))


class PutObject(Effect, frozen=True):
    """One appears on each of the squares."""

    object: Which
    where: Annotated[Where, about(_("Where"))] = Where()

    label = _("Put an object on the floor")
    group = GROUP
    sentence = _("“%(object)s” appears at %(where)s.")
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for square in await selecting.pick_squares(referee, self.where, on):
            appear(referee, self.object, square)
            if not objects.has_room(referee):
                return

    def impact(self) -> Impact:
        return Impact(object=self.object)


class DestroyObject(Effect, frozen=True):
    """All of them, be they lying or carried. The delivered stay delivered."""

    object: AnyObject = ""
    where: Annotated[Where | None, about(_("Only those at"))] = None

    label = _("Destroy objects")
    group = GROUP
    places = IN_RULES
    needs_target = False
    by_hand = False
    bloodless = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        squares = await selecting.pick_squares(referee, self.where, on) if self.where else None

        def is_doomed(name: str, square: Square) -> bool:
            return self.object in ("", name) and (squares is None or square in squares)

        for each in LYING[referee.state]:
            if is_doomed(each.name, each.square):
                vanish(referee, each.name, each.square)
        for figure in list(objects.bearers(referee)):
            for name in CARRIED[figure]:
                if is_doomed(name, figure.square):
                    take(referee, name, figure)

    def wording(self, say: Say) -> Message:
        text = _("Destroy %(what)s at %(where)s.") if self.where else _("Destroy %(what)s.")
        return say(text, what=called(say, self.object))

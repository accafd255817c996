"""How a special rule names figures and squares. `rules/special/selecting.py` finds them."""

from typing import Annotated, Literal

from msgspec import Meta

from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.predicates import Number, Predicates
from tqt.dungeon.model.terms import Say, Term
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

Role = Literal["target", "actor", "victim", "bearer"]
Pick = Literal["all", "nearest", "random", "chosen", "warlocks"]
Side = Literal[
    "any", "adventurers", "party", "monsters", "friends", "enemies", "allies", "neutrals"
]
Standing = Literal["in_play", "eliminated", "left", "any"]
Radius = Annotated[int, Meta(ge=0, le=200)]

_ROLES = {
    "target": _("the figure"),
    "actor": _("the one who did it"),
    "victim": _("the one it was done to"),
    "bearer": _("the card's bearer"),
}
_PICKS = {
    "all": _("All of them"),
    "nearest": _("The nearest"),
    "random": _("One at random"),
    "chosen": _("One that is chosen"),
    "warlocks": _("One that the Warlock chooses"),
}
_PICKS_OF_FIGURES = {
    "target": _("The figure that it affects"),
    "actor": _("The one who did it"),
    "victim": _("The one it was done to"),
    "bearer": _("The card's bearer"),
    **_PICKS,
}
_PICKED = {
    "nearest": _("the nearest %s"),
    "random": _("one random %s"),
    "chosen": _("one chosen %s"),
    "warlocks": _("the Warlock's choice of %s"),
}
_ASKING = ("random", "chosen", "warlocks")
_LANDMARKS = {"start": _("The starting squares"), "exit": _("The exits")}
_AT_LANDMARK = {"start": _("the starting squares"), "exit": _("the exits")}
_SIDES = {
    "any": _("Anybody"),
    "adventurers": _("Adventurers"),
    "party": _("The party and its allies"),
    "monsters": _("Monsters"),
    "friends": _("The figure's friends"),
    "enemies": _("The figure's enemies"),
    "allies": _("The party's allies"),
    "neutrals": _("Neutral figures"),
}
_ONE_OF_SIDE = {
    "any": _("figure"),
    "adventurers": _("adventurer"),
    "party": _("figure on the party's side"),
    "monsters": _("monster"),
    "friends": _("friend of %(figure)s"),
    "enemies": _("enemy of %(figure)s"),
    "allies": _("ally"),
    "neutrals": _("neutral figure"),
}
THAT_FIGURE = _("that figure")
_THAT = {"adventurers": _("that adventurer"), "monsters": _("that monster")}
_STANDINGS = {
    "in_play": _("In play"),
    "eliminated": _("Eliminated"),
    "left": _("Gone by an exit"),
    "any": _("In play or not"),
}
_WITH_STANDING = {
    "eliminated": _("%s that is eliminated"),
    "left": _("%s that has left by an exit"),
    "any": _("%s, in play or not"),
}


class Who(Term, frozen=True):
    """Figures that fit every field. Only `all` takes in monsters that are still hidden."""

    pick: Annotated[Literal[Pick, Role], about(_("Which"), names=_PICKS_OF_FIGURES)] = "all"
    side: Annotated[Side, about(_("Among"), names=_SIDES)] = "any"
    kind: Annotated[str, about(_("Of the kind"), refers="figure", unset=_("Any kind"))] = ""
    tag: Annotated[str, about(_("Of the group"), refers="group", unset=_("Any group"))] = ""
    area: Annotated[str, about(_("In the area"), refers="area", unset=_("Anywhere"))] = ""
    within: Annotated[Radius | None, about(_("Within so many squares of the figure"))] = None
    others: Annotated[bool, about(_("Leave out the figure itself"))] = False
    standing: Annotated[Standing, about(_("That are"), names=_STANDINGS)] = "in_play"
    provided: Annotated[Predicates, about(_("Only those for which"), pure=True)] = ()
    """Each is asked with the figure as its target."""
    terrain: Annotated[str, about(_("In the terrain"), refers="terrain", unset=_("Anywhere"))] = ""
    counts_as: Annotated[
        str, about(_("That counts as"), refers="figure_tag", unset=_("Anything"))
    ] = ""

    label = _("Who")

    @property
    def asks(self) -> bool:
        return self.pick in _ASKING

    def wording(self, say: Say) -> Message:
        if self.pick not in _ROLES:
            return self.name(say) or say(_PICKED.get(self.pick) or _("each %s"), self.one(say))
        role = say.role(self.pick) or say(_ROLES[self.pick])
        return role if self == Who(self.pick) else say(_("%s (if it is: %s)"), role, self.one(say))

    def turns_to(self, field: str, say: Say) -> Message:
        return self.again(say)

    def name(self, say: Say) -> Message | None:
        """That of the one monster that it stands for, if it asks nothing more of it."""
        return say.monster(self.tag) if self.tag and self == Who(tag=self.tag) else None

    def again(self, say: Say) -> Message:
        """What one of them is called once it has been mentioned."""
        if self.pick in _ROLES:
            return say.role(self.pick) or say(_ROLES[self.pick])
        named = say.monster(self.tag) if self.tag else None
        return named or say(_THAT.get(self.side, THAT_FIGURE))

    def one(self, say: Say) -> Message:
        """What one of them is called, with no article."""
        said = say("%(kind)s" if self.kind else _ONE_OF_SIDE[self.side])
        if self.kind and self.side != "any":
            said = say("%s (%s)", said, say(_ONE_OF_SIDE[self.side]))
        if only := self.tag and say.monster(self.tag):
            said = say(_("%s (only %s)"), said, only)
        for is_set, text in (
            (self.tag and not only, _("%(who)s of the group “%(group)s”")),
            (self.counts_as, _("%(who)s that counts as “%(counts_as)s”")),
            (self.area, _("%(who)s in “%(area)s”")),
            (self.terrain, _("%(who)s standing in “%(terrain)s”")),
            (self.within is not None, _("%(who)s within %(within)s squares")),
            (self.others, _("%(who)s besides %(figure)s")),
            (self.provided, _("%(who)s (provided that %(provided)s)")),
        ):
            said = say(text, who=said, group=self.tag) if is_set else said
        return said if self.standing == "in_play" else say(_WITH_STANDING[self.standing], said)


class Where(Term, frozen=True):
    """The squares that its fields name together. With none, the square of the figure."""

    at: Annotated[Square | None, about(_("A square"), refers="square", unset=_("None"))] = None
    area: Annotated[str, about(_("An area"), refers="area", unset=_("None"))] = ""
    of: Annotated[Who | None, about(_("Where somebody stands"), pure=True)] = None
    room: Annotated[bool, about(_("With the whole room"))] = False
    radius: Annotated[Radius, about(_("And so many squares round"))] = 0
    pick: Annotated[Pick, about(_("Which squares"), names=_PICKS)] = "all"
    nth: Annotated[
        Number | None, about(_("Only this square of the path, counting from 1"), pure=True)
    ] = None
    landmark: Annotated[
        Literal["start", "exit"] | None, about(_("A landmark"), names=_LANDMARKS, unset=_("None"))
    ] = None

    label = _("Where")

    @property
    def asks(self) -> bool:
        return self.pick in _ASKING

    @property
    def is_here(self) -> bool:
        """It names no place, and so stands for the square of the figure."""
        return not (self.at or self.area or self.of or self.landmark)

    def wording(self, say: Say) -> Message:
        if self.at and self == Where(self.at, room=True):
            return say.room(self.at)
        if self.of and self == Where(of=self.of, room=True):
            return say(_("the room that %(of)s is in"))
        places = (
            (self.at, "%(at)s"),
            (self.area, _("“%(area)s”")),
            (self.landmark, _AT_LANDMARK.get(self.landmark or "", "")),
            (self.of, _("where %(of)s is")),
        )
        said, *more = [say(text) for is_set, text in places if is_set] or [
            say(_("where it happens"))
        ]
        for each in more:
            said = say(_("%s and %s"), said, each)
        if self.nth is not None:
            said = say(_("square number %(nth)s of %(where)s"), where=said)
        if self.room:
            said = say(_("the room at %s"), said)
        if self.radius == 1:
            said = say(_("%s and the squares round it"), said)
        elif self.radius:
            said = say(_("%(where)s and %(radius)s squares round it"), where=said)
        if self.pick == "all":
            return said
        return say(_PICKED[self.pick], say(_("square of %s"), said))


THE_FIGURE = Who("target")

"""Standing rules, and the traits that special rules give to figures (17.3)."""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from tqt.dungeon.model.cards import Trait
from tqt.dungeon.model.fields import about, described
from tqt.dungeon.model.figures import qualities
from tqt.dungeon.model.named import Named
from tqt.dungeon.model.predicates import Number, Predicates
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.terms import Say, Term
from tqt.engine.words import Message
from tqt.engine.words import gettext_noop as _

NUMBERS = ("attack", "defense", "shot", "shot_defense", "move", "ap", "search")
MOST_ADDED = 12
"""No number of a trait counts for more than this, or for less than its negative."""
SECRET_NAME = _("special rule")

_SAID = {
    "attack": _("attack dice %(attack)s"),
    "defense": _("defense dice %(defense)s"),
    "shot": _("shot dice %(shot)s"),
    "shot_defense": _("dice against shots %(shot_defense)s"),
    "move": _("squares of movement %(move)s"),
    "ap": _("action points %(ap)s"),
    "search": _("search radius %(search)s"),
    "move_dice": _("movement dice: %(move_dice)s"),
    "blows": _("extra blows in each attack: %(blows)s"),
    "abilities": _("abilities: %(abilities)s"),
    "immune": _("immune to: %(immune)s"),
    "bans": _("barred from: %(bans)s"),
    "dormant": _("cannot act, and is nobody's enemy"),
    "untouchable": _("cannot be attacked"),
    "invulnerable": _("cannot be harmed"),
    "harmed_by": _("harmed only by: %(harmed_by)s"),
    "harmed_by_tags": _("harmed only by what counts as: %(harmed_by_tags)s"),
    "passes": _("moves through: %(passes)s"),
    "shuns": _("will not pass through or stop beside: %(shuns)s"),
    "firm": _("keeps its senses and its dice at 0 MP"),
    "kept_in": _("once in “%(kept_in)s”, cannot leave it"),
    "kept_out": _("cannot enter “%(kept_out)s”"),
    "turncoat": _("its own side may attack it"),
    "controlled": _("is played by the Warlock, and may attack the party and be attacked by it"),
    "open_hand": _("its hand is shown to the Warlock"),
}

Shown = Annotated[bool, about(_("Players see it on the figure's sheet"))]


class RuleTrait(Trait, frozen=True, kw_only=True):
    """What a special rule has given a figure. Its `name` is fit for the players to read."""

    title: str
    """The author's name for it."""
    shown: bool = False
    abilities: tuple[str, ...] = ()
    kept_in: str = ""
    kept_out: str = ""
    turncoat: bool = False
    controlled: bool = False
    open_hand: bool = False
    turns: int = 0
    """How many of the bearer's turns end before it does, or 0 for no end."""


class Qualities(Term, frozen=True):
    """What a rule gives. The numbers are added, and may be less than 0."""

    attack: Annotated[Number, about(_("Extra attack dice"), pure=True)] = 0
    defense: Annotated[Number, about(_("Extra defense dice"), pure=True)] = 0
    shot: Annotated[Number, about(_("Extra shot dice"), pure=True)] = 0
    shot_defense: Annotated[Number, about(_("Extra dice against shots"), pure=True)] = 0
    move: Annotated[Number, about(_("Extra squares"), pure=True)] = 0
    ap: Annotated[Number, about(_("Extra action points"), pure=True)] = 0
    search: Annotated[Number, about(_("Extra search radius"), pure=True)] = 0
    move_dice: Annotated[qualities.MoveDice, Meta(ge=0, le=4)] = 0
    blows: Annotated[qualities.Blows, Meta(ge=0, le=5)] = 0
    abilities: Annotated[tuple[str, ...], about(_("Abilities"), refers="ability")] = ()
    immune: qualities.Immune = ()
    bans: qualities.Bans = ()
    dormant: qualities.Dormant = False
    untouchable: qualities.Untouchable = False
    invulnerable: qualities.Invulnerable = False
    harmed_by: qualities.HarmedBy = ()
    harmed_by_tags: qualities.HarmedByTags = ()
    passes: qualities.Passes = ()
    shuns: qualities.Shuns = ()
    firm: qualities.Firm = False
    kept_in: Annotated[
        str, about(_("Once in this area, cannot leave it"), refers="area", unset=_("None"))
    ] = ""
    kept_out: Annotated[str, about(_("Cannot enter this area"), refers="area", unset=_("None"))] = (
        ""
    )
    turncoat: Annotated[bool, about(_("Its own side may attack it"))] = False
    controlled: Annotated[
        bool,
        about(
            _("The Warlock plays this adventurer"),
            hint=_("Everybody is told. To hand over any other figure, change its side."),
        ),
    ] = False
    open_hand: Annotated[
        bool,
        about(
            _("The Warlock sees this adventurer's hand"),
            hint=_("Everybody is told. Without it, the Warlock cannot cast their spells."),
        ),
    ] = False

    label = _("Traits")

    @classmethod
    def of(cls, trait: RuleTrait) -> "Qualities":
        return cls(**{name: getattr(trait, name) for name in described(cls)})

    def as_trait(self, title: str, *, shown: bool, **more: Any) -> RuleTrait:
        """`more` holds the value of each number that has to be worked out."""
        name = title if shown else SECRET_NAME
        return RuleTrait(name, title=title, shown=shown, **asdict(self) | more)

    def wording(self, say: Say) -> Message:
        parts = []
        for name, text in _SAID.items():
            if value := getattr(self, name):
                is_added = name in NUMBERS and isinstance(value, int)
                added = f"{value:+}" if is_added else say(f"+%({name})s") if name in NUMBERS else ""
                parts.append(say(text, **{name: added} if added else {}))
        said = parts[0] if parts else say(_("nothing"))
        for each in parts[1:]:
            said = say("%s; %s", said, each)
        return said


class Standing(Named, frozen=True):
    """While its conditions hold, these figures have these traits."""

    who: Annotated[Who, about(_("Who"), pure=True)]
    have: Annotated[Qualities, about(_("Has"))]
    provided: Annotated[Predicates, about(_("While"), pure=True)] = ()
    """Each is asked with the figure as its target, and without regard to any standing rule."""
    shown: Shown = False

    def turns_to(self, field: str, say: Say) -> Message | None:
        return None if field == "who" else self.who.again(say.of(self.who))

    def wording(self, say: Say) -> Message:
        if self.provided:
            return say(_("For %(who)s, while %(provided)s: %(have)s."))
        return say(_("For %(who)s, throughout the adventure: %(have)s."))

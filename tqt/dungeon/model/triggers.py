"""A special rule, and the bases of its kinds and of the conditions that make it wait.

The kinds and conditions themselves are in `rules/triggers/`. docs/recipes.md shows how to add one.
"""

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, ForwardRef, Literal, Protocol

from msgspec import Meta, Struct

from tqt.dungeon.model.effects import Effects
from tqt.dungeon.model.fields import about
from tqt.dungeon.model.grid import Edge, Square
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import Predicates
from tqt.dungeon.model.registry import LAST, Registry
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.terms import Say, tag_for
from tqt.engine.words import Message, capitalized
from tqt.engine.words import gettext_noop as _

if TYPE_CHECKING:
    from tqt.dungeon.model.adventure import Adventure

MAX_ROUND = 999

SearchKind = Literal["traps", "treasure", "doors"]
SEARCH_NAMES = {"traps": _("traps"), "treasure": _("treasure"), "doors": _("secret doors")}
A_FIGURE, AN_ADVENTURER = _("a figure"), _("an adventurer")
EACH_ADVENTURER = _("each adventurer")


class Explorer(Protocol):
    """What a party that tries everything has done so far, in the check of an adventure."""

    adventure: "Adventure"
    reached: set[Square]
    unachieved: set[str]

    def enters(self, square: Square) -> bool:
        """Whether it gets into the room of that square."""

    def sees(self, square: Square) -> bool:
        """Whether the room of that square is entered, or else revealed by an effect."""

    def touches(self, square: Square) -> bool: ...

    def opens(self, door: Edge) -> bool: ...


class FixedMap(Protocol):
    """What no play can change about an adventure's map."""

    @property
    def impassable(self) -> Container[Square]: ...

    @property
    def ever_open(self) -> Container[Edge]: ...


class TriggerKind:
    """Each subclass is a kind of trigger. A file's `when` is as `tag_for` says.

    Its module also handles the hook that sets it off, and there calls `fire`.
    """

    when: ClassVar[str]
    label: ClassVar[str]
    """Its name in menus."""
    sentence: ClassVar[str]
    """What a printed adventure calls the event. `%(at)s` stands for the trigger's field `at`,
    and `%(place)s` for `at` or `area`."""
    anywhere: ClassVar[str] = ""
    """The same, for a trigger that leaves `at`, `area` and `door` empty."""
    anybody: ClassVar[str] = A_FIGURE
    """What stands for `%(actor)s` in a trigger that names none."""
    affected: ClassVar[str]
    """A sentence that says who the target of its effects is."""
    figure: ClassVar[str] = ""
    """What those effects call it, unless the sentence names one figure alone. With no such word
    they say "the figure", and `affected` follows them."""
    pair: ClassVar[tuple[str, str]] = "", ""
    """What they call its actor and its victim, where "the one who did it" can be bettered."""
    subject: ClassVar[Literal["actor", "victim"]] = "actor"
    """The role of that target, which a card's rule gives to its bearer."""
    on_cards: ClassVar[bool] = True
    """A card's rule may wait for it, unless it `needs` something of an adventure."""
    group: ClassVar[str] = ""
    """The heading that menus list it under."""
    order: ClassVar[int] = LAST
    """Its place in the menu."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The fields of `Trigger` that must be filled in."""
    takes: ClassVar[tuple[str, ...]] = ()
    """Those that may be."""
    whole_room: ClassVar[bool] = False
    """`at` stands for its whole room."""
    in_corridors: ClassVar[bool] = True
    """The editor suggests it for a square of corridor, and not only for one of a room."""
    pure: ClassVar[bool] = False
    """Its conditions are tested so often that they may hold no roll or choice."""
    prop: ClassVar[str] = ""
    """The kind of prop that must stand on `at`."""

    def __init_subclass__(cls) -> None:
        cls.when = tag_for(cls.__name__)
        TRIGGER_KINDS.add(cls.when, cls())

    def wording(self, trigger: "Trigger", say: Say) -> Message:
        text, reads = self.sentence_for(trigger), (*self.needs, *self.takes)
        parts = {} if trigger.actor else {"actor": say(self.anybody)}
        parts |= {} if trigger.victim else {"victim": say(A_FIGURE)}
        places = []
        if trigger.at and "at" in reads:
            places.append(say.room(trigger.at) if self.whole_room else say("%(at)s"))
        if trigger.area:
            places.append(say(_("“%(area)s”")))
        if places:
            parts["place"] = say(_("%s or %s"), *places) if places[1:] else places[0]
        if not places and "%(place)s" in text:
            parts["place"] = say("%(at)s")
        said = say(text, **parts)
        for name, is_set, clause in (
            ("item", trigger.item, _("%(event)s: %(item)s")),
            ("actor", trigger.actor, _("%(event)s, done by %(actor)s")),
            ("victim", trigger.victim, _("%(event)s, done to %(victim)s")),
            ("place", places and "%(at)s" not in text, _("%(event)s, in %(place)s")),
        ):
            if is_set and f"%({name})s" not in text:
                said = say(clause, event=said, **parts)
        return capitalized(said)

    def sentence_for(self, trigger: "Trigger") -> str:
        is_placed = trigger.at or trigger.area or trigger.door
        return self.anywhere if self.anywhere and not is_placed else self.sentence

    @property
    def roles(self) -> tuple[str, ...]:
        """The figures that its terms can name. A moment with none affects every adventurer."""
        named = [each for each in ("actor", "victim") if each in (*self.needs, *self.takes)]
        return ("target", *named) if named else ()

    def can_fire(self, trigger: "Trigger", party: Explorer) -> bool:
        """Whether that party can set it off. A draft's trigger may lack a field that it needs."""
        return True

    def remarks(self, trigger: "Trigger", where: str, fixed: FixedMap) -> Iterable[Message]:
        """Why it will not do what it says. `where` is its place in the file."""
        return ()


class TriggerCondition:
    """Each subclass makes a trigger wait, if the trigger fills in the field of the same name."""

    sentence: ClassVar[str]
    """What a printed adventure says. `%(event)s` stands for the kind's own sentence."""

    def __init_subclass__(cls) -> None:
        TRIGGER_CONDITIONS.add(cls.__name__.lower(), cls())

    def holds(self, trigger: "Trigger", scene: Any) -> bool:
        """It takes a `Scene`, which is above the model."""
        raise NotImplementedError

    def can_hold(self, trigger: "Trigger", party: Explorer) -> bool:
        return True


TRIGGER_KINDS = Registry[TriggerKind]("trigger")
TRIGGER_CONDITIONS = Registry[TriggerCondition]("trigger condition")


def trigger_kinds() -> list[TriggerKind]:
    """In the order of the menu."""
    return sorted(TRIGGER_KINDS.all().values(), key=lambda kind: (kind.order, kind.when))


def kinds_with_field() -> dict[str, list[str]]:
    """The fields of `Trigger` that only some kinds read, and the `when` of those kinds."""
    found: dict[str, list[str]] = {}
    for kind in trigger_kinds():
        for name in (*kind.needs, *kind.takes):
            found.setdefault(name, []).append(kind.when)
    return found


def _any_when() -> object:
    return Literal[tuple(kind.when for kind in trigger_kinds())]


if TYPE_CHECKING:
    When = str
else:
    # msgspec evaluates it when it first decodes a trigger.
    When = ForwardRef("_any_when()", module=__name__)


class Trigger(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A special rule: when this happens, and if these things are so, these effects follow.

    Its kind says which of the fields from `at` to `victim` it reads.
    """

    when: Annotated[When, about(_("When"), refers="trigger")]
    then: Annotated[Effects, about(_("Then"), place="adventure")]
    at: Annotated[Square | None, about(_("Where"), refers="square", unset=_("Anywhere"))] = None
    area: Annotated[str, about(_("In the area"), refers="area", unset=_("Anywhere"))] = ""
    door: Annotated[Edge | None, about(_("Which door"), refers="door", unset=_("Any door"))] = None
    tag: Annotated[str, about(_("Which group"), refers="group")] = ""
    round: Annotated[int, about(_("Which round"), limits=(1, MAX_ROUND), unset=_("Any round"))] = 0
    objective: Annotated[str, about(_("Objective"), refers="objective")] = ""
    variable: Annotated[str, about(_("Which variable"), refers="variable")] = ""
    label: Annotated[str, Meta(max_length=MAX_NAME), about(_("Words on the button"))] = ""
    object: Annotated[str, about(_("Which object"), refers="object", unset=_("Any object"))] = ""
    place: Annotated[Where | None, about(_("At"), pure=True)] = None
    item: Annotated[str, about(_("Which item"), refers="item", unset=_("Any item"))] = ""
    search: Annotated[
        SearchKind | None, about(_("Searching for"), unset=_("Anything"), names=SEARCH_NAMES)
    ] = None
    on_it: Annotated[bool, about(_("The figure must stand on it, not just beside it"))] = False
    unmarked: Annotated[bool, about(_("The players' board does not mark the place"))] = False
    free: Annotated[bool, about(_("It takes no action point"))] = False
    gold: Annotated[int, Meta(ge=0, le=9999), about(_("Price in gold coins"))] = 0
    actor: Annotated[Who | None, about(_("Done by"), pure=True, says="any")] = None
    victim: Annotated[Who | None, about(_("Done to"), pure=True, says="any")] = None
    after: Annotated[
        str, about(_("Only after this objective"), refers="objective", unset=_("At any time"))
    ] = ""
    provided: Annotated[Predicates, about(_("Only if"))] = ()
    times: Annotated[
        int, Meta(ge=0, le=999), about(_("How many times"), hint=_("0 for every time."))
    ] = 1
    per_figure: Annotated[bool, about(_("Count the times for each figure"))] = False
    off: Annotated[bool, about(_("It is off until another rule switches it on"))] = False
    name: Annotated[str, Meta(max_length=MAX_NAME), about(_("Name, for your eyes only"))] = ""

    @property
    def definition(self) -> TriggerKind:
        return TRIGGER_KINDS[self.when]

    @property
    def affected(self) -> str:
        return self.definition.affected

    @property
    def conditions(self) -> list[TriggerCondition]:
        """Those that it waits for."""
        return [each for name, each in TRIGGER_CONDITIONS.all().items() if getattr(self, name)]

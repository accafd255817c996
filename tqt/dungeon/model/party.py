"""What a campaign hands to a table, and what it gets back."""

from collections.abc import Iterable

from msgspec import Struct, field

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.state import Status


class Carryover(Struct, frozen=True, omit_defaults=True):
    """What outlasts an adventure that runs straight into the next (17.8). The EW has only marks."""

    hand: tuple[str, ...] | None = None
    """With the spells that still lay on the board."""
    used: tuple[str, ...] = ()
    jammed: tuple[str, ...] = ()
    tallies: dict[str, int] = field(default_factory=dict)
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Those of its marks that are declared to last."""
    followers: tuple[tuple[str, int], ...] = ()
    """The kind and LP of each that lives."""
    broken: tuple[str, ...] = ()
    """Weapons that are useless until the party has rested (9.12)."""


class Dose(Struct, frozen=True):
    """The vial that one of the reserve may drink as they arrive (H25.2)."""

    label: str
    carried: bool


class Recruit(Struct, frozen=True, omit_defaults=True):
    """An adventurer as they set out."""

    kind: str
    lp: int
    mp: int | None
    items: tuple[str, ...]
    gold: int = 0
    craving: int | None = None
    """The modifier of the Addiction Test due on their first turn (H25.2), if one is."""
    skills: tuple[str, ...] = ()
    carryover: Carryover = Carryover()
    heroic_dice: tuple[str, ...] = ()
    """Left unspent from earlier adventures (S31.6)."""
    labels: tuple[str, ...] = ()
    """Its items as `copies.py` names them, if any is marked."""
    adventures: int = 0
    """Completed, for its rank (P6.1)."""
    followers: tuple[str, ...] = ()
    dose: Dose | None = None


class Earning(Struct, frozen=True):
    """An adventurer's share of a reward, and what that is for."""

    text: str
    gold: int
    items: tuple[str, ...]


class Homecoming(Struct, frozen=True):
    """A recruit as the game has left them."""

    recruit: Recruit
    status: Status
    """One who bled to death is "eliminated", and one left lying unconscious is "captured"."""
    lp: int
    mp: int | None
    """Neither is below 0. For the living, 0 is step A of Resistance Alpha."""
    gold: int
    """All that they have, not what they gained."""
    items: tuple[str, ...]
    vials: int
    face: str
    """Of the Addiction Test, if it was taken."""
    carryover: Carryover
    convalescence: int = 0
    """Adventures to be missed, after having lain dying (S30.3)."""
    heroic_dice: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    """The kinds of its followers who died."""
    lp_due: int = 0
    mp_due: int = 0
    """How far each dial moves as all that is passing wears off."""
    dosed: bool = False
    """They arrived late, and drank the recruit's `dose`."""
    earnings: tuple[Earning, ...] = ()
    """They are already counted in `gold` and `items`."""


class Aftermath(Struct, frozen=True):
    begun: bool
    """The title has been read out (3.7)."""
    ended: bool
    won: bool
    rounds: int
    slain: int
    """Monsters eliminated."""
    party: dict[str, Homecoming]
    """Each recruit, by kind. Before the start they are as they set out."""
    guests: tuple[str, ...]
    """Adventurers whom the EW added to the board."""
    adventure: Adventure
    ending: str = ""
    variables: dict[str, int] = field(default_factory=dict)
    """The lasting ones that the game has changed."""
    warlock: Carryover = Carryover()
    latecomers: tuple[str, ...] = ()
    """Those of `party` who came from the reserve."""
    following: bool = False
    """The table was following miniatures."""


def follower_id(hirer: str, place: int) -> str:
    return f"f-{hirer}-{place}"


def lasting_uses(content: Content, used: Iterable[str]) -> tuple[str, ...]:
    """Without the potions, which are gone and belong to the adventure in which they were drunk."""
    items = content.items
    return tuple(id for id in used if id not in items or items[id].deck != "potion")

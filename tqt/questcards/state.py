"""Everything about a game that can change."""

from typing import Literal

from msgspec import Struct, field

from tqt.engine.commands import Square

Phase = Literal["gathering", "playing", "ended"]
Status = Literal["playing", "knocked_out", "exited", "eliminated"]

HEALTH = 6
MOST_ITEMS = 6


class Veteran(Struct, frozen=True, omit_defaults=True):
    """What a Character keeps from one game for the next."""

    level: int = 1
    secondary: str = ""
    secondary_level: int = 0
    items: tuple[str, ...] = ()


class Perks(Struct, omit_defaults=True):
    """What double sixes brought."""

    healed: bool = False
    skill: Literal["", "primary", "secondary"] = ""


class Player(Struct, omit_defaults=True):
    id: str
    space: Square
    health: int = HEALTH
    level: int = 1
    secondary: str = ""
    secondary_level: int = 0
    items: list[str] = field(default_factory=list)
    """In the order gained."""
    wielded: list[str] = field(default_factory=list)
    status: Status = "playing"
    quest_points: int = 0
    achieved: bool = False
    """Has stood on the far side, or slain the boss, as the goal requires."""
    risen: bool = False
    """A Skill Level has gone up in this game."""
    mended: bool = False
    """Double sixes have healed a wound this turn."""
    used: bool = False
    hindrance: int = 0
    boosts: list[tuple[str, int]] = field(default_factory=list)
    """Utility Items, each with the points of it that this player got."""
    dodged: list[Square] = field(default_factory=list)
    """Cards bypassed or fled."""
    suspect: Perks | None = None
    """Perks that an accusation could still deny."""
    rescuer: str = ""

    @property
    def on_board(self) -> bool:
        return self.status in ("playing", "knocked_out")

    def lower_secondary(self) -> None:
        """At Level 0 the Skill is forgotten."""
        self.secondary_level -= 1
        self.secondary = self.secondary if self.secondary_level else ""


class Lying(Struct, omit_defaults=True):
    """A card on the board."""

    square: Square
    card: str
    face_up: bool = False
    paid: bool = False
    """Its Quest Points were claimed before it came back."""


class Engagement(Struct, omit_defaults=True):
    square: Square
    morale: int
    engaged: list[str]
    waiting: list[str] = field(default_factory=list)
    """Those who may roll in this pass."""
    advantage: bool = False
    """The choice is still between bypassing it and pressing on."""


class State(Struct, omit_defaults=True):
    phase: Phase = "gathering"
    party: list[str] = field(default_factory=list)
    """In seat order."""
    players: dict[str, Player] = field(default_factory=dict)
    board: list[Lying] = field(default_factory=list)
    defeated: list[str] = field(default_factory=list)
    first: str = ""
    round: int = 0
    queue: list[str] = field(default_factory=list)
    """Those who have yet to play in this round."""
    band: list[str] = field(default_factory=list)
    """Whose turn it is: one player, or a Group with its leader first."""
    groups: list[list[str]] = field(default_factory=list)
    engagement: Engagement | None = None
    last_seen: str = ""
    """The card that last left the board, for screens to show until the next is turned."""
    boss_slain: bool = False
    first_home: str = ""
    winners: list[str] = field(default_factory=list)

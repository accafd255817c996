"""The small vocabulary that fumble rows and adventure triggers are written in.

An effect happens to its target: the figure that fumbled, or the one that set off the trigger.
`basic/apply.py` carries effects out.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.dungeon.grid import Edge, Square

ActionKind = Literal["movement", "search", "attack", "projectile", "magic", "special"]
Amount = Annotated[int, Meta(ge=1, le=99)]


class _Effect(
    Struct,
    frozen=True,
    tag_field="do",
    tag=str.lower,
    forbid_unknown_fields=True,
    omit_defaults=True,
):
    pass


class Wound(_Effect, frozen=True):
    lp: Amount


class Heal(_Effect, frozen=True):
    lp: Amount


class Push(_Effect, frozen=True):
    """The opponent may move the target one square."""


class Hinder(_Effect, frozen=True):
    """A friend beside the target, picked by the opponent, loses an action point."""


class Ban(_Effect, frozen=True):
    """The target may not take these actions for the rest of its turn."""

    actions: tuple[ActionKind, ...]


class Disarm(_Effect, frozen=True):
    """The target drops an item from one of these slots until no enemy is beside it."""

    slots: tuple[str, ...]


class Fall(_Effect, frozen=True):
    """The target lies down and loses the rest of its turn."""


class Slow(_Effect, frozen=True):
    ap: Amount


class Read(_Effect, frozen=True):
    text: str


class Reveal(_Effect, frozen=True):
    at: Square


class Spawn(_Effect, frozen=True):
    kind: str
    at: Square


class Open(_Effect, frozen=True):
    door: Edge


class Achieve(_Effect, frozen=True):
    objective: str


Effect = Wound | Heal | Push | Hinder | Ban | Disarm | Fall | Slow | Read | Reveal | Spawn | Open | Achieve

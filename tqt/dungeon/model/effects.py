"""The small vocabulary that cards, traps, fumble rows and adventure triggers are written in.

An effect happens to its target: whoever a card is aimed at, fumbled, or a trigger falls on.
Its source is whoever played the card. Rules carry effects out through `hooks.effect`.
"""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tqt.dungeon.model.grid import Edge, Square

ActionKind = Literal["movement", "search", "attack", "projectile", "magic", "special", "repair"]
Ailment = Literal["burning", "frozen", "poisoned", "diseased", "drunk", "high"]
DamageType = Literal["fire", "ice", "lightning", "toxin"]
Amount = Annotated[int, Meta(ge=1, le=99)]
Dice = Annotated[int, Meta(ge=1, le=12)]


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
    temporary: bool = False
    """It wears off, if that rule is on (H21)."""


class Heal(_Effect, frozen=True):
    lp: Amount


class Drain(_Effect, frozen=True):
    mp: Amount
    temporary: bool = False


class Restore(_Effect, frozen=True):
    mp: Amount


class Blast(_Effect, frozen=True):
    """Combat dice against the target, whose fumbles are blanks."""

    dice: Dice
    defense: Literal["none", "melee", "shot"] = "none"


class Push(_Effect, frozen=True):
    """The chooser may move the target one square."""


class Hinder(_Effect, frozen=True):
    """A friend beside the target, picked by the chooser, loses an action point."""


class Slow(_Effect, frozen=True):
    ap: Amount


class Hasten(_Effect, frozen=True):
    """More action points: now in the target's turn, and otherwise in its next."""

    ap: Amount


class Ban(_Effect, frozen=True):
    """The target may not take these actions for the rest of its turn."""

    actions: tuple[ActionKind, ...]


class Disarm(_Effect, frozen=True):
    """The target drops an item from one of these slots until no enemy is beside it."""

    slots: tuple[str, ...]


class Fall(_Effect, frozen=True):
    """The target lies down and loses the rest of its turn."""


class Afflict(_Effect, frozen=True):
    """A condition, good or bad. A lasting spell's goes with the spell, whatever `turns` says."""

    condition: str
    turns: Amount = 1
    """How many of the bearer's turns end before it does."""


class Cure(_Effect, frozen=True):
    """Ends the target's harmful conditions."""


class Inflict(_Effect, frozen=True):
    """A condition of the house-rule pack, if its switch is on (P4)."""

    condition: Ailment


class Relieve(_Effect, frozen=True):
    condition: Ailment


class Hallow(_Effect, frozen=True):
    """Holy Water's two dice, if that switch is on (P7.1)."""


class Dispel(_Effect, frozen=True):
    """Ends the lasting spells that the target cast or is under."""


class Forget(_Effect, frozen=True):
    """A random spell goes from the target's hand back to its deck (11.5)."""


class Scry(_Effect, frozen=True):
    """Shows the traps and opens the secret doors near the target, on the revealed map."""

    radius: Amount


class Teleport(_Effect, frozen=True):
    """The source goes to the square that was aimed at."""


class Conjure(_Effect, frozen=True):
    """A prop stands on the square that was aimed at, for as long as the spell lasts."""

    prop: str


class Summon(_Effect, frozen=True):
    """An elemental appears beside the source (12.6)."""

    kind: str


class Raise(_Effect, frozen=True):
    """A monster appears on the nearest free square to the target."""

    kind: str


class Gold(_Effect, frozen=True):
    coins: Annotated[int, Meta(ge=1, le=9999)]


class Give(_Effect, frozen=True):
    item: str


class Noise(_Effect, frozen=True):
    pass


class Rebound(_Effect, frozen=True):
    """These happen to the source instead."""

    then: tuple[Wound | Heal | Drain | Restore | Afflict, ...]


class Anxiety(_Effect, frozen=True):
    """An Anxiety Check, if that rule is on (H22). `then` happens to whoever fails it."""

    handicap: Amount
    then: tuple[Wound | Drain | Slow | Ban | Disarm | Fall | Afflict | Push | Noise, ...]
    fear: bool = False
    everyone: bool = False
    """Every adventurer on the board takes it, and not just the target."""


class Learn(_Effect, frozen=True):
    """The target, or else a caster whom the EW picks, draws a Blood Spell if H28 is on."""

    element: Literal["any", "aer", "ignis", "terra", "aqua"] = "any"
    everyone: bool = False
    """Every adventurer with magic ability draws one."""


class Tension(_Effect, frozen=True):
    """Imposes Tense Movement on the party, or lifts it (H6.1·B)."""

    on: bool = True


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


class End(_Effect, frozen=True):
    """The adventure ends once the action in hand is over (17.6)."""

    won: bool | None = None
    """None leaves it to the objectives."""


OnTarget = (
    Wound | Heal | Drain | Restore | Blast | Push | Slow | Hasten | Ban | Disarm | Fall | Afflict
    | Cure | Dispel | Forget | Scry | Raise | Gold | Give | Noise | Inflict | Relieve | Hallow
)  # fmt: skip
"""These need a target that is still on the board."""

Effect = (
    OnTarget | Hinder | Teleport | Conjure | Summon | Rebound | Read | Reveal | Spawn | Open
    | Achieve | End | Anxiety | Learn | Tension
)  # fmt: skip

ForAdventurers = Gold | Give | Anxiety
"""These are wasted on any other figure."""


def is_personal(effect: Effect) -> bool:
    """Whether it happens to its target, and so to nobody when there is none."""
    if isinstance(effect, Anxiety):
        return not effect.everyone
    return isinstance(effect, OnTarget | Hinder)

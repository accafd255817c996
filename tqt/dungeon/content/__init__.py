"""Sheets, cards and tables, as data. The rulebook prints none, so ours are stand-ins."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal

import msgspec
from msgspec import Struct

from tqt.dungeon.effects import Effect
from tqt.engine.dice import Die

Rank = Literal["adventurer", "henchman", "antagonist"]

Twist = Literal[
    "", "choose", "counterattack", "redirect", "wreck", "lost",
    "miss", "break", "jam", "harmless", "no_cover", "no_items",
]  # fmt: skip

SKULL, KITE, OVAL, CROWN, FUMBLE = "skull", "kite", "oval", "crown", "fumble"


class _Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str


class Sheet(_Card, frozen=True, kw_only=True):
    rank: Rank
    about: str = ""
    attack: int
    defense: int
    move_dice: int = 0
    """0 for a figure that always moves `max_move` squares (6.6)."""
    max_move: int
    lp: int
    mp: int | None = None
    """None for the mindless, which cannot lose any."""
    magic: int = 0
    tags: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


class Ability(_Card, frozen=True):
    text: str


class Item(_Card, frozen=True):
    slot: Literal["weapon", "shield", "armor", "helmet"]
    attack: int = 0
    defense: int = 0
    text: str = ""


class PropKind(_Card, frozen=True):
    """A row of the prop table (15.12)."""

    passable: bool = False
    blocks_sight: bool = False
    mounted: bool = False
    """Fixed to a wall: its square is free, but the side that it backs on to is closed (15.11)."""
    solid: bool = False
    """Fills the passage to the roof, so that it also hides what lies behind it from 14.2."""


class FumbleRow(_Card, frozen=True):
    text: str
    effects: tuple[Effect, ...] = ()
    negates: int = 0
    """Skulls for an attacker, shields for a defender."""
    twist: Twist = ""
    shoves: int = 0


class Readings(Struct, frozen=True, forbid_unknown_fields=True):
    """The gaps in the rulebook that tables fill in different ways. The dice are another."""

    metric: Literal["manhattan", "euclidean", "chebyshev"] = "manhattan"
    monsters_fumble: bool = True
    shot_crowns: Literal["double", "doubling"] = "double"
    """What a shot's successive crowns deal (9.11): 1, 2, 2... or 1, 2, 4..."""
    open_hands: bool = False


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    combat_die: Die
    movement_die: Die
    usual_party: tuple[str, ...]
    sheets: dict[str, Sheet]
    abilities: dict[str, Ability]
    items: dict[str, Item]
    props: dict[str, PropKind]
    movement_fumbles: dict[str, FumbleRow]
    """Like the next two, keyed by the face of the movement die."""
    attack_fumbles: dict[str, FumbleRow]
    defense_fumbles: dict[str, FumbleRow]
    shot_fumbles: dict[str, FumbleRow]
    shot_defense_fumbles: dict[str, FumbleRow]
    readings: Readings = Readings()


@cache
def bundled() -> Content:
    merged: dict[str, Any] = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for section, entries in msgspec.toml.decode(file.read_bytes()).items():
                merged[section] = merged[section] | entries if section in merged else entries
    return msgspec.convert(merged, Content)

"""What a party owns and knows at some point in a story."""

from collections.abc import Collection, Iterable
from math import ceil
from typing import Literal

from msgspec import Struct, field

from tqt.dungeon.lab import gear_worth
from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.rules.switches import facts_for

Role = Literal["brawler", "fighter", "archer", "caster"]


class Kit(Struct, frozen=True, forbid_unknown_fields=True):
    gear: dict[Role, tuple[str, ...]] = field(default_factory=dict)
    """On top of the sheet's own, in the order gained."""
    potions: dict[Role, tuple[str, ...]] = field(default_factory=dict)
    skills: dict[Role, tuple[str, ...]] = field(default_factory=dict)
    completed: int = 0
    vigor: float = 1
    """The share of their LP and MP with which they set out."""


def role_of(content: Content, sheet: Sheet) -> Role:
    """Read off the sheet, so that an account's own adventurers have one too."""
    if any(content.abilities[id].wears for id in sheet.abilities):
        return "brawler"
    if sheet.magic > 1:
        return "caster"
    return "archer" if any(content.items[id].shot for id in sheet.items) else "fighter"


def recruit(content: Content, kind: str, kit: Kit, switches: Collection[str]) -> Recruit:
    sheet = content.sheets[kind]
    role = role_of(content, sheet)
    gained = (*kit.gear.get(role, ()), *kit.potions.get(role, ()))
    in_play = (id for id in gained if content.items[id].switch in ("", *switches))
    return Recruit(
        kind,
        ceil(sheet.lp * kit.vigor),
        sheet.mp and ceil(sheet.mp * kit.vigor),
        _outfit(content, sheet.items, in_play),
        skills=kit.skills.get(role, ()) if facts_for(switches).skills else (),
        adventures=kit.completed,
    )


def _outfit(content: Content, own: Iterable[str], gained: Iterable[str]) -> tuple[str, ...]:
    """A new piece takes the place of the old one (18.4), unless that gives more dice."""

    def place(id: str) -> tuple[str, bool] | None:
        return gear_worth.place(content.items[id])

    def dice(id: str) -> int:
        item = content.items[id]
        return item.attack + item.shot + item.defense

    items = list(own)
    for id in gained:
        rivals = [old for old in items if place(id) and place(old) == place(id)]
        if all(dice(old) <= dice(id) for old in rivals):
            items = [*(old for old in items if old not in rivals), id]
    return tuple(items)

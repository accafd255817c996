"""What a file's pieces become here, where the EW has a say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from adventures.formats.errors import BadFile
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import DoorState
from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.terrain import TerrainLook
from tqt.dungeon.rules.basic.exploring.traps import TRAP_NAMES

Group = Literal["none", "monster", "prop", "trap", "door", "terrain", "link"]

NOTHING = "none"
DOORS: tuple[Group, ...] = ("none", "door")
ON_A_SQUARE: tuple[Group, ...] = ("none", "monster", "prop", "trap", "terrain")
ANY: tuple[Group, ...] = (*ON_A_SQUARE, "link", "door")

DOOR_NAMES: dict[DoorState, str] = {
    "closed": gettext_noop("Door"),
    "open": gettext_noop("Open Door"),
    "secret": gettext_noop("Secret Door"),
}
TERRAIN_NAMES = {
    "water": gettext_noop("Water"),
    "ice": gettext_noop("Slippery ice"),
    "slide": gettext_noop("Ice slide"),
    "river": gettext_noop("Icy river"),
    "fog": gettext_noop("Fog"),
    "quicksand": gettext_noop("Quicksand"),
}
TERRAIN_LOOKS: dict[str, TerrainLook] = {
    "water": "water",
    "ice": "ice",
    "slide": "ice",
    "river": "water",
    "fog": "fog",
    "quicksand": "mud",
}
LOCK_NAMES = {
    "portcullis": gettext_noop("Portcullis"),
    "locked": gettext_noop("Locked Door"),
    "barred": gettext_noop("Barred Door"),
}


@dataclass(frozen=True)
class Target:
    """A kind of ours that a piece can become."""

    group: Group
    id: str
    name: str
    retired: bool = False

    @property
    def key(self) -> str:
        return NOTHING if self.group == "none" else f"{self.group}:{self.id}"

    @property
    def drawing(self) -> str:
        """Of a door or a terrain, several of which look alike."""
        if self.group == "terrain":
            return TERRAIN_LOOKS[self.id]
        return "closed" if self.id in LOCK_NAMES else self.id


@dataclass
class Swap:
    """All of a file's pieces with one id."""

    id: str
    name: str
    target: Target
    usual: Target
    groups: tuple[Group, ...]
    count: int = 0


def targets(content: Content) -> list[Target]:
    foes = {id: s for id, s in content.sheets.items() if s.rank in MONSTERS}
    return [
        Target("none", NOTHING, _("Left out")),
        *(Target("monster", id, _(sheet.name), sheet.retired) for id, sheet in foes.items()),
        *(Target("prop", id, _(prop.name), prop.retired) for id, prop in content.props.items()),
        *(Target("trap", id, _(name)) for id, name in TRAP_NAMES.items()),
        *(Target("door", id, _(name)) for id, name in DOOR_NAMES.items()),
        *(Target("door", id, _(name)) for id, name in LOCK_NAMES.items()),
        *(Target("terrain", id, _(name)) for id, name in TERRAIN_NAMES.items()),
        Target("link", "trap_door", _("Pair of trap doors")),
    ]


class Swaps:
    """The EW's choices, from a piece's id to a kind, and the pieces that an importer asks about."""

    def __init__(self, content: Content, choices: Mapping[str, str]) -> None:
        self.content = content
        self._targets = {target.key: target for target in targets(content)}
        self._choices = {id.strip().lower(): (id, kind) for id, kind in choices.items()}
        self._met: dict[str, Swap] = {}

    def choose(self, id: str, name: str, usual: str, groups: tuple[Group, ...]) -> Target:
        """What one more piece with this id becomes. `usual` is a target's key."""
        key = id.lower()
        if key not in self._met:
            choice = self._choices.get(key)
            target = self._named(*choice, groups) if choice else self._targets[usual]
            self._met[key] = Swap(id, name, target, self._targets[usual], groups)
        self._met[key].count += 1
        return self._met[key].target

    def chosen(self, id: str, groups: tuple[Group, ...]) -> str:
        """The key of what pieces with this id became, if there were any and it is in `groups`."""
        swap = self._met.get(id.lower())
        return swap.target.key if swap and swap.target.group in groups else ""

    def close(self) -> list[Swap]:
        """A choice that changed nothing is most likely a typing mistake."""
        for key, (id, _kind) in self._choices.items():
            if key not in self._met:
                known = ", ".join(sorted(swap.id for swap in self._met.values())) or "-"
                message = _("The file has no “%(id)s” to remap. It has: %(known)s.")
                raise BadFile(message % {"id": excerpt(id), "known": excerpt(known, 1000)})
        return sorted(self._met.values(), key=lambda swap: swap.name)

    def _named(self, id: str, kind: str, groups: tuple[Group, ...]) -> Target:
        allowed = [target for target in self._targets.values() if target.group in groups]
        wanted = kind.strip().lower()
        found = [t for t in allowed if wanted in (t.key.lower(), t.id.lower(), t.name.lower())]
        if len(found) == 1:
            return found[0]
        known = ", ".join([t.key for t in found] or [t.id for t in allowed])
        message = _("“%(id)s” cannot become “%(kind)s”. Choose one of: %(known)s.")
        raise BadFile(message % {"id": excerpt(id), "kind": excerpt(kind), "known": known})

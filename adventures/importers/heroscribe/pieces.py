"""HeroScribe's pieces, and what each becomes here. A quest gives only the id, never the size."""

import re
from dataclasses import dataclass, replace
from typing import Literal, cast

from django.utils.translation import gettext as _

from adventures.importers.report import Kind
from adventures.importers.swaps import ANY, DOORS, LOCK_NAMES, NOTHING, ON_A_SQUARE, Swaps
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import TrapKind

Role = Literal[
    "room",
    "door",
    "secret_door",
    "prop",
    "rubble",
    "terrain",
    "link",
    "key",
    "monster",
    "trap",
    "hero",
    "mark",
    "scenery",
    "unknown",
    "unwanted",
]


@dataclass(frozen=True)
class Piece:
    id: str
    role: Role
    counted: Kind = "other"
    """Follows HeroScribe's own kinds, so that the report adds up to what the editor shows."""
    ours: str = ""
    """Our sheet, prop, terrain or link, a door's or a magic trap's purpose, or a mark's letter."""
    size: tuple[int, int] = (1, 1)
    """Before turning."""
    trap: TrapKind | None = None

    @property
    def name(self) -> str:
        return excerpt(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", self.id[:80])) or _("Unnamed piece")


_DOORS = {
    "closed": "Door",
    "portcullis": "Portcullis",
    "locked": "StoneDoorway",
    "open": "OpenDoor",
    "in": "DoorIn",
    "out": "DoorOut",
    "in_and_out": "DoubleArrowDoor",
}
_MONSTERS = {
    "goblin": "Goblin IceGremlin",
    "goblin_archer": "ElvenArcher",
    "orc": "Orc ElvenWarrior",
    "skeleton": "Skeleton",
    "zombie": "Zombie",
    "mummy": "Mummy",
    "specter": "DeathMist",
    "wolf": "GiantWolf",
    "bog_brute": "Fimir Yeti",
    "dread_knight": "ChaosWarrior DarkWarrior",
    "ogre": "OgreWarrior OgreChampion OgreChieftain OgreLord PolarWarbear",
    "cultist": "OrcShaman",
    "hexer": "HighMage StormMaster",
    "lich": "DerfelNecromancer",
    "gargoyle": "Gargoyle",
    "mole_troll": "FrozenHorror",
}
# Nobody can hire them here, so one who stands on the map is taken for a foe.
_MEN_AT_ARMS = {"goblin_archer": "Crossbowman", "orc": "Halberdier Scout Swordsman"}
_FURNITURE = {
    ("altar", (3, 2)): "SorcerersTable",
    ("table", (3, 2)): "Table",
    ("workbench", (3, 2)): "AlchemistsBench",
    ("sarcophagus", (2, 3)): "Tomb",
    ("sarcophagus", (1, 2)): "Coffin",
    ("rack", (2, 3)): "Rack",
    ("chimney", (3, 1)): "Fireplace",
    ("bookcase", (3, 1)): "Bookcase",
    ("cupboard", (3, 1)): "Cupboard",
    ("weapons_rack", (3, 1)): "WeaponsRack",
    ("stairs", (2, 2)): "Stairway",
    ("throne", (1, 1)): "Throne OgreThrone",
    ("chest", (1, 1)): "TreasureChest",
}
_LINKS = "TrapDoor IceTunnelA IceTunnelB IceTunnelC"
STEPS_ONLY = {"Stairs": (1, 1), "ShortStairway": (1, 3), "LongStairway": (1, 5)}
"""Stairs within a board, which are neither a start nor an exit."""
_TERRAIN = {
    "SlipperyIce1x1": ("ice", (1, 1)),
    "SlipperyIce2x1": ("ice", (2, 1)),
    "SlipperyIce3x1": ("ice", (3, 1)),
    "SlipperyIce2x3": ("ice", (2, 3)),
    "IceSlide": ("slide", (1, 8)),
    "IcyRiver1x3": ("river", (1, 3)),
    "IcyRiver1x8": ("river", (1, 8)),
    "Fog": ("fog", (1, 1)),
}
_ROOM_TERRAIN = {
    "CloudOfChaos": "fog",
    "LivingFogRoom": "fog",
    "IceLedge": "ice",
    "Quicksand": "quicksand",
}
_TRAPS: dict[TrapKind, str] = {
    "pit": "PitTrap",
    "deep_pit": "DeepPitTrap DeepPitTrapAlternate",
    "rock": "FallingRock Stalactite",
    "spear": "SpearTrap",
    "axe": "SwingingAxe SwingingBladeTrap",
    "magic": "StarBurst HurricaneTrap",
    "fireburst": "FireburstTrap",
}
_HEROES = "Barbarian Dwarf Elf Wizard"
_ROOM_TILES = {
    (2, 3): "IceVault2x3",
    (3, 4): "CloudOfChaos IceGremlinTreasureRoom IceVault3x4",
    (3, 5): "FrozenCryptRoom IceLedge",
    (4, 4): """BottomlessChasm CageRoom CarpetRoom LivingFogRoom RevolvingRoom ScepterRoom
        SunEyeRoom""",
    (4, 5): "BattleRoom PitRoom",
    (5, 6): "InnerSanctum Quicksand SeatOfPower ThroneRoom",
    (6, 5): "IceCaveEntrance",
    (8, 5): "Surface",
    (8, 7): "ChaosRoom",
}
_SCENERY = "Arrow CliffCorridor DarkArrow"

ALL = [
    *(Piece(id, "door", "doors", use, (1, 2)) for use, ids in _DOORS.items() for id in ids.split()),
    Piece("DoorTrap", "door", "doors", "closed", (1, 2), trap="arrow"),
    Piece("SecretDoor", "secret_door", "secret_doors"),
    Piece("SecretDoorAlternate", "secret_door", "secret_doors"),
    *(
        Piece(id, "prop", "props", kind, size)
        for (kind, size), ids in _FURNITURE.items()
        for id in ids.split()
    ),
    Piece("TreasureChestTrap", "prop", "props", "chest", trap="spear"),
    Piece("DwarvenForge", "prop", ours="chimney", size=(3, 1)),
    Piece("SingleBlockedSquare", "rubble", ours="cave_in"),
    Piece("DoubleBlockedSquare", "rubble", ours="cave_in", size=(2, 1)),
    *(
        Piece(id, "monster", "monsters", kind)
        for kind, ids in _MONSTERS.items()
        for id in ids.split()
    ),
    *(Piece(id, "monster", ours=kind) for kind, ids in _MEN_AT_ARMS.items() for id in ids.split()),
    *(Piece(id, "trap", "traps", trap=kind) for kind, ids in _TRAPS.items() for id in ids.split()),
    Piece("LongPitTrap", "trap", "traps", size=(2, 1), trap="pit"),
    *(Piece(f"TeleportTrap{end}", "trap", ours="teleport", trap="magic") for end in "AB"),
    Piece("WanderingMonster", "trap", ours="ambush", trap="magic"),
    *(Piece(id, "hero") for id in _HEROES.split()),
    *(
        Piece(id, "room", ours=_ROOM_TERRAIN.get(id, ""), size=size)
        for size, ids in _ROOM_TILES.items()
        for id in ids.split()
    ),
    *(Piece(id, "terrain", ours=kind, size=size) for id, (kind, size) in _TERRAIN.items()),
    *(Piece(id, "link", "props", "trap_door") for id in _LINKS.split()),
    *(Piece(id, "prop", ours="stairs", size=size) for id, size in STEPS_ONLY.items()),
    Piece("GiantStoneBoulder", "trap", trap="rock"),
    Piece("CrystalKey", "key"),
    *(Piece(id, "scenery") for id in _SCENERY.split()),
]
_BY_ID = {piece.id.lower(): piece for piece in ALL}
_MARK = re.compile(r"letter([a-z])|number([0-9]{1,2}|[0-9]-[0-9]{1,2})")


def look_up(id: str) -> Piece:
    id = excerpt(id.strip(), 80)
    if mark := _MARK.fullmatch(id.lower()):
        return Piece(id, "mark", ours=(mark[1] or mark[2]).upper())
    return _BY_ID.get(id.lower()) or Piece(id, "unknown")


def remapped(piece: Piece, swaps: Swaps) -> Piece:
    """The piece as the EW wants it. It keeps its footprint, and its place in the counts."""
    groups = ON_A_SQUARE
    match piece.role:
        case "link":
            usual, groups = f"link:{piece.ours}", ANY
        case "monster" | "prop" | "terrain":
            usual = f"{piece.role}:{piece.ours}"
        case "rubble":
            usual = f"prop:{piece.ours}"
        case "trap":
            usual = f"trap:{piece.trap}"
        case "door" if piece.ours in ("closed", *LOCK_NAMES) and piece.id != "Door":
            usual, groups = f"door:{piece.ours}", DOORS
        case "scenery" | "unknown" if piece.id:
            usual, groups = NOTHING, ANY
        case _:
            return piece
    target = swaps.choose(piece.id, piece.name, usual, groups)
    if target.key == usual:
        return piece
    plain = replace(piece, ours=target.id, trap=None)
    match target.group:
        case "none":
            return replace(piece, role="unwanted")
        case "monster":
            return replace(plain, role="monster", size=(1, 1))
        case "prop":
            return replace(plain, role="prop", trap=piece.trap if piece.role == "prop" else None)
        case "trap":
            return replace(plain, role="trap", trap=cast(TrapKind, target.id))
        case "terrain" | "link":
            return replace(plain, role=target.group)
        case "door":
            return replace(piece, role="door", ours=target.id, size=(1, 2))

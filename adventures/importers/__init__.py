"""Turning somebody's file into an adventure. The format is told from the content."""

from pathlib import PureWindowsPath

from django.utils.translation import gettext as _

from adventures import files
from adventures.cards import files as card_files
from adventures.errors import BadFile
from adventures.importers import heroscribe, markup
from adventures.importers.encoding import decode
from adventures.importers.report import COUNTED, AnyImport, Dropped, Imported
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.check import excerpt
from tqt.questcards.quest import Quest

__all__ = ["MAX_BYTES", "AnyImport", "BadFile", "Dropped", "Imported", "read"]

MAX_BYTES = 5_000_000


def read(data: bytes, name: str) -> AnyImport:
    """Import a file, or raise `BadFile`. `name` only serves as the title where there is none."""
    if len(data) > MAX_BYTES:
        raise BadFile(_("The file is larger than the limit of %s MB.") % (MAX_BYTES // 1_000_000))
    text = decode(data)
    first = text.lstrip()[:1]
    if not first:
        raise BadFile(_("The file is empty."))
    if first in "{[":
        document = files.parse(text)
        if isinstance(document, dict) and document.get("format") == card_files.FORMAT:
            return _cards(text)
        imported = _own(text)
    elif first == "<":
        imported = heroscribe.read(markup.parse(text, heroscribe.ROOT), _title(name))
    else:
        message = _("The file is neither a HeroScribe quest nor a tqt adventure: it begins “%s”.")
        raise BadFile(message % excerpt(text.lstrip().partition("\n")[0], 20))
    files.checked(imported.adventure)
    return imported


def _cards(text: str) -> Imported[Quest]:
    """Its Foes count as monsters, its Obstacles as traps, and its other cards as props."""
    quest = card_files.checked(card_files.read(text))
    fought = [quest.cards[id] for id in quest.deck if quest.cards[id].fights]
    foes = sum(card.is_foe for card in fought)
    placed = dict.fromkeys(COUNTED, 0) | {"monsters": foes, "traps": len(fought) - foes}
    return Imported(quest, placed | {"props": len(quest.deck) - len(fought)}, [], [])


def _own(text: str) -> Imported[Adventure]:
    adventure = files.read(text)
    secret = sum(door.state == "secret" for door in adventure.doors)
    placed = {
        "doors": len(adventure.doors) - secret,
        "secret_doors": secret,
        "monsters": len(adventure.monsters),
        "traps": len(adventure.traps),
        "props": len(adventure.props),
    }
    return Imported(adventure, placed, [], [])


def _title(name: str) -> str:
    # A Windows path takes either kind of slash.
    return excerpt(PureWindowsPath(name).stem, 100) or _("Untitled quest")

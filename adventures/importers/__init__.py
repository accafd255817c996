"""Turning somebody's file into an adventure. The format is told from the content."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PureWindowsPath

from django.utils.translation import gettext as _
from msgspec import structs

from adventures import library
from adventures.content import card_export
from adventures.formats import backdrops, files, media
from adventures.formats import quest_files as card_files
from adventures.formats.errors import BadFile
from adventures.importers import heroscribe, limits, markup, onepage, picture, uvtt
from adventures.importers.encoding import decode
from adventures.importers.limits import MAX_BYTES
from adventures.importers.report import COUNTED, AnyImport, Dropped, Imported, only_named
from adventures.importers.swaps import Swaps
from adventures.library.findings import remarks
from adventures.photos import pages
from tqt.backups import kinds
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.questcards.quest import Quest

__all__ = ["MAX_BYTES", "AnyImport", "BadFile", "Dropped", "Imported", "read"]


def read(
    data: bytes,
    name: str,
    content: Content | None = None,
    choices: Mapping[str, str] | None = None,
    page: int = 1,
) -> AnyImport:
    """Import a file, or raise `BadFile`. `name` may give it a title, and a picture its size.

    `choices` remaps pieces: from an id in the file to a kind in `content`. `page` is of a PDF.
    """
    limits.file_size(len(data))
    swaps = Swaps(content or bundled(), choices or {})
    if pages.recognises(data):
        swaps.close()
        traced = picture.read(data, PureWindowsPath(name).name, _title(name), page)
        return replace(_checked(traced, swaps.content), remarks=[])
    if page != 1:
        raise pages.only_one_page()
    if kinds.of_bytes(data) == kinds.SPREADSHEET:
        raise BadFile(kinds.directions(kinds.SPREADSHEET))
    text = decode(data)
    first = text.lstrip()[:1]
    if not first:
        raise BadFile(_("The file is empty."))
    if first in "{[":
        document = limits.document(text)
        if isinstance(document, dict) and document.get("format") == card_files.FORMAT:
            swaps.close()
            return _cards(text)
        if onepage.recognises(document):
            imported = onepage.read(document, _title(name), swaps)
        elif uvtt.recognises(document):
            imported = uvtt.read(document, _title(name))
        else:
            imported = _own(text)
    elif first == "<":
        imported = heroscribe.read(markup.parse(text, heroscribe.ROOT), _title(name), swaps)
    else:
        message = _("The file is neither a HeroScribe quest nor JSON: it begins “%s”.")
        raise BadFile(message % excerpt(text.lstrip().partition("\n")[0], 20))
    library.validate(imported.adventure, swaps.content)
    return replace(_checked(imported, swaps.content), swaps=swaps.close())


def _checked(imported: Imported[Adventure], compendium: Content) -> Imported[Adventure]:
    """With the cards that it brings. Rescued work is marked as a draft even if it has no fault."""
    adventure, news = imported.adventure, list(imported.changed)
    content = library.content_with(card_export.unpack(adventure.cards), compendium)
    if adventure.draft and library.is_draft(adventure, content):
        news.append(_("It is a draft: finish it in the editor before you play."))
    idle = [remark.text for remark in remarks(adventure, content)]
    return replace(imported, changed=news, remarks=idle)


def _cards(text: str) -> Imported[Quest]:
    """Its Foes count as monsters, its Obstacles as traps, and its other cards as props."""
    quest = card_files.checked(card_files.read(text))
    fought = [quest.cards[id] for id in quest.deck if quest.cards[id].fights]
    foes = sum(card.is_foe for card in fought)
    placed = dict.fromkeys(COUNTED, 0) | {"monsters": foes, "traps": len(fought) - foes}
    return Imported(quest, placed | {"props": len(quest.deck) - len(fought)}, [], [])


def _own(text: str) -> Imported[Adventure]:
    adventure, dropped = files.read(text), []
    if adventure.picture and not adventure.picture.data:
        dropped.append(Dropped("other", _("The map's picture"), only_named()))
        adventure = structs.replace(adventure, picture=None)
    if adventure.tracing and not adventure.tracing.data:
        dropped.append(Dropped("other", _("Tracing"), _("The file names it and does not hold it.")))
        adventure = structs.replace(adventure, tracing=None)
    dropped += [
        Dropped("other", excerpt(each.name), _("The file names it and does not hold it."))
        for each in adventure.media
        if each.file and not each.file.data
    ]
    adventure = media.vetted(backdrops.vetted(adventure))
    secret = sum(door.state == "secret" for door in adventure.doors)
    placed = {
        "doors": len(adventure.doors) - secret,
        "secret_doors": secret,
        "monsters": len(adventure.monsters),
        "traps": len(adventure.traps),
        "props": len(adventure.props),
    }
    return Imported(adventure, placed, dropped, [])


def _title(name: str) -> str:
    # A Windows path takes either kind of slash.
    return excerpt(PureWindowsPath(name).stem, 100) or _("Untitled quest")

"""`tqt import`: add a quest to the library, convert it to an adventure file, or install a pack."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import DatabaseError, transaction
from django.utils.translation import gettext as _

from adventures import importers
from adventures.compendium import changes
from adventures.formats import files
from adventures.formats import quest_files as card_files
from adventures.importers import AnyImport, BadFile, picture
from adventures.library import both_games
from adventures.management.terminal import cannot_write, compendium_of, say
from adventures.photos import pages
from campaigns.packs import files as pack_files
from campaigns.packs import reading as pack_reading
from campaigns.packs import terminal as packs
from tqt.accounts.terminal import add_account_option, chosen_account
from tqt.cli import DataCommand
from tqt.dungeon.model.adventure import Adventure
from tqt.questcards.quest import Quest


class Command(DataCommand):
    help = _(
        "Add a picture, a PDF's page, a pack, or a HeroScribe, Universal VTT, One Page Dungeon "
        "or tqt file to the library."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--out", metavar="FILE", type=Path, help=_("only write it to this adventure file")
        )
        parser.add_argument(
            "--map",
            metavar="PIECE=KIND",
            action="append",
            default=[],
            help=_("what a piece of the file becomes, as in Fimir=ogre; may be repeated"),
        )
        parser.add_argument(
            "--page", metavar="N", type=int, default=1, help=_("the page of a PDF, from 1")
        )
        parser.add_argument(
            "--replace",
            action="store_true",
            help=_("let a pack replace your own cards, boards, adventures and settings"),
        )
        parser.add_argument("--json", action="store_true", help=_("print the report as JSON"))
        add_account_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        source, out = options["file"], options["out"]
        data = _contents(source)
        if pack_files.recognises(data):
            self._install(source, data, options)
            return
        if options["replace"]:
            raise CommandError(_("--replace is for a pack. Any other file replaces nothing."))
        imported = _read(source, data, options)
        names = {"title": imported.adventure.title, "out": out, "id": None}
        if out:
            _write(imported, Path(out), source)
            headline = _("Wrote “%(title)s” to %(out)s.")
        else:
            names["id"] = _store(imported, options["account"])
            headline = _("Added “%(title)s” to the library as %(id)s.")
        if options["json"]:
            self.stdout.write(json.dumps(_summary(imported, names["id"])))
            # The JSON has no place for these, and nothing is swapped silently.
            for sentence in (*imported.ruled, *imported.changed, *imported.remarks):
                say(self.stderr, sentence)
        else:
            say(self.stdout, "\n".join([headline % names, *_account(imported)]))

    def _install(self, source: Path, data: bytes, options: dict[str, Any]) -> None:
        if options["out"] or options["map"]:
            raise CommandError(_("--out and --map are for one adventure, and this is a pack."))
        try:
            if options["page"] != 1:
                raise pages.only_one_page()
            pack = pack_reading.read(data)
            with transaction.atomic():
                owner = chosen_account(options["account"])
                outcome = packs.install(owner, pack, replace=options["replace"])
        except (BadFile, changes.Refused) as error:
            raise CommandError(f"{source}: {error}") from error
        except DatabaseError as error:
            raise CommandError(_("The library cannot be written to: %s.") % error) from error
        if options["json"]:
            self.stdout.write(json.dumps(packs.summary(outcome)))
            for sentence in packs.remarks(outcome):
                say(self.stderr, sentence)
        else:
            say(self.stdout, "\n".join(packs.report(outcome)))


def _choice(text: str) -> tuple[str, str]:
    piece, _sign, kind = text.rpartition("=")
    if not piece or not kind:
        raise CommandError(_("--map takes PIECE=KIND, as in Fimir=ogre, and not “%s”.") % text)
    return piece, kind


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough for the importer to name it.
            return file.read(importers.MAX_BYTES + 1)
    except OSError as error:
        message = _("%(file)s cannot be read: %(cause)s.")
        raise CommandError(message % {"file": path, "cause": error.strerror}) from error


def _read(path: Path, data: bytes, options: dict[str, Any]) -> AnyImport:
    choices, content = dict(map(_choice, options["map"])), compendium_of(options["account"])
    try:
        return importers.read(data, path.name, content, choices, options["page"])
    except BadFile as error:
        raise CommandError(f"{path}: {error}") from error


def _write(imported: AnyImport, path: Path, source: Path) -> None:
    adventure = imported.adventure
    text = card_files.write(adventure) if isinstance(adventure, Quest) else files.write(adventure)
    try:
        if path.exists() and path.samefile(source):
            raise CommandError(_("--out names the file being imported, which would be lost."))
        path.write_bytes(text.encode())
    except OSError as error:
        raise cannot_write(path, error) from error


def _store(imported: AnyImport, account: str | None) -> str:
    try:
        with transaction.atomic():
            owner = chosen_account(account)
            id = both_games.add(owner, imported.adventure).id
            picture.keep_page(owner, id, imported)
            return id
    except BadFile as error:
        raise CommandError(str(error)) from error
    except DatabaseError as error:
        raise CommandError(_("The library cannot be written to: %s.") % error) from error


def _summary(imported: AnyImport, id: str | None) -> dict[str, object]:
    return {
        "id": id,
        "title": imported.adventure.title,
        **_size(imported),
        "placed": imported.placed,
        "dropped": [asdict(each) for each in imported.dropped],
    }


def _size(imported: AnyImport) -> dict[str, int]:
    rows = imported.adventure.map
    return {"width": max(map(len, rows), default=0), "height": len(rows)}


def _account(imported: AnyImport) -> Iterator[str]:
    counts = _(
        "Size: %(width)s by %(height)s. Doors: %(doors)s. Secret doors: %(secret_doors)s. "
        "Monsters: %(monsters)s. Traps: %(traps)s. Props: %(props)s."
    )
    if isinstance(imported.adventure, Quest):
        counts = _(
            "Size: %(width)s by %(height)s. Foes: %(monsters)s. Obstacles: %(traps)s. "
            "Other cards: %(props)s."
        )
    yield counts % (_size(imported) | imported.placed)
    if isinstance(imported.adventure, Adventure) and imported.adventure.cards:
        yield _("It plays with the file's cards, and yours are unchanged.")
    if imported.ruled:
        yield "\n" + _("Goal and special rules, to check against the quest:")
        yield from (f"  {sentence}" for sentence in imported.ruled)
    if imported.changed:
        yield "\n" + _("Changed:")
        yield from (f"  {sentence}" for sentence in imported.changed)
    if imported.remarks:
        yield "\n" + _("Worth a look:")
        yield from (f"  {sentence}" for sentence in imported.remarks)
    if imported.dropped:
        yield "\n" + _("Left out:")
        yield from (f"  {each.what}: {each.why}" for each in imported.dropped)
    if imported.swaps:
        yield "\n" + _("Pieces, which --map can change:")
        yield from (f"  {swap.id}={swap.target.key} ({swap.count})" for swap in imported.swaps)

"""Saving the changes that the EW has made to a table's map to the library."""

from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import json
from msgspec.structs import replace

from adventures import library
from adventures.content.file_cards import NO_CARDS
from adventures.content.store import content_of
from adventures.formats import media
from adventures.formats.errors import BadFile
from adventures.library.findings import faults
from adventures.models import StoredAdventure
from campaigns.models import TableSource
from tqt.dungeon.checking import check
from tqt.dungeon.checking.texts import MAX_TITLE, UNKNOWN
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.geometry.edited_map import Edits, applied, warlocks_edits
from tqt.dungeon.map_editing.merging import Conflict, merged
from tqt.dungeon.model.adventure import Adventure
from tqt.engine.match import Match
from tqt.engine.words import speak
from tqt.tables.media import files
from tqt.tables.models import Table
from tqt.tables.storage import history


@dataclass(frozen=True)
class Outcome:
    text: str
    adventure: str = ""
    """The id of the adventure that now holds the changes."""
    reasons: tuple[str, ...] = ()
    """Why nothing was saved, although a copy could be."""
    faults: tuple[str, ...] = ()
    """What makes the copy a draft."""


def note_source(table: Table, entry: library.Entry[Adventure]) -> None:
    stored = library.rows(table.owner, entry.game).filter(slug=entry.id).first()
    TableSource.objects.create(table=table, bundled=entry.bundled, stored=stored)


@transaction.atomic
def save(table: Table, *, or_copy: bool = False) -> Outcome:
    """With `or_copy`, what cannot go into the table's own adventure is saved as a new one."""
    # One save of a table at a time, or two could each make a copy.
    Table.objects.select_for_update().filter(pk=table.pk).values_list("pk").first()
    game = TseuQuesT.load(bytes(table.scenario))
    edits = warlocks_edits(Match.load(game, bytes(history.latest(table).row.snapshot)).state)
    known = TableSource.objects.filter(table=table).first()
    source = known or TableSource(table=table)
    if not (edits or (source.stored and source.saved)):
        return Outcome(_("The map has not been changed in this game, so there is nothing to save."))
    if source.stored:
        outcome = _save_over(source.stored, source, game.scenario, edits)
    elif known and not known.bundled:
        gone = _("The adventure has been deleted from your library.")
        outcome = Outcome(_("You can keep the changed map as a new adventure."), reasons=(gone,))
    else:
        outcome = None
    if outcome is None or (outcome.reasons and or_copy):
        outcome = _save_copy(source, game.scenario, edits)
    if outcome.adventure:
        source.saved = json.encode(edits).decode()
        source.save()
    return outcome


def _save_over(
    stored: StoredAdventure, source: TableSource, scenario: Scenario, edits: Edits
) -> Outcome:
    owner, names = stored.owner, {"title": stored.title}
    entry = library.find_or_404(owner, stored.slug)
    earlier = json.decode(source.saved or "{}", type=Edits)
    common, played = applied(scenario.adventure, earlier), applied(scenario.adventure, edits)

    def refused(*reasons: str) -> Outcome:
        text = _("“%(title)s” is unchanged. You can keep this game's map as a new adventure.")
        return Outcome(text % names, reasons=reasons)

    try:
        adventure = merged(common, played, entry.adventure)
    except Conflict as conflict:
        return refused(speak(conflict.message, translation))
    if adventure is entry.adventure:
        return Outcome(_("“%(title)s” already has these changes.") % names, stored.slug)
    content = entry.content(content_of(owner))
    old = {fault.text for fault in faults(entry.adventure, content)}
    if new := [fault.text for fault in faults(adventure, content) if fault.text not in old]:
        return refused(_("With these changes it could not be played."), *new)
    try:
        if library.change(owner, stored.slug, adventure, stored.edition) is None:
            return refused(_("It is being edited in the workshop. Try again."))
    except BadFile as error:
        return refused(str(error))
    return Outcome(_("The changes are saved in “%(title)s”.") % names, stored.slug)


def _save_copy(source: TableSource, scenario: Scenario, edits: Edits) -> Outcome:
    owner, adventure = source.table.owner, applied(scenario.adventure, edits)
    title = (_("%s (copy)") % _(adventure.title))[:MAX_TITLE]
    adventure, compendium = replace(adventure, title=title), content_of(owner)
    adventure = media.filled(adventure, partial(files.load, source.table))
    cards = library.cards_of(owner, source.stored.slug) if source.stored else NO_CARDS
    found = check.faults(adventure, library.content_with(cards, compendium))
    if any(fault.key == UNKNOWN().key for fault in found):
        # It names cards that only the table still has.
        adventure = library.packed(owner, adventure, scenario.content)
    try:
        entry = library.add_draft(owner, adventure, cards)
    except BadFile as error:
        return Outcome(str(error))
    source.bundled, source.stored = False, library.rows(owner, entry.game).get(slug=entry.id)
    problems = tuple(fault.text for fault in faults(entry.adventure, entry.content(compendium)))
    if problems:
        text = _("“%(title)s” is now in your library, as a draft. Mend this in the workshop:")
    else:
        text = _("“%(title)s” is now in your library, with the changed map.")
    return Outcome(text % {"title": title}, entry.id, faults=problems)

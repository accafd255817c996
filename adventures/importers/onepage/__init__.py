"""Maps from Watabou's One Page Dungeon."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers import entrances
from adventures.importers.onepage import export, story
from adventures.importers.onepage.layout import Layout, printable
from adventures.importers.report import Imported, Report
from adventures.importers.swaps import Swaps
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import Adventure


def recognises(document: object) -> bool:
    return isinstance(document, dict) and "rects" in document and "format" not in document


def read(document: Any, fallback_title: str, swaps: Swaps) -> Imported[Adventure]:
    dungeon, report = export.convert(document), Report()
    for name in export.strange_fields(document):
        report.drop("other", f"“{excerpt(name)}”", _("This part of a dungeon is not understood."))
    title = " ".join(printable(dungeon.title).split())
    if not title:
        title = fallback_title
        report.change(_("The quest has no title, so it is called “%s”.") % title)

    layout = Layout(dungeon, swaps, report)
    adventure = entrances.settle(
        layout.adventure(title), layout.entrances, layout.exits, report, swaps.content
    )
    rulings = _(
        "This map comes from One Page Dungeon, which places no monsters or traps: add them in the "
        "editor or during play. Each room yields one treasure card. Only you see the notes: carry "
        "out what they describe, apart from keys and locks. The app judges the goal."
    )
    report.change(_("The format holds no monsters or traps. Add your own in the editor."))
    adventure = replace(
        adventure,
        intro=printable(dungeon.story),
        instructions=f"{rulings}\n\n{adventure.instructions}".strip(),
    )
    adventure = story.with_keys(adventure, layout.locked, swaps.content, report)
    return report.close(story.with_goal(adventure, layout.endings, swaps.content, report))

"""HeroScribe quests on one classic board."""

from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.errors import BadFile
from adventures.importers import entrances
from adventures.importers.heroscribe import board, pieces, prose
from adventures.importers.heroscribe.layout import Layout
from adventures.importers.report import Imported, Report
from tqt.dungeon.adventure import Adventure, Objective
from tqt.dungeon.check import MAX_PIECES, excerpt

ROOT = "quest"

# `kind` elements only describe the editor's palette.
_UNDERSTOOD = {"quest": ("board", "speech", "note", "kind"), "board": ("dark", "object")}


def read(quest: Element, fallback_title: str) -> Imported[Adventure]:
    element, report = _only_board(quest), Report()
    for parent in (quest, element):
        for child in parent:
            if child.tag not in _UNDERSTOOD[parent.tag]:
                why = _("This part of a quest is not understood.")
                report.drop("other", f"<{excerpt(child.tag)}>", why)

    title = prose.title(quest)
    if not title.strip():
        title = fallback_title
        report.change(_("The quest has no title, so it is called “%s”.") % title)

    layout = Layout(board.rows(element, report), report)
    layout.furnish(board.objects(element, report))
    adventure = entrances.settle(
        layout.draft.adventure(title), layout.entrances(), layout.exits, report
    )
    adventure = replace(
        adventure,
        intro=prose.speech(quest, report),
        instructions=f"{_instructions(layout)}\n\n{adventure.instructions}".strip(),
        notes=prose.notes(quest, layout.marks, report),
        objectives=(Objective("quest", _("Complete the quest.")),),
    )
    wandering = pieces.wandering(note.text for note in adventure.notes)
    return report.close(replace(adventure, wandering=wandering))


def _only_board(quest: Element) -> Element:
    name = quest.get("boardName", "").strip()
    if name.lower() not in ("", "heroquest"):
        message = _("The quest uses the board “%s”, and only the classic board can be imported.")
        raise BadFile(message % excerpt(name))
    # The header's width and height are not asked: some claim boards that are not there.
    boards = quest.findall("board")
    if not boards:
        raise BadFile(_("The quest has no board."))
    if len(boards) > 1:
        message = _("The quest spans %s boards, and only single-board quests can be imported.")
        raise BadFile(message % len(boards))
    if len(boards[0]) > MAX_PIECES:
        raise BadFile(_("The quest has more than the limit of %s pieces.") % MAX_PIECES)
    return boards[0]


def _instructions(layout: Layout) -> str:
    """The quest's notes use its own names for things, so the EW needs the key at the table."""
    rulings = _(
        "This quest comes from HeroScribe. Its traps fire by themselves, searches find its secret "
        "doors, and each room yields one treasure card. Only you see its notes: carry out what "
        "they describe, and tick the objective when the party has done what the quest asks."
    )
    return "\n\n".join(filter(None, (rulings, " ".join(layout.stand_ins))))

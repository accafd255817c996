"""HeroScribe quests, classic and in the draft 2.0 format."""

from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers import entrances
from adventures.importers.heroscribe import prose, wandering
from adventures.importers.heroscribe.board import Boards
from adventures.importers.heroscribe.layout import Layout
from adventures.importers.report import Imported, Report
from adventures.importers.swaps import Swaps
from tqt.dungeon.checking.check import excerpt
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.goals import Objective
from tqt.dungeon.rules.effects.story.monsters import Raise

ROOT = "quest"

# `kind` elements only describe the editor's palette.
_UNDERSTOOD = {
    "quest": (
        *("board", "bridge", "speech", "note", "kind"),
        *("title", "subtitle", "questtext", "notes", "monsterstat", "wanderingmonster"),
    ),
    "board": ("dark", "object"),
}


def read(quest: Element, fallback_title: str, swaps: Swaps) -> Imported[Adventure]:
    report = Report()
    boards = Boards(quest, report)
    for parent in (quest, *boards.elements):
        for child in parent:
            if child.tag not in _UNDERSTOOD[parent.tag]:
                why = _("This part of a quest is not understood.")
                report.drop("other", f"<{excerpt(child.tag)}>", why)

    title, intro = prose.title(quest), prose.speech(quest, report)
    if not title.strip():
        title = fallback_title
        report.change(_("The quest has no title, so it is called “%s”.") % title)

    layout = Layout(boards, swaps.content, report)
    layout.furnish(boards.objects(swaps))
    adventure = entrances.settle(
        layout.draft.adventure(title), layout.entrances(), layout.exits, report, swaps.content
    )
    notes = prose.notes(quest, layout.marks, report)
    adventure = replace(
        adventure,
        intro=intro,
        instructions=f"{_instructions(layout)}\n\n{adventure.instructions}".strip(),
        notes=notes,
        objectives=(Objective("quest", _("Complete the quest.")),),
        wandering=wandering.read(quest, (note.text for note in notes), swaps, report),
    )
    return report.close(_with_ambushes(adventure))


def _with_ambushes(adventure: Adventure) -> Adventure:
    """A wandering-monster trap raises the quest's own, if it names one."""
    if not adventure.wandering:
        return adventure
    then = (Raise(adventure.wandering),)
    traps = tuple(
        replace(trap, then=then) if any(isinstance(each, Raise) for each in trap.then) else trap
        for trap in adventure.traps
    )
    return replace(adventure, traps=traps)


def _instructions(layout: Layout) -> str:
    """The quest's notes use its own names for things, so the EW needs the key at the table."""
    rulings = _(
        "This quest comes from HeroScribe. Its traps fire by themselves, searches find its secret "
        "doors, and each room yields one treasure card. Only you see its notes: carry out what "
        "they describe, and tick the objective when the party has done what the quest asks."
    )
    return "\n\n".join(filter(None, (rulings, " ".join(layout.stand_ins))))

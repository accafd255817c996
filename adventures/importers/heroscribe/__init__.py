"""HeroScribe quests, classic and in the draft 2.0 format."""

from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers import entrances, ground
from adventures.importers.heroscribe import clauses, mission, prose, wandering
from adventures.importers.heroscribe.board import Boards
from adventures.importers.heroscribe.layout import Layout
from adventures.importers.report import Imported, Report
from adventures.importers.swaps import Swaps
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.objects import Object
from tqt.dungeon.model.triggers import Trigger
from tqt.dungeon.rules.effects.flow.interfering import Prevent
from tqt.dungeon.rules.effects.story.monsters import Raise
from tqt.dungeon.rules.predicates.events import CardBringsMonster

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
    notes = prose.notes(quest, layout.marks, report)
    layout.passages.by_numbers(layout.marks, "\n".join(n.text for n in notes), layout.clouds)
    adventure = replace(
        layout.passages.laid_on(layout.draft.adventure(title)),
        notes=notes,
        terrains=tuple(ground.terrains(layout.draft.terrain, report)),
        objects=(Object(_("Crystal key"), "key", tuple(layout.keys)),) if layout.keys else (),
    )
    adventure = entrances.settle(adventure, layout.entrances(), layout.exits, report, swaps.content)
    adventure = clauses.with_clauses(adventure, swaps.content, report)
    adventure = replace(
        adventure,
        intro=intro,
        instructions=f"{_instructions(layout)}\n\n{adventure.instructions}".strip(),
        wandering=wandering.read(quest, (note.text for note in notes), swaps, report),
    )
    adventure = mission.with_goal(
        adventure, layout.marks, layout.monster_names, swaps.content, report
    )
    return report.close(_with_ambushes(adventure))


def _with_ambushes(adventure: Adventure) -> Adventure:
    """A wandering-monster trap or treasure card raises the quest's own, if it names one."""
    if not adventure.wandering:
        return adventure
    then = (Raise(adventure.wandering),)
    traps = tuple(
        replace(trap, then=then) if any(isinstance(each, Raise) for each in trap.then) else trap
        for trap in adventure.traps
    )
    instead = Trigger("draws", (Prevent(), *then), provided=(CardBringsMonster(),), times=0)
    return replace(adventure, traps=traps, triggers=(*adventure.triggers, instead))


def _instructions(layout: Layout) -> str:
    """The quest's notes use its own names for things, so the EW needs the key at the table."""
    rulings = _(
        "This quest comes from HeroScribe. Its traps fire by themselves, searches find its secret "
        "doors, and each room yields one treasure card. The app judges the goal. Only you see the "
        "notes: carry out whatever they describe that has not become a special rule."
    )
    return "\n\n".join(filter(None, (rulings, " ".join(layout.stand_ins))))

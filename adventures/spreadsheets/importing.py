"""Rows as changes to a compendium. All of them are stored, or none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.translation import gettext as _

from adventures.compendium import changes
from adventures.content import store
from adventures.content.store import Ref
from adventures.fields import choices
from adventures.fields.describe import Fields
from adventures.library import tabs
from adventures.spreadsheets import bonuses, kinds, tables
from adventures.spreadsheets.columns import ID, NAME, RETIRED, Columns
from adventures.spreadsheets.matching import BadRow, Match, Matcher
from adventures.spreadsheets.reading import RowReader
from adventures.spreadsheets.spelling import Spelling
from adventures.spreadsheets.tables import Fault, Row
from tqt.accounts.models import Account
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.model.cards import Card
from tqt.dungeon.model.content import Content

MOST_FAULTS = 100
"""Reading stops there."""
_MOST_NAMED = 10


@dataclass(frozen=True)
class Change:
    ref: Ref
    card: Card
    row: Row
    name: str
    kind: str
    is_new: bool
    cells: list[tuple[str, str, str]]
    """The header, the old text and the new, of each that differs or that a new card fills."""
    was_retired: bool
    only_retirement: bool
    """It is retired or comes back, and nothing else about it changes."""


@dataclass(frozen=True)
class Plan:
    """It has no changes if it has faults."""

    changes: list[Change] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    unchanged: int = 0
    new_tags: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The titles of the sheets that hold no cards."""
    bonuses: list[str] = field(default_factory=list)
    """Sentences on what figures keep that adds to the dice in their rows."""

    @property
    def added(self) -> list[Change]:
        return [each for each in self.changes if each.is_new]

    @property
    def changed(self) -> list[Change]:
        return [each for each in self.changes if not each.is_new]

    @property
    def edited(self) -> list[Change]:
        return [each for each in self.changed if not each.only_retirement]

    @property
    def stamp(self) -> str:
        """Of all that a preview shows."""
        return tabs.stamp([(c.is_new or c.ref, c.name, c.kind, c.cells) for c in self.changes])


def of_sheets(content: Content, sheets: tables.Sheets) -> Plan:
    rows, faults, left_out = tables.rows_of(sheets)
    # Under a wrong header, every row would be wrong.
    plan = Plan(faults=faults[:MOST_FAULTS]) if faults else of_rows(content, rows)
    return replace(plan, left_out=left_out)


def of_rows(content: Content, rows: Sequence[Row]) -> Plan:
    old, faults, matches = Columns(Spelling(content)), [], []
    matcher = Matcher(old)
    for row in rows:
        try:
            matches.append(matcher.match(row))
        except BadRow as error:
            faults.append(error.fault)
            if len(faults) >= MOST_FAULTS:
                return Plan(faults=faults)
    # The new cards are known by name before any is read, so that each can name any other.
    known = store.laid_over(content, {each.ref: each.card for each in matches if each.is_new})
    columns, read = Columns(Spelling(known)), []
    for match in matches:
        reader = RowReader(columns, match)
        card = reader.card()
        faults += reader.faults
        if card and (match.is_new or card is not match.card):
            read.append((reader, card))
        if len(faults) >= MOST_FAULTS:
            break
    after = store.laid_over(known, {reader.match.ref: card for reader, card in read})
    fields = Fields(after)
    for reader, card in read:
        faults += reader.checked(fields, card) if len(faults) < MOST_FAULTS else ()
    if faults:
        order = {(row.sheet, row.number): n for n, row in enumerate(rows)}
        faults.sort(key=lambda each: (order[each.sheet, each.row or 0], each.column or 0))
        return Plan(faults=faults[:MOST_FAULTS])
    new = Columns(Spelling(after))
    made = [_change(old, new, reader.match, card) for reader, card in read]
    tags = [choices.plain(tag) for tag in sorted(_tags(after) - _tags(content))]
    return Plan(
        made, unchanged=len(rows) - len(made), new_tags=tags, bonuses=bonuses.kept(new, matches)
    )


def _tags(content: Content) -> set[str]:
    return {tag for tags in choices.made_up_tags(content).values() for tag in tags}


def _change(old: Columns, new: Columns, match: Match, card: Card) -> Change:
    before = {} if match.is_new else old.cells(match.ref, match.card)
    was = {column.path: text for column, text in before.items()}
    cells = {
        column.path: (column.header, was.get(column.path, ""), text)
        for column, text in new.cells(match.ref, card).items()
        if text != was.get(column.path, "") and column.path != ID
        if not (match.is_new and column.path in (NAME, ("kind",)))
    }
    name, kind = new.spelling.names.shown(match.ref), kinds.name_of(match.ref, card)
    return Change(
        match.ref,
        card,
        match.row,
        name,
        kind,
        match.is_new,
        list(cells.values()),
        was_retired=match.card.retired,
        only_retirement=not match.is_new and cells.keys() == {RETIRED},
    )


def carry_out(owner: Account, plan: Plan, *, dry_run: bool = False) -> Plan:
    """The plan, or its refusal. Call it in the transaction that locked the cards for the plan.

    A dry run stores the cards too and takes them back, so that it refuses all that a real one does.
    """
    if not plan.changes:
        return plan
    try:
        with transaction.atomic():
            changes.save(owner, {each.ref: each.card for each in plan.changes})
            transaction.set_rollback(dry_run)
    except changes.Refused as refusal:
        return Plan(faults=[Fault(str(refusal))])
    return plan


def summary(plan: Plan) -> str:
    counts = {"added": len(plan.added), "changed": len(plan.edited), "same": plan.unchanged}
    said = _("New cards: %(added)s. Changed: %(changed)s. The same as before: %(same)s.") % counts
    return " ".join([said, *retirements(plan)])


def retirements(plan: Plan) -> Iterator[str]:
    """There may be hundreds, which would bury the other changes."""
    only = [each for each in plan.changes if each.only_retirement]
    if back := [each for each in only if each.was_retired]:
        yield _("Back from retirement, with no other change: %s.") % _named(back)
    if gone := [each for each in only if not each.was_retired]:
        yield _("Retired, with no other change: %s.") % _named(gone)


def _named(changes: list[Change]) -> str:
    names = ", ".join(each.name for each in changes[:_MOST_NAMED])
    return f"{len(changes)} ({names}{', …' * (len(changes) > _MOST_NAMED)})"


def remarks(plan: Plan) -> Iterator[str]:
    yield from plan.bonuses
    if hidden := [each for each in plan.changed if each.was_retired and each.card.retired]:
        said = _("Changed, but still retired: %s. To bring one back, write No under “Retired”.")
        yield said % _named(hidden)
    if plan.new_tags:
        yield _("Tags that no card had before: %s.") % ", ".join(plan.new_tags)
    for title in plan.left_out:
        yield _("The sheet “%s” has no headers of cards, so it is left out.") % excerpt(title)

"""Which card each row is about: one that exists, or a new one."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from adventures.compendium import changes
from adventures.content import store
from adventures.content.store import Ref
from adventures.spreadsheets import kinds, names, words
from adventures.spreadsheets.columns import ID, KIND, NAME, Column, Columns, Path
from adventures.spreadsheets.kinds import Kind
from adventures.spreadsheets.tables import Fault, Row
from adventures.spreadsheets.words import Unreadable
from tqt.dungeon.model.cards import OWN_KEY, Card


class BadRow(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True)
class Match:
    row: Row
    ref: Ref
    kind: Kind
    card: Card
    """As it is, or as a new one begins."""
    is_new: bool


def place_of(columns: Columns, row: Row, section: str, path: Path) -> int | None:
    """The row's column for this value. Of several, the first that is filled in."""
    found = (n for n, header in row.headers.items() if _is(columns.headed(section, header), path))
    return min(found, key=lambda n: n not in row.cells, default=None)


def _is(column: Column | None, path: Path) -> bool:
    return column is not None and column.path == path


class Matcher:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.names = columns, columns.spelling.names
        self.content = columns.spelling.fields.content
        self._blanks = kinds.Blanks(self.content)
        self._taken: dict[Ref, Row] = {}
        self._new: dict[tuple[str, str, str], Row] = {}

    def match(self, row: Row) -> Match:
        """Raises `BadRow`."""
        at_name, name = self._cell(row, "sheets", NAME)
        at_kind, word = self._cell(row, "sheets", KIND)
        try:
            kind = kinds.read(word, row.offered) if word else kinds.named(row.sheet)
        except Unreadable as error:
            raise BadRow(row.fault(at_kind, str(error))) from None
        is_offered = kind and any(map(kind.covers, row.offered))
        if row.ref and kind and not (is_offered and kind.section == row.ref[0]):
            raise BadRow(row.fault(at_kind, _("A card of that kind belongs in another grid.")))
        ref = row.ref if row.ref and store.card_in(self.content, row.ref) else None
        if not (ref or name):
            raise BadRow(row.fault(at_name, _("Give it a name.")))
        if ref := ref or self._known(row, kind, name):
            card = store.card_in(self.content, ref)
            match = Match(row, ref, kind or kinds.kind_of(ref, card), card, is_new=False)
        else:
            match = self._added(row, kind or self._only_kind(row, at_kind), name)
        self._once(self._taken.setdefault(match.ref, row), row)
        return match

    def _cell(self, row: Row, section: str, path: Path) -> tuple[int | None, str]:
        at = place_of(self.columns, row, section, path)
        return at, "" if at is None else row.cells.get(at, "")

    def _once(self, first: Row, row: Row) -> None:
        if first is not row:
            fault = _("This card is in the file already. See: %s.") % first.fault(None, "").place
            if row.ref:
                fault = _("Row %s has this name too.") % first.number
            raise BadRow(row.fault(self._cell(row, "sheets", NAME)[0], fault))

    def _known(self, row: Row, kind: Kind | None, name: str) -> Ref | None:
        sections = [kind.section] if kind else list(store.TYPES)
        found = [(each, key) for each in sections for key in self._keys(row, each, name)]
        if len(found) > 1 and not kind:
            found = [ref for ref in found if self._fits(row, ref[0])] or found
        if len({section for section, _key in found}) > 1:
            fault = _("Cards of several kinds have this name. Say which in a “Kind” column.")
            raise BadRow(row.fault(self._cell(row, "sheets", NAME)[0], fault))
        at_name = self._cell(row, "sheets", NAME)[0]
        if row.ref and any(not store.card_in(self.content, ref).retired for ref in found):
            raise BadRow(row.fault(at_name, _("You have a card with this name. Change that one.")))
        if len(found) > 1:
            fault = _(
                "Several cards have this name. In a column “%(header)s”, write one of: %(ids)s."
            )
            header = self.columns.of(found[0][0])[ID].header
            ids = "; ".join(key for _section, key in found[:5])
            raise BadRow(row.fault(at_name, fault % {"header": header, "ids": ids}))
        return found[0] if found else None

    def _keys(self, row: Row, section: str, name: str) -> list[str]:
        """An id only chooses among equal names, so a row that is copied and renamed is new."""
        at, id = self._cell(row, section, ID)
        id, cards = id.casefold(), store.section_of(self.content, section)
        if id in cards and (section in store.FUMBLES or self.names.answers_to((section, id), name)):
            return [id]
        if id and section not in store.FUMBLES and id not in cards and OWN_KEY.fullmatch(id):
            return []
        keys = self.names.meant(section, name)
        if id and keys and id not in cards:
            raise BadRow(
                row.fault(at, words.unknown(id, cards if section in store.FUMBLES else keys))
            )
        return keys

    def _fits(self, row: Row, section: str) -> bool:
        return all(self.columns.headed(section, row.headers[n]) for n in row.cells)

    def _only_kind(self, row: Row, at_kind: int | None) -> Kind:
        """Where there is no Kind column, the others may leave no doubt."""
        fitting = [
            section
            for section in store.TYPES
            if all(self.columns.headed(section, header) for header in row.headers.values())
        ]
        if at_kind is not None or len(fitting) != 1:
            fault = _("No card has this name yet. Say what kind it is, in a “Kind” column.")
            at_name = self._cell(row, "sheets", NAME)[0]
            raise BadRow(row.fault(at_name if at_kind is None else at_kind, fault))
        return kinds.MONSTER if fitting == ["sheets"] else kinds.KINDS[fitting[0]]

    def _added(self, row: Row, kind: Kind, name: str) -> Match:
        section, (at, id) = kind.section, self._cell(row, kind.section, ID)
        cards, id = store.section_of(self.content, section), id.casefold()
        if section in store.FUMBLES:
            fault = _("Say which row of the table it is, in a column “%(header)s”: %(faces)s.")
            values = {"header": self.columns.of(section)[ID].header, "faces": "; ".join(cards)}
            raise BadRow(row.fault(at, fault % values))
        if id and id not in cards and not OWN_KEY.fullmatch(id):
            raise BadRow(row.fault(at, _("Leave it empty for a new card.")))
        is_free = id and id not in cards and (section, id) not in self._taken
        self._once(
            self._new.setdefault((section, names.folded(name), id if is_free else ""), row), row
        )
        ref = row.ref or (section, id if is_free else changes.new_key(name))
        card = self._blanks.new(kind, name)
        return Match(row, ref, kind, card, is_new=True)

"""What the EW has read ahead in the Book, and keeps secret until the party meets it (14.3, 16.1).

None of it is a figure or a trap yet, so it has no place, number or id that could tell of it.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.geometry.places import OFF_BOARD
from tqt.dungeon.model.adventure import Trap
from tqt.dungeon.model.changes import RENAMED, VALUES
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Records, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.improvising.entries import LONGEST_LINE, Entry
from tqt.dungeon.rules.basic.improvising.filled_in import read
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

rule = Rule("prepared", _("Playing from the Book"), "13.1")

BOOK = "book"
"""The subject of the EW's tools for monsters and traps."""
MEMBER = "prepared:"
"""How the id of a prepared monster begins."""
MOST_PREPARED = 40


class Changed(Struct, frozen=True, omit_defaults=True):
    """One monster of a group, to which the EW has given another name or other values."""

    kind: str
    name: str = ""
    values: tuple[str, ...] = ()


class Prepared(Struct, frozen=True, omit_defaults=True):
    id: str = ""
    title: str = ""
    monsters: tuple[tuple[str, int], ...] = ()
    """Each kind, and how many of it."""
    trap: Trap | None = None
    changed: tuple[Changed, ...] = ()

    def members(self) -> Iterator[tuple[str, Changed]]:
        """Each monster with an id, the changed ones first among their kind."""
        for kind, count in self.monsters:
            own = [each for each in self.changed if each.kind == kind]
            for n, member in enumerate([*own, *[Changed(kind)] * count][:count]):
                yield f"{MEMBER}{self.id}:{kind}:{n}", member

    def distinct(self) -> Iterator[tuple[str, Changed]]:
        """The changed monsters, and one of each kind to stand for the rest."""
        plain = set()
        for id, member in self.members():
            if member in self.changed or member not in plain:
                yield id, member
            plain.add(member)


PREPARED = Records("prepared", Prepared)
EVER_PREPARED = Tally("ever_prepared")

PREPARE = phrase("book.prepare", _("Prepare in secret"))
DISCARD = phrase("book.discard", _("Discard what was prepared"))
KEPT = phrase("book.prepared", _("Prepared in secret: %(what)s."))
TITLED = phrase("book.titled", _("%(title)s (%(what)s)"))
GONE = Reason(phrase("book.gone", _("That is no longer among the prepared things."))())
TOO_MANY = phrase("book.too-many-prepared", _("No more than %(n)s things can be prepared."))
TITLE = Entry("title", "text", phrase("book.title", _("Name"))(), optional=True, high=LONGEST_LINE)


def keep(
    referee: Referee, command: Command, new: Prepared, what: Message | tuple[Message, ...]
) -> None:
    """Under the form's title. If the form names one that is prepared, it takes that one's place."""
    state, old = referee.state, command.field("id")
    kept, title = list(PREPARED[state]), read(referee, command, [TITLE]).get("title") or ""
    if old:
        former = find(referee, old)
        kept[kept.index(former)] = replace(new, id=old, title=title, changed=former.changed)
    elif len(kept) >= MOST_PREPARED:
        raise Refusal(TOO_MANY(n=MOST_PREPARED))
    else:
        EVER_PREPARED[state] += 1
        kept.append(replace(new, id=f"p{EVER_PREPARED[state]}", title=title))
    PREPARED[state] = kept
    referee.log(KEPT(what=TITLED(title=title, what=what) if title else what), public=False)


def find(scene: Scene, id: str) -> Prepared:
    if found := next((each for each in PREPARED[scene.state] if each.id == id), None):
        return found
    raise Refusal(GONE.message)


def figure_of(scene: Scene, id: str, member: Changed, square: Square = OFF_BOARD) -> Figure:
    figure = placing.new_figure(scene, id, member.kind, square)
    figure.name, RENAMED[figure], VALUES[figure] = member.name, bool(member.name), member.values
    figure.lp, figure.mp = scene.sheet(figure).lp, scene.sheet(figure).mp
    return figure


def monsters(scene: Scene) -> dict[str, Figure]:
    """Those that the EW can change, as they would come into play. The state does not hold them."""
    members = (each for group in PREPARED[scene.state] for each in group.distinct())
    return {id: figure_of(scene, id, member) for id, member in members}


def keep_changes(referee: Referee, figure: Figure) -> None:
    """Stores the name and the values of one of `monsters`."""
    new, groups = Changed(figure.kind, figure.name, VALUES[figure]), []
    for group in PREPARED[referee.state]:
        members = (new if id == figure.id else member for id, member in group.members())
        groups.append(replace(group, changed=tuple(m for m in members if m.name or m.values)))
    PREPARED[referee.state] = groups


def take(referee: Referee, id: str) -> Prepared:
    taken = find(referee, id)
    PREPARED[referee.state] = [each for each in PREPARED[referee.state] if each != taken]
    return taken


@rule.on(hooks.actions.BOOK_TOOLS)
def offer_discarding(scene: Scene, _nothing: None) -> Iterator[Offer]:
    if ids := [each.id for each in PREPARED[scene.state]]:
        yield Offer("discard_prepared", BOOK, MASTER, DISCARD(), values=ids, miss=GONE, tool=True)


@rule.on(hooks.verb("discard_prepared"))
async def discard(referee: Referee, command: Command) -> None:
    take(referee, str(command.value))

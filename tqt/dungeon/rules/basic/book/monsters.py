"""Monsters that the Book puts in the party's way: shown at once, or prepared first (14.2)."""

from collections.abc import Iterator

from tqt.dungeon.geometry.places import MOST_FIGURES
from tqt.dungeon.model.cards import unretired
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book import prepared
from tqt.dungeon.rules.basic.book.prepared import BOOK, GONE, PREPARE, PREPARED, Prepared
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.improvising.entries import Entry
from tqt.dungeon.rules.basic.improvising.filled_in import read
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("book_monsters", _("Playing from the Book"), "14.2")

AT_A_TAP = range(1, 7)
MOST_OF_A_KIND = 20

Group = tuple[tuple[str, int], ...]

BRING = phrase("book.bring", _("Bring monsters into play"))
SHOW = phrase("book.show-monsters", _("Show prepared monsters"))
SO_MANY = phrase("book.so-many", _("%(n)s × %(kind)s"))
NONE_CHOSEN = phrase("book.no-monsters", _("Choose at least one monster."))
TABLE_FULL = phrase(
    "book.table-full",
    _("A table holds %(most)s figures, so there is room for only %(n)s more. Remove some first."),
)


def kinds(content: Content) -> list[str]:
    sheets = unretired(content.sheets).items()
    return [kind for kind, sheet in sheets if sheet.rank not in ("adventurer", "follower")]


def described(content: Content, group: Group) -> tuple[Message, ...]:
    return tuple(SO_MANY(n=n, kind=term(content.sheets[kind].name)) for kind, n in group)


@rule.on(hooks.actions.BOOK_TOOLS)
def offers(scene: Scene, _nothing: None) -> Iterator[Offer]:
    every = kinds(scene.content)
    fields = {"id", "title", *map("count:{}".format, every)}
    yield Offer("prepare_monsters", BOOK, MASTER, PREPARE(), tool=True, fields=fields)
    if scene.state.phase != "playing":
        return
    groups = [f"{kind}:{n}" for kind in every for n in AT_A_TAP]
    yield Offer("bring_monsters", BOOK, MASTER, BRING(), values=groups, tool=True)
    if ids := [each.id for each in PREPARED[scene.state] if each.monsters]:
        yield Offer("show_monsters", BOOK, MASTER, SHOW(), values=ids, miss=GONE, tool=True)


def _count_of(content: Content, kind: str) -> Entry:
    name = term(content.sheets[kind].name)
    return Entry(f"count:{kind}", "number", name, optional=True, high=MOST_OF_A_KIND)


@rule.on(hooks.verb("prepare_monsters"))
async def prepare(referee: Referee, command: Command) -> None:
    content = referee.content
    counts = read(referee, command, (_count_of(content, kind) for kind in kinds(content)))
    if not (group := tuple((name.removeprefix("count:"), n) for name, n in counts.items() if n)):
        raise Refusal(NONE_CHOSEN())
    _check_room(group, MOST_FIGURES - len(referee.state.party))
    prepared.keep(referee, command, Prepared(monsters=group), described(content, group))


@rule.on(hooks.verb("bring_monsters"))
async def bring(referee: Referee, command: Command) -> None:
    kind, _colon, count = str(command.value).rpartition(":")
    await _place(referee, Prepared(monsters=((kind, int(count)),)))


@rule.on(hooks.verb("show_monsters"))
async def show(referee: Referee, command: Command) -> None:
    await _place(referee, prepared.take(referee, str(command.value)))


def _check_room(group: Group, room: int) -> None:
    if sum(count for _kind, count in group) > room:
        raise Refusal(TABLE_FULL(most=MOST_FIGURES, n=room))


async def _place(referee: Referee, group: Prepared) -> None:
    places = sorted(referee.free(referee.board.marks), key=lambda square: square[::-1])
    _check_room(group.monsters, len(places))
    for (id, member), place in zip(group.members(), places, strict=False):
        placing.add_hidden_monster(referee, prepared.figure_of(referee, id, member, place))
    await placing.place_hidden_monsters(referee)


@rule.on(hooks.turns.SETTLED)
async def deal_chaos_cards(referee: Referee, _nothing: None) -> None:
    """With miniatures a monster can be activated at any moment, and then needs its hand (13.6)."""
    for monster in filter(referee.is_seen, referee.monsters()) if referee.miniatures else ():
        draft.fill_hand(referee, monster)

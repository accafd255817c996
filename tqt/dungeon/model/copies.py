"""Two copies of a card can differ. A label is the card's id and its marks: "sabre+enchanted"."""

from collections import Counter
from collections.abc import Iterable

from tqt.dungeon.model.content import Content
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure, State
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

ENCHANTED, USED, STALE = "enchanted", "used", "stale"
MARKS = {ENCHANTED: _("enchanted"), USED: _("used"), STALE: _("use it or lose it")}
MARKED = phrase("marked-copy", _("%(item)s (%(marks)s)"))

HELD = Names("copies")
"""An adventurer's items as labels, in a game to which any marked copy was brought."""
LOOSE = Names("loose_copies")
"""Those that lie on the floor."""


def card_of(label: str) -> str:
    return label.partition("+")[0]


def marks_of(label: str) -> list[str]:
    return label.split("+")[1:]


def marked(label: str, *marks: str) -> str:
    wanted = {*marks_of(label), *marks}
    return "+".join([card_of(label), *(mark for mark in MARKS if mark in wanted)])


def is_known(content: Content, label: str) -> bool:
    return card_of(label) in content.items and marked(label) == label


def name(content: Content, label: str, *notes: Message) -> Message:
    item = term(content.items[card_of(label)].name)
    marks = (*(term(MARKS[mark]) for mark in marks_of(label)), *notes)
    return MARKED(item=item, marks=marks) if marks else item


def worst_first(labels: Iterable[str]) -> list[str]:
    """The order in which copies are used up or given away."""

    def worth(label: str) -> tuple[bool, ...]:
        marks = marks_of(label)
        return STALE not in marks, ENCHANTED in marks, USED not in marks

    return sorted(labels, key=worth)


def labelled(items: Iterable[str], labels: Iterable[str]) -> list[str]:
    """Each item under the best label that is left for it."""
    left, result = worst_first(labels)[::-1], []
    for item in items:
        label = next((each for each in left if card_of(each) == item), item)
        if label in left:
            left.remove(label)
        result.append(label)
    return result


def whereabouts(state: State) -> tuple[dict[str, list[str]], list[str]]:
    """Each adventurer's copies, and those on the floor. What one has lost, another may have."""
    party = [figure for figure in state.figures.values() if figure.is_adventurer]
    loose, held = list(LOOSE[state]), {}
    for figure in party:
        before = Counter(HELD[figure])
        held[figure.id] = list((before & Counter(labelled(figure.items, HELD[figure]))).elements())
        loose += (before - Counter(held[figure.id])).elements()
    for figure in party:
        gained = Counter(figure.items) - Counter(map(card_of, held[figure.id]))
        found = labelled(gained.elements(), loose)
        held[figure.id] += found
        loose = list((Counter(loose) - Counter(found)).elements())
    return held, labelled((item for _at, _owner, items in state.piles for item in items), loose)


def _any_brought(state: State) -> bool:
    return bool(LOOSE[state]) or any(HELD.name in figure.lists for figure in state.figures.values())


def of(state: State, figure: Figure) -> list[str]:
    """In the order of its items."""
    if not (figure.is_adventurer and _any_brought(state)):
        return list(figure.items)
    return labelled(figure.items, whereabouts(state)[0][figure.id])


def take_stock(state: State) -> None:
    if _any_brought(state):
        held, LOOSE[state] = whereabouts(state)
        for id, labels in held.items():
            HELD[state.figures[id]] = labels


def pass_on(state: State, label: str, giver: Figure, taker: Figure | None) -> None:
    """Say which copy is about to change hands. Unsaid, it is the worst one."""
    take_stock(state)
    if label in HELD[giver]:
        HELD.discard(giver, label)
        if taker:
            HELD.add(taker, label)

"""The faults that would make a Quest unplayable. One with none is safe to deal."""

import re
from collections.abc import Collection, Iterator

from tqt.engine.commands import Square
from tqt.engine.words import Message, Param, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards.cards import Card
from tqt.questcards.layout import Layout
from tqt.questcards.quest import CARD, FAR_SIDE, GAP, START, Quest
from tqt.questcards.wording import STATS

MAX_SIDE = 9
MAX_MAP_SIDE = MAX_SIDE + 2
"""With room for Starts and a far side all round."""
MAX_CARDS = 200
MAX_ABILITIES = 3
MAX_REWARDS = 4
MAX_TITLE = 100
MAX_INTRO = 2000

_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

TITLE = phrase("qc.check.title", _("The title"))
INTRO = phrase("qc.check.intro", _("The story"))
NAME = phrase("qc.check.name", _("The name of the card “%(card)s”"))
TEXT = phrase("qc.check.text", _("The text of the card “%(card)s”"))
EMPTY = phrase("qc.check.empty", _("%(what)s is empty."))
TOO_LONG = phrase("qc.check.long", _("%(what)s has %(n)s characters, and the limit is %(most)s."))
NOT_TEXT = phrase("qc.check.not-text", _("%(what)s holds %(code)s, which is not printable."))
MAP_SIZE = phrase(
    "qc.check.map-size", _("The map is %(width)s×%(height)s, and the limit is %(most)s×%(most)s.")
)
BOARD_SIZE = phrase(
    "qc.check.board-size",
    _("The places span %(width)s×%(height)s, and the limit is %(most)s×%(most)s."),
)
RAGGED = phrase("qc.check.ragged", _("Row %(y)s of the map is not as long as the first."))
BAD_MARK = phrase("qc.check.mark", _("Row %(y)s of the map holds “%(mark)s”. Use . # S and T."))
NO_PLACES = phrase("qc.check.no-places", _("The board has no place for a card."))
NO_START = phrase("qc.check.no-start", _("The board has no Start."))
CUT_OFF = phrase(
    "qc.check.cut-off", _("No path leads from a Start to column %(x)s, row %(y)s of the map.")
)
BENT = phrase(
    "qc.check.bent", _("The Start or far side at column %(x)s, row %(y)s is not a rectangle.")
)
SHORT_CUT = phrase("qc.check.short-cut", _("The far side touches a Start, with no card between."))
DECK_SIZE = phrase(
    "qc.check.deck-size", _("Each place needs one card. Cards: %(cards)s. Places: %(places)s.")
)
UNKNOWN_CARD = phrase("qc.check.unknown", _("The deck names “%(id)s”, and there is no such card."))
DEAD_ENDS = phrase(
    "qc.check.dead-ends",
    _("Too many Dead Ends: %(n)s. A third of the places is the limit, which here is %(most)s."),
)
TOO_MANY_CARDS = phrase(
    "qc.check.cards", _("There are %(n)s different cards, and the limit is %(most)s.")
)
NO_FAR_SIDE = phrase("qc.check.no-far-side", _("The goal needs a far side on the board."))
NO_BOSS = phrase("qc.check.no-boss", _("The goal needs a boss in the deck."))
NO_POINTS = phrase("qc.check.no-points", _("The goal needs a card with Quest Points in the deck."))
IDLE_PRIZE = phrase(
    "qc.check.idle-prize", _("A game for Quest Points has no prize. Give it rewards instead.")
)
TOO_MANY_REWARDS = phrase(
    "qc.check.rewards", _("There are %(n)s rewards, and the limit is %(most)s.")
)
BAD_ID = phrase("qc.check.id", _("The id “%(id)s” must be 1 to 40 of a-z, 0-9, - and _."))
NO_PICTURE = phrase("qc.check.art", _("“%(card)s” asks for the picture “%(art)s”. There is none."))
IDLE_DEAD_END = phrase(
    "qc.check.idle-dead-end",
    _("“%(card)s” is a Dead End, so it can neither hold Quest Points nor be a boss."),
)
TOO_MANY_ABILITIES = phrase(
    "qc.check.abilities", _("“%(card)s” has %(n)s abilities, and the limit is %(most)s.")
)
NO_SYMBOL = phrase(
    "qc.check.symbol", _("“%(card)s” has an ability on %(stat)s, a symbol that it lacks.")
)
BACKWARD = phrase(
    "qc.check.backward", _("“%(card)s” has a range that runs backward, from %(low)s to %(high)s.")
)
NO_EFFECT = phrase("qc.check.no-effect", _("“%(card)s” has an ability with no effect."))


def faults(quest: Quest, pictures: Collection[str]) -> Iterator[Message]:
    """`pictures` are those that a card may ask for."""
    yield from malformed(quest)
    if any(_map(quest.map)):
        return
    layout = Layout(quest.map)
    yield from _board(layout)
    yield from _deck(quest, len(layout.places))
    yield from _goal(quest, layout)
    for card in quest.cards.values():
        yield from card_faults(card, pictures)


def malformed(quest: Quest) -> Iterator[Message]:
    """The faults that not even a draft may have."""
    yield from _text(TITLE(), quest.title, MAX_TITLE, is_name=True)
    yield from _text(INTRO(), quest.intro, MAX_INTRO)
    yield from _map(quest.map)
    if len(quest.cards) > MAX_CARDS:
        yield TOO_MANY_CARDS(n=len(quest.cards), most=MAX_CARDS)
    if len(quest.rewards) > MAX_REWARDS:
        yield TOO_MANY_REWARDS(n=len(quest.rewards), most=MAX_REWARDS)
    yield from (BAD_ID(id=_short(id)) for id in quest.cards if not _ID.fullmatch(id))


def card_faults(card: Card, pictures: Collection[str]) -> Iterator[Message]:
    name = _short(card.name)
    yield from _text(NAME(card=name), card.name, is_name=True)
    yield from _text(TEXT(card=name), card.text)
    if card.art and card.art not in pictures:
        yield NO_PICTURE(card=name, art=_short(card.art))
    if card.type == "dead_end" and (card.quest_points or card.boss):
        yield IDLE_DEAD_END(card=name)
    if len(card.abilities) > MAX_ABILITIES:
        yield TOO_MANY_ABILITIES(card=name, n=len(card.abilities), most=MAX_ABILITIES)
    for ability in card.abilities:
        low, high = ability.on
        if not card.fights or ability.stat not in card.stats:
            yield NO_SYMBOL(card=name, stat=term(STATS[ability.stat]))
        if low > high:
            yield BACKWARD(card=name, low=low, high=high)
        if not ability.effects:
            yield NO_EFFECT(card=name)


def most_dead_ends(places: int) -> int:
    return places // 3


def _map(rows: tuple[str, ...]) -> Iterator[Message]:
    width = max(map(len, rows), default=0)
    if max(width, len(rows)) > MAX_MAP_SIDE:
        yield MAP_SIZE(width=width, height=len(rows), most=MAX_MAP_SIDE)
        return
    for y, row in enumerate(rows, 1):
        if strange := [mark for mark in row if mark not in (CARD, GAP, START, FAR_SIDE)]:
            yield BAD_MARK(y=y, mark=_short(strange[0]))
        if len(row) != len(rows[0]):
            yield RAGGED(y=y)


def _board(layout: Layout) -> Iterator[Message]:
    if not layout.places:
        yield NO_PLACES()
    elif max(size := _extent(layout.places)) > MAX_SIDE:
        yield BOARD_SIZE(width=size[0], height=size[1], most=MAX_SIDE)
    for strip in (*layout.starts.values(), *layout.far_sides.values()):
        width, height = _extent(strip)
        if width * height != len(strip):
            yield BENT(**_where(strip[0]))
    if not layout.starts:
        yield NO_START()
        return
    reached = set(layout.reach(layout.starts, ()))
    if apart := [space for space in layout.ways if space not in reached]:
        yield CUT_OFF(**_where(apart[0]))


def _deck(quest: Quest, places: int) -> Iterator[Message]:
    if len(quest.deck) != places:
        yield DECK_SIZE(cards=len(quest.deck), places=places)
    for id in dict.fromkeys(quest.deck):
        if id not in quest.cards:
            yield UNKNOWN_CARD(id=_short(id))
    dead_ends = sum(card.type == "dead_end" for card in _dealt(quest))
    if dead_ends > most_dead_ends(places):
        yield DEAD_ENDS(n=dead_ends, most=most_dead_ends(places))


def _goal(quest: Quest, layout: Layout) -> Iterator[Message]:
    if quest.goal == "return":
        if not layout.far_sides:
            yield NO_FAR_SIDE()
        if any(way in layout.starts for side in layout.far_sides for way in layout.ways[side]):
            yield SHORT_CUT()
    elif quest.goal == "boss":
        if not any(card.boss for card in _dealt(quest)):
            yield NO_BOSS()
    else:
        if not any(card.quest_points for card in _dealt(quest)):
            yield NO_POINTS()
        if quest.prize:
            yield IDLE_PRIZE()


def _text(what: Message, text: str, most: int = 0, *, is_name: bool = False) -> Iterator[Message]:
    if is_name and not text.strip():
        yield EMPTY(what=what)
    elif most and len(text) > most:
        yield TOO_LONG(what=what, n=len(text), most=most)
    elif found := _UNPRINTABLE.search(text) or (is_name and re.search(r"[\t\n]", text)):
        yield NOT_TEXT(what=what, code=f"U+{ord(found[0]):04X}")


def _dealt(quest: Quest) -> list[Card]:
    return [quest.cards[id] for id in quest.deck if id in quest.cards]


def _extent(squares: list[Square]) -> tuple[int, int]:
    xs, ys = zip(*squares, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _where(square: Square) -> dict[str, Param]:
    return {"x": square[0] + 1, "y": square[1] + 1}


def _short(text: str) -> str:
    """A stranger's text, fit for one line of a message."""
    return re.sub(r"[\t\n]", " ", _UNPRINTABLE.sub("?", text[:60]))

"""A state together with its map and cards: the questions that rules ask of it."""

from collections.abc import Callable, Iterable, Iterator

from tqt.dungeon.adventure import Adventure
from tqt.dungeon.board import Board
from tqt.dungeon.content import Content, Item, Sheet
from tqt.dungeon.grid import Square
from tqt.dungeon.state import Figure, State
from tqt.engine.events import Audience, Event
from tqt.engine.hooks import Ruleset
from tqt.engine.prompts import Option
from tqt.engine.runner import Context
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

NUMBERED = phrase("numbered", _("%(name)s %(n)s"))
WARLOCK = phrase("warlock", _("The Evil Warlock"))


class Setting:
    """What stays the same for a whole game."""

    def __init__(self, adventure: Adventure, content: Content, rules: Ruleset) -> None:
        self.adventure = adventure
        self.content = content
        self.rules = rules
        self.board = Board(adventure, content)


class Scene:
    """For pure rules. Nothing here changes the state."""

    def __init__(self, setting: Setting, state: State) -> None:
        self.adventure = setting.adventure
        self.content = setting.content
        self.rules = setting.rules
        self.board = setting.board
        self.state = state

    def sheet(self, figure: Figure) -> Sheet:
        return self.content.sheets[figure.kind]

    def name(self, figure: Figure) -> Message:
        name = term(figure.name or self.sheet(figure).name)
        return NUMBERED(name=name, n=figure.number) if figure.number else name

    def seat_name(self, seat: str) -> Message:
        return WARLOCK() if seat == MASTER else term(self.content.sheets[seat].name)

    def held(self, figure: Figure) -> dict[str, Item]:
        items = self.content.items
        return {item: items[item] for item in figure.items if item not in figure.dropped}

    def on_board(self) -> list[Figure]:
        return [figure for figure in self.state.figures.values() if figure.status == "on_board"]

    def adventurers(self) -> list[Figure]:
        """Those on the board, in seat order."""
        figures = self.state.figures
        return [figures[id] for id in self.state.party if id in figures and figures[id].on_board]

    def monsters(self) -> list[Figure]:
        return [figure for figure in self.on_board() if not figure.is_adventurer]

    def is_revealed(self, square: Square) -> bool:
        return square in self.board.marks and bool(self.state.revealed[self.board.index(square)])

    def is_seen(self, figure: Figure) -> bool:
        return figure.id in self.state.figures and self.is_revealed(figure.square)

    def beside(self, square: Square) -> Iterator[Square]:
        """The adjacent squares: orthogonal, with no wall or shut door between."""
        for other, door in self.board.ways[square]:
            if door is None or self.state.doors[door] == "open":
                yield other

    def neighbours(self, figure: Figure) -> list[Figure]:
        squares = set(self.beside(figure.square))
        return [other for other in self.on_board() if other.square in squares]

    def enemies_beside(self, figure: Figure) -> list[Figure]:
        return [f for f in self.neighbours(figure) if f.is_adventurer != figure.is_adventurer]

    def friends_beside(self, figure: Figure) -> list[Figure]:
        return [f for f in self.neighbours(figure) if f.is_adventurer == figure.is_adventurer]

    def taken(self) -> set[Square]:
        """Squares with a figure on them, lurkers included."""
        return {figure.square for figure in (*self.on_board(), *self.state.lurkers.values())}

    def free(self, squares: Iterable[Square]) -> list[Square]:
        taken = self.taken()
        return [s for s in squares if s not in taken and s not in self.board.impassable]

    def nearest_free(self, start: Square) -> Square | None:
        """By walking distance, and through walls only if nothing else is free."""
        found, seen = [start], {start}
        for square in found:
            fresh = [other for other in self.beside(square) if other not in seen]
            seen.update(fresh)
            found.extend(fresh)
        return next(iter(self.free(found) or self.free(self.board.marks)), None)


class Referee(Scene):
    """For procedures, which change the state, write the log and ask questions."""

    def __init__(self, setting: Setting, context: Context[State]) -> None:
        super().__init__(setting, context.state)
        self.context = context

    def log(self, message: Message, rule: str = "", tone: str = "", *, public: bool = True) -> None:
        audience: Audience = None if public else (MASTER,)
        self.context.events.append(Event(message, rule, tone, audience))

    async def choose(
        self, key: str, seat: str, text: Message, options: Callable[[], Iterable[Option]], rule: str
    ) -> Option | None:
        return await self.context.choose(key, seat, text, options, rule)

    async def choose_figure(
        self, key: str, seat: str, text: Message, figures: Callable[[], list[Figure]], rule: str
    ) -> Figure | None:
        def options() -> list[Option]:
            return [Option(f.id, self.name(f), square=f.square) for f in figures()]

        option = await self.choose(key, seat, text, options, rule)
        return self.state.figures[option.id] if option else None

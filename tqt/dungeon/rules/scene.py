"""A state together with its map and cards: the questions that rules ask of it."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import wraps
from math import inf
from typing import Any, Literal, ParamSpec, TypeVar, cast

from msgspec.structs import replace

from tqt.dungeon.model.adventure import Prop, Trap
from tqt.dungeon.model.cards import Item, Sheet, Trait
from tqt.dungeon.model.changes import BONUSES, GRANTED, RENAMED, VALUES, as_trait, changed_sheet
from tqt.dungeon.model.dice import GENTLE
from tqt.dungeon.model.figures.sides import allegiance, is_monster, is_neutral
from tqt.dungeon.model.figures.standing import RuleTrait
from tqt.dungeon.model.grid import STEPS, Square
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.model.state import Figure, Move, State
from tqt.dungeon.rules.setting import Setting
from tqt.engine.game import Memo
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

P = ParamSpec("P")
T = TypeVar("T")

NUMBERED = phrase("numbered", _("%(name)s %(n)s"))
WARLOCK = phrase("warlock", _("The Evil Warlock"))


TAIL = Names("tail")
"""For a figure on two squares, the side of `Figure.square` on which the second lies."""
FOLLOWING = Tally("following_miniatures")
"""The table has a map, and follows the miniatures on the real board."""
BESIDE = Names("said_beside")
"""Pairs of ids, such as "dwarf m1", that people have said to be adjacent during this action."""
_SIDES: dict[str, Square] = {str(side): step for side, step in STEPS.items()}
_UNASKED = object()
BETWEEN_LEVELS = 1000
"""More than any range, however close two levels are drawn."""


def lay(figure: Figure, head: Square, tail: Square | None = None) -> None:
    """Put a figure on one square, or on two that are side by side."""
    figure.square = x, y = head
    TAIL[figure] = (side for side, (dx, dy) in _SIDES.items() if (x + dx, y + dy) == tail)


def once_per_state(question: Callable[P, T]) -> Callable[P, T]:
    """Keeps a costly answer in the scene's memo. Nobody may change the answer.

    The first argument is the scene. If a figure follows, the answer is kept only when that is the
    state's own figure, since a copy may differ from it.
    """
    ask: Callable[..., T] = question

    @wraps(question)
    def recall(scene: "Scene", *args: Any, **options: Any) -> T:
        memo, about = scene.memo, args
        if memo is None:
            return ask(scene, *args, **options)
        if args and type(figure := args[0]) is Figure:
            if scene.state.figures.get(figure.id) is not figure:
                return ask(scene, *args, **options)
            about = figure.id, *args[1:]
        key = question, about, *options.items()
        answer: T = memo.get(key, _UNASKED)
        if answer is _UNASKED:
            answer = memo[key] = ask(scene, *args, **options)
        return answer

    return cast(Callable[P, T], recall)


class Scene:
    """For pure rules. Nothing here changes the state."""

    _heeds: Literal["all", "shown", "granted"] = "all"
    """Which of the special rules' traits count."""

    def __init__(
        self, setting: Setting, state: State, memo: Memo | None = None, *, strict: bool = False
    ) -> None:
        self._strict = strict
        self.has_map = setting.has_map
        self.memo = memo
        """Only a state that will never change again has one."""
        self.adventure, self.board = setting.arranged(state)
        self.setting = setting
        self.content = setting.gentle_content if GENTLE.name in state.tallies else setting.content
        self.rules = setting.rules
        self.state = state

    @property
    def recruits(self) -> dict[str, Recruit]:
        """A campaign's party, with those of its reserve who have arrived since."""
        sent, reserve = self.setting.recruits, self.setting.reserve
        late = {id: reserve[id] for id in self.state.party if id in reserve}
        return sent | late if late else sent

    @property
    def miniatures(self) -> bool:
        """Whether the game is played on a real board, with or without a map on the screen."""
        return not self.has_map or FOLLOWING.name in self.state.tallies

    @property
    def following(self) -> bool:
        """Whether there is a map, on which the miniatures' moves are copied."""
        return self.has_map and FOLLOWING.name in self.state.tallies

    @property
    def keeps_turns(self) -> bool:
        """Whether a figure must wait for its turn, and can run out of action points."""
        return self._strict or not self.miniatures

    def is_in_force(self, switch: str) -> bool:
        """What names no switch is always in force."""
        return not switch or switch in self.rules

    def tracks(self, figure: Figure) -> bool:
        """Whether its square is where it really stands. Monsters need not be moved on screen."""
        return not self.miniatures or (self.has_map and figure.friendly)

    def measures(self, a: Figure, b: Figure) -> bool:
        """Whether the board can tell how they stand to one another. If not, people do."""
        return self.tracks(a) and self.tracks(b)

    def sheet(self, figure: Figure) -> Sheet:
        printed, values = self.content.sheets[figure.kind], figure.lists.get(VALUES.name)
        return changed_sheet(printed, values) if values else printed

    def squares(self, figure: Figure) -> tuple[Square, ...]:
        """All that it covers."""
        if not (tail := figure.lists.get(TAIL.name)):
            return (figure.square,)
        (x, y), (dx, dy) = figure.square, _SIDES[tail[0]]
        return figure.square, (x + dx, y + dy)

    def shown(self, figure: Figure, *, secrets: bool) -> tuple[Square, ...]:
        """The same, less a second square that is dark to the party."""
        head, *rest = self.squares(figure)
        return head, *(square for square in rest if secrets or self.is_revealed(square))

    def gap(self, a: Figure, b: Figure) -> float:
        """The distance between their nearest squares. Unmeasured, they are adjacent or far off."""
        if not self.measures(a, b):
            return 1 if f"{a.id} {b.id}" in BESIDE[self.state] else inf
        return min(self.distance(s, t) for s in self.squares(a) for t in self.squares(b))

    def around(self, figure: Figure) -> list[Square]:
        """The squares adjacent to any of its own."""
        own = self.squares(figure)
        return [other for square in own for other in self.beside(square) if other not in own]

    def name(self, figure: Figure) -> Message:
        text = figure.name or self.sheet(figure).name
        # A player's own name is shown for their sheet's term, and must not reach a namesake.
        namesake = text in self.setting.adventurer_names and not figure.is_adventurer
        name = verbatim(text) if namesake or (figure.name and RENAMED[figure]) else term(text)
        return NUMBERED(name=name, n=figure.number) if figure.number else name

    def seat_name(self, seat: str) -> Message:
        return WARLOCK() if seat == MASTER else term(self.content.sheets[seat].name)

    @once_per_state
    def equipped(self, figure: Figure) -> dict[str, Item]:
        """The items that do something: held, whole, allowed, and the best of their kind."""
        content = self.content
        sheet = self.sheet(figure)
        items: dict[str, Item] = {}
        worn: dict[str, str] = {}
        for id in figure.items:
            item = content.items[id]
            if not content.fits(sheet, item) or figure.spare(id) < 1:
                continue
            if item.slot in ("armor", "shield", "helmet"):
                rival = items.get(worn.get(item.slot, ""))
                if rival and _worth(rival) >= _worth(item):
                    continue
                items.pop(worn.get(item.slot, ""), None)
                worn[item.slot] = id
            items[id] = item
        return items

    @once_per_state
    def traits(self, figure: Figure) -> list[Trait]:
        content = self.content
        traits: list[Trait] = [content.abilities[id] for id in self.sheet(figure).abilities]
        if figure.items:
            traits += self.equipped(figure).values()
        if figure.conditions:
            traits += [content.conditions[each.condition] for each in figure.conditions]
        if BONUSES.name in figure.lists:
            traits += map(as_trait, BONUSES[figure])
        if self.adventure.standing or GRANTED.name in figure.lists:
            for each in self.rule_traits(figure):
                lent = (content.abilities[id] for id in each.abilities)
                traits += (each, *(a if each.shown else replace(a, name=each.name) for a in lent))
        return traits

    @once_per_state
    def rule_traits(self, figure: Figure) -> list[RuleTrait]:
        """A standing rule's conditions are judged without any, so none can depend on itself."""
        found = list(GRANTED[figure])
        if self.adventure.standing and self._heeds != "granted":
            # The hooks' modules import this one.
            from tqt.dungeon.rules import hooks

            plain = self._heeding("granted")
            found += self.rules.gather(hooks.sheets.STANDING_TRAITS, plain, figure)
        return [each for each in found if each.shown or self._heeds != "shown"]

    @once_per_state
    def _heeding(self, traits: Literal["shown", "granted"]) -> "Scene":
        other = copy(self)
        other._heeds, other.memo = traits, None if self.memo is None else {}
        return other

    def as_players_know(self, figure: Figure) -> "Scene":
        """For showing that figure without its secret traits."""
        is_plain = not (self.adventure.standing or GRANTED.name in figure.lists)
        return self if is_plain else self._heeding("shown")

    def abilities(self, figure: Figure) -> tuple[str, ...]:
        """The ids of its own, and of those that a special rule lends it."""
        own = self.sheet(figure).abilities
        if not (self.adventure.standing or GRANTED.name in figure.lists):
            return own
        lent = (id for each in self.rule_traits(figure) for id in each.abilities)
        return tuple(dict.fromkeys((*own, *lent)))

    def is_dormant(self, figure: Figure) -> bool:
        maybe = figure.conditions or self.setting.has_dormancy or GRANTED.name in figure.lists
        return bool(maybe) and any(trait.dormant for trait in self.traits(figure))

    def can_act(self, figure: Figure) -> bool:
        return not (figure.helpless or self.is_dormant(figure))

    def takes_no_side(self, figure: Figure) -> bool:
        """Neutral or dormant, and so nobody's enemy."""
        return is_neutral(figure) or self.is_dormant(figure)

    def are_enemies(self, a: Figure, b: Figure) -> bool:
        return a.friendly != b.friendly and not (self.takes_no_side(a) or self.takes_no_side(b))

    def are_friends(self, a: Figure, b: Figure) -> bool:
        return a.friendly == b.friendly and is_neutral(a) == is_neutral(b)

    def is_turncoat(self, figure: Figure) -> bool:
        return any(each.turncoat for each in self.any_rule_traits(figure))

    def is_controlled(self, figure: Figure) -> bool:
        """Whether it is an adventurer whom a special rule has handed to the Warlock."""
        traits = self.any_rule_traits(figure) if figure.is_adventurer and figure.on_board else ()
        return any(each.controlled for each in traits)

    def has_open_hand(self, figure: Figure) -> bool:
        traits = self.any_rule_traits(figure) if figure.is_adventurer and figure.on_board else ()
        return any(each.open_hand for each in traits)

    def played_by(self, seat: str) -> str:
        """The seat that acts and answers for that one just now."""
        figure = self.state.figures.get(seat)
        return MASTER if figure and self.is_controlled(figure) else seat

    def any_rule_traits(self, figure: Figure) -> list[RuleTrait]:
        """As `rule_traits`, at no cost to a table that has none."""
        has_any = self.adventure.standing or GRANTED.name in figure.lists
        return self.rule_traits(figure) if has_any else []

    def may_attack(self, attacker: Figure, target: Figure) -> bool:
        """Whether it may be the target of that figure's blows, shots and hostile cards."""
        if is_neutral(target):
            allowed = allegiance(target) == "neutral_target" and attacker is not target
        else:
            allowed = attacker.friendly != target.friendly or (
                attacker is not target
                and (self.is_turncoat(target) or any(map(self.is_controlled, (attacker, target))))
            )
        return allowed and not any(trait.untouchable for trait in self.traits(target))

    def is_immune(self, figure: Figure, *tags: str) -> bool:
        return any(tag in trait.immune for trait in self.traits(figure) for tag in tags)

    def distance(self, a: Square, b: Square) -> float:
        apart = self.board.levels and self.board.are_apart(a, b)
        return self.content.readings.distance(a, b) + (BETWEEN_LEVELS if apart else 0)

    def within(self, a: Square, b: Square, radius: int) -> bool:
        return self.distance(a, b) <= radius

    def new_props(self) -> list[Prop]:
        """What has fallen or been conjured since the adventure began."""
        state = self.state
        conjured = [Prop(spell.prop, spell.square) for spell in state.spells if spell.square]
        return [*(Prop("fallen_rock", square) for square in state.rocks), *conjured]

    def prop_at(self, square: Square) -> Prop | None:
        new = (prop for prop in self.new_props() if prop.at == square)
        return next(new, None) or self.board.prop_at.get(square)

    @property
    def impassable(self) -> set[Square]:
        kinds = self.content.props
        new = {p.at for p in self.new_props() if not kinds[p.kind].passable}
        return self.board.impassable | new if new else self.board.impassable

    @property
    def opaque(self) -> set[Square]:
        kinds = self.content.props
        new = (p.at for p in self.new_props() if kinds[p.kind].blocks_sight)
        return self.board.opaque.union(self.board.veiled, new)

    def is_in(self, figure: Figure, terrain: str) -> bool:
        return not self.board.terrain[terrain].isdisjoint(self.squares(figure))

    def known_traps(self) -> list[Trap]:
        """Those that are revealed and still armed."""
        return [self.board.traps[id] for id, state in self.state.traps.items() if state == "known"]

    @once_per_state
    def on_board(self) -> list[Figure]:
        return [figure for figure in self.state.figures.values() if figure.status == "on_board"]

    def in_play(self) -> list[Figure]:
        """Those on the board, and then the monsters that are still hidden."""
        return [*self.on_board(), *self.state.hidden_monsters.values()]

    def of_seat(self, seat: str) -> list[Figure]:
        """Those on the board that it plays."""
        return self._by_seat().get(seat, [])

    @once_per_state
    def _by_seat(self) -> dict[str, list[Figure]]:
        seats: dict[str, list[Figure]] = {}
        for figure in self.on_board():
            seats.setdefault(figure.seat, []).append(figure)
        return seats

    def adventurers(self) -> list[Figure]:
        """Those on the board, in seat order."""
        figures = self.state.figures
        return [figures[id] for id in self.state.party if id in figures and figures[id].on_board]

    @once_per_state
    def monsters(self) -> list[Figure]:
        """The Warlock's own figures, dormant or not. No neutral figure is among them."""
        return [figure for figure in self.on_board() if is_monster(figure)]

    def known_threats(self) -> list[Figure]:
        """The monsters on the revealed map, less the helpless and the dormant."""
        return [each for each in self.monsters() if self.is_seen(each) and self.can_act(each)]

    def open_move(self, figure: Figure) -> Move | None:
        move = self.state.move
        return move if move and move.figure == figure.id else None

    def is_revealed(self, square: Square) -> bool:
        index = self.board.indexes.get(square)
        return index is not None and self.state.revealed[index] != 0

    def is_seen(self, figure: Figure) -> bool:
        return figure.id in self.state.figures and self.is_revealed(figure.square)

    def beside(self, square: Square) -> Iterator[Square]:
        """The adjacent squares: orthogonal, with no wall or shut door between."""
        for other, door in self.board.ways[square]:
            if door is None or self.state.doors[door] == "open":
                yield other

    @once_per_state
    def neighbours(self, figure: Figure) -> list[Figure]:
        """Nobody under rocks is adjacent to anyone."""
        near = set(() if figure.sunk == "buried" else self.around(figure))
        maybe = (f for f in self.on_board() if f.square in near or TAIL.name in f.lists)
        found = [f for f in maybe if not (f.sunk == "buried" or near.isdisjoint(self.squares(f)))]
        if not self.miniatures:
            return found
        said = [f for f in self.on_board() if f"{figure.id} {f.id}" in BESIDE[self.state]]
        return [*(f for f in found if self.measures(figure, f) and f not in said), *said]

    def enemies_beside(self, figure: Figure) -> list[Figure]:
        """Less the helpless, who are in nobody's way."""
        return [
            f for f in self.neighbours(figure) if self.are_enemies(f, figure) and not f.helpless
        ]

    def friends_beside(self, figure: Figure) -> list[Figure]:
        return [f for f in self.neighbours(figure) if self.are_friends(f, figure)]

    @once_per_state
    def taken(self) -> set[Square]:
        """Squares with a figure on them: hidden monsters too, but no token that may lag behind."""
        figures, fresh = self.on_board(), self.state.fresh
        if self.following:
            figures = [figure for figure in figures if self.tracks(figure) or figure.id in fresh]
        everyone = (*figures, *self.state.hidden_monsters.values())
        return {square for figure in everyone for square in self.squares(figure)}

    def free(self, squares: Iterable[Square]) -> list[Square]:
        closed = self.taken().union(self.impassable, self.board.barred)
        return [square for square in squares if square not in closed]

    def safe(self, squares: Iterable[Square]) -> list[Square]:
        """The free ones with no known trap on them."""
        trapped = {at for trap in self.known_traps() if not trap.side for at in trap.squares}
        return [square for square in self.free(squares) if square not in trapped]

    def outward(self, start: Square) -> list[Square]:
        """That square, and then the revealed ones that join it, the nearest first."""
        found = [start]
        for square in found:
            found += [s for s in self.beside(square) if s not in found and self.is_revealed(s)]
        return found

    def nearest_free(self, start: Square) -> Square | None:
        """By walking distance, and on a trap or through walls only if nothing else is free."""
        found, seen = [start], {start}
        for square in found:
            fresh = [other for other in self.beside(square) if other not in seen]
            seen.update(fresh)
            found.extend(fresh)
        return next(iter(self.safe(found) or self.free(found) or self.free(self.board.marks)), None)


def _worth(item: Item) -> int:
    return item.defense + item.shot_defense

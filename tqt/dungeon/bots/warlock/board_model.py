"""The board as the Warlock sees it, and as it will stand after the moves planned so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from tqt.dungeon.bots.map_model import Distances, MapModel, map_of
from tqt.dungeon.bots.warlock.temperaments import PREFERENCES, Preferences
from tqt.dungeon.model.cards import Sheet, Trait
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square, edges_along
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View
from tqt.engine.commands import Offer
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER
from tqt.engine.words import term

FAR = 99
"""The distance to what cannot be reached."""


@dataclass(eq=False)
class Fighter:
    token: Token
    sheet: Sheet
    shown: SheetView | None
    """An adventurer's sheet as it stands."""
    content: Content
    squares: tuple[Square, ...]
    foe: bool
    harmed: float = 0
    """The LP that the plan so far expects it to lose."""
    afflicted: set[str] = field(default_factory=set)

    @property
    def id(self) -> str:
        return self.token.id

    @property
    def square(self) -> Square:
        return self.squares[0]

    @property
    def lp(self) -> int:
        return max(1, round(self.token.lp - self.harmed))

    @property
    def preferences(self) -> Preferences:
        return PREFERENCES[self.sheet.temperament]

    @property
    def helpless(self) -> bool:
        token, shown = self.token, self.shown
        return token.prone and (not token.lp or bool(shown and not shown.ap and not shown.mp))

    @property
    def attack(self) -> int:
        return self.shown.attack.value if self.shown else self.sheet.attack

    def defense(self, *, shot: bool) -> int:
        if self.shown:
            return (self.shown.shot_defense if shot else self.shown.defense).value
        return self.sheet.shot_defense if shot else self.sheet.defense

    @cached_property
    def conditions(self) -> frozenset[str]:
        names = {dict(badge.text.params).get("name") for badge in self.token.badges}
        known = self.content.conditions.items() if names else ()
        return frozenset(id for id, condition in known if term(condition.name) in names)

    @cached_property
    def immune(self) -> frozenset[str]:
        content = self.content
        traits: list[Trait] = [content.abilities[id] for id in self.sheet.abilities]
        traits += [content.conditions[id] for id in self.conditions]
        traits += [c.item for c in self.shown.cards if c.item and not c.fault] if self.shown else []
        return frozenset(tag for trait in traits for tag in trait.immune)


class BoardModel:
    """All that the Warlock bot reads from its window. Hands and players' offers are left out."""

    def __init__(self, window: Window[View], primer: Primer) -> None:
        self._window = window
        self.content, self.facts = primer
        self.view = replace(window.view(), hands=())
        mine = {token.id for token in self.view.tokens if not token.friendly}
        hands = (hand for hand in window.view().hands if hand.figure in mine)
        self.casts_left = {(hand.figure, c.id): c.casts for hand in hands for c in hand.cards}
        """Of the monsters' own spells, which cost them nothing."""
        self.has_planned_moves = False
        """Whether a plan has moved anybody, so that the offers no longer say what can be done."""
        self.planned: set[str] = set()
        self._offers: dict[str, dict[str, Offer]] = {}

    def offers(self, subject: str) -> dict[str, Offer]:
        if subject not in self._offers:
            offers = self._window.offers(subject)
            self._offers[subject] = {o.verb: o for o in offers if o.seat == MASTER}
        return self._offers[subject]

    def look_at(self, figure: str) -> View:
        """The view with that figure's survey."""
        if figure == self.view.active and self.view.points is not None:
            return self.view
        return replace(self._window.view(figure), hands=())

    @cached_property
    def map(self) -> MapModel:
        """Hidden traps spare monsters (16.1·B), and a detour would show the party where one is."""
        known = tuple(trap for trap in self.view.traps if trap.state == "known")
        return map_of(replace(self.view, traps=known), self.content)

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        party, content = {sheet.id: sheet for sheet in self.view.party}, self.content
        return {
            token.id: Fighter(
                token,
                token.sheet(content),
                party.get(token.id),
                content,
                token.squares or (token.square,),
                token.friendly,
            )
            for token in self.view.tokens
        }

    @cached_property
    def foes(self) -> list[Fighter]:
        foes = (
            each
            for each in self.fighters.values()
            if each.foe and each.id not in self.view.controlled
        )
        return [each for each in foes if not (each.token.carried or each.token.neutral)]

    @cached_property
    def monsters(self) -> list[Fighter]:
        """Those that are in play, and not still waiting to be found."""
        mine = (each for each in self.fighters.values() if not (each.foe or each.token.neutral))
        return [each for each in mine if each.token.in_turn or not each.token.unseen]

    def ready(self) -> list[Fighter]:
        able = (each for each in self.monsters if each.token.in_turn and not each.token.spent)
        return [each for each in able if each.id not in self.planned]

    def others(self, fighter: Fighter) -> Iterator[Fighter]:
        return (each for each in self.fighters.values() if each is not fighter)

    def blockers(self, fighter: Fighter) -> set[Square]:
        """Where somebody else would be in its line of fire."""
        upright = (f for f in self.others(fighter) if not (f.token.prone or f.token.sunk))
        return {square for each in upright for square in each.squares}

    def distances(
        self, fighters: list[Fighter], *, doors: bool = False, traps: bool = False
    ) -> Distances:
        return self.map.distances(
            (s for f in fighters for s in f.squares), doors=doors, traps=traps
        )

    @cached_property
    def to_foes(self) -> Distances:
        return self.distances(self.foes, traps=True)

    def is_safe(self, fighter: Fighter, path: list[Square]) -> bool:
        """A route on offer passes no known trap, but its last step may be into one."""
        map_model = self.map
        if len(path) < 2 or "traps" in fighter.immune:
            return True
        crossed = edges_along(path[-2], path[-1])
        return path[-1] not in map_model.traps and map_model.trapped_edges.isdisjoint(crossed)

    def within(self, a: Square, b: Square, radius: int | None) -> bool:
        return radius is None or self.content.readings.distance(a, b) <= radius

"""A game's adventure, cards and rules, and its map as each state has changed it."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from tqt.dungeon.geometry import terrain_squares
from tqt.dungeon.geometry.board import Board, shared_board
from tqt.dungeon.geometry.edited_map import EDITS, applied, edits_of
from tqt.dungeon.geometry.moved_chests import MOVED, rearranged
from tqt.dungeon.geometry.places import laid_out
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Item, unretired
from tqt.dungeon.model.content import Content, Items
from tqt.dungeon.model.dice import GENTLE_COMBAT_DIE, GENTLE_MOVEMENT_DIE
from tqt.dungeon.model.fields import references
from tqt.dungeon.model.figures.card_rules import CardRule
from tqt.dungeon.model.figures.disguises import with_disguises
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.model.state import State
from tqt.engine.hooks import Ruleset


class Setting:
    """What stays the same for a whole game."""

    def __init__(
        self,
        adventure: Adventure,
        content: Content,
        rules: Ruleset,
        party: Iterable[Recruit] = (),
        reserve: Iterable[Recruit] = (),
    ) -> None:
        self.has_map = bool(adventure.map)
        self.adventure = adventure = adventure if self.has_map else laid_out(adventure)
        self.content = with_disguises(content.under(rules), adventure.disguises)
        self.rules = rules
        self.board = shared_board(adventure, content)
        self.recruits = {recruit.kind: recruit for recruit in party}
        """The party that a campaign sent. Any other game has none."""
        self._arrangements: dict[object, tuple[Adventure, Board]] = {}
        self._covered: tuple[Board, tuple[str, ...], Board] | None = None
        self.reserve = {recruit.kind: recruit for recruit in reserve}
        # A campaign goes on with an adventurer whose sheet has been retired since.
        seats = {*content.roster, *self.recruits, *self.reserve}
        self.adventurers = {id: sheet for id, sheet in content.sheets.items() if id in seats}
        self.adventurer_names = {sheet.name for sheet in self.adventurers.values()}
        cards = (*self.content.abilities.values(), *self.content.items.values())
        self.has_dormancy = any(each.dormant for each in cards) or any(
            each.have.dormant or each.have.abilities for each in adventure.standing
        )
        """Whether a figure with no condition and no granted trait may be dormant."""

    @cached_property
    def gentle_content(self) -> Content:
        """The cards of a table that has chosen the gentler dice."""
        return replace(self.content, combat_die=GENTLE_COMBAT_DIE, movement_die=GENTLE_MOVEMENT_DIE)

    @cached_property
    def grantable(self) -> dict[str, Item]:
        """The items that the EW can hand out."""
        items = Items(unretired(self.content.items))
        if len(items) == len(self.content.items):
            # Tables share their cards, and a copy for each would add up.
            return self.content.items
        items.spells = self.content.spells
        return items

    @cached_property
    def terms_used(self) -> frozenset[type]:
        """The kinds of term in the adventure's rules and in those of its cards."""
        own = (part for _where, part in self.adventure.terms())
        return frozenset(map(type, (*own, *self.content.terms())))

    @cached_property
    def card_variables(self) -> tuple[str, ...]:
        named = (each for part in self.content.terms() for each in references(part))
        return tuple({name: None for _field, refers, name in named if refers == "variable"})

    @cached_property
    def card_rules(self) -> dict[str, dict[tuple[str, str], list[tuple[int, CardRule]]]]:
        """The cards' rules as played, each with its place: by `when`, then by section and id."""
        found: dict[str, dict[tuple[str, str], list[tuple[int, CardRule]]]] = {}
        for section in ("abilities", "items", "conditions"):
            for id, card in getattr(self.content, section).items():
                for n, each in enumerate(card.rules):
                    rules = found.setdefault(each.when, {}).setdefault((section, id), [])
                    rules.append((n, each.as_played()))
        return found

    def arranged(self, state: State) -> tuple[Adventure, Board]:
        """The map as it now stands."""
        adventure, board = self._with_pieces(state)
        if extents := state.lists.get(terrain_squares.EXTENTS.name):
            if self._covered is None or self._covered[:2] != (board, extents):
                changed = terrain_squares.changed(state, board.marks)
                self._covered = board, extents, board.with_terrain(changed)
            board = self._covered[2]
        return adventure, board

    def _with_pieces(self, state: State) -> tuple[Adventure, Board]:
        marks = state.lists
        if MOVED.name not in marks and EDITS.name not in marks:
            return self.adventure, self.board
        key = marks.get(EDITS.name), marks.get(MOVED.name)
        if not (found := self._arrangements.get(key)):
            adventure = rearranged(self.edited(state), MOVED[state])
            found = adventure, Board(adventure, self.content)
            # An action that waits at a prompt is run again from the map before the latest change.
            self._arrangements = dict([*self._arrangements.items(), (key, found)][-3:])
        return found

    def edited(self, state: State) -> Adventure:
        """The adventure with the EW's changes to its map, and every chest at home."""
        return applied(self.adventure, edits_of(state))

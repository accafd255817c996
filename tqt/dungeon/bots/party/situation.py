"""One moment of a turn, read from the seat's window."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from tqt.dungeon.bots.map_model import Distances, map_of
from tqt.dungeon.bots.party.goals import Mission
from tqt.dungeon.bots.party.routes import routes_of
from tqt.dungeon.model.cards import MONSTERS, Trait
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.views.badges import FADING, PRONE, SUNK
from tqt.dungeon.views.sheets import SheetView
from tqt.dungeon.views.terrain import Run
from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View
from tqt.engine.bots import usable
from tqt.engine.commands import Command, Offer, Value
from tqt.engine.screen import Window
from tqt.engine.words import Message

FIGHT_DISTANCE = 12
"""An enemy within so many steps of the party is a fight."""


def has_badge(token: Token, badge: Message) -> bool:
    return any(each.text.key == badge.key for each in token.badges)


def is_helpless(token: Token) -> bool:
    return token.prone and not has_badge(token, PRONE())


def is_trapped(token: Token) -> bool:
    """It cannot get out without a friend beside it."""
    return token.sunk and not has_badge(token, SUNK["pit"]())


def is_hurt(token: Token) -> bool:
    """It should be healed before the next fight."""
    missing = token.max_lp - token.lp
    return missing >= (2 if token.lp <= 2 else 3) and token.lp <= 4


class Situation:
    def __init__(
        self, primer: Primer, seat: str, window: Window[View], view: View, me: Token
    ) -> None:
        self.content, self.facts = primer
        self.seat, self.window, self.view, self.me = seat, window, view, me
        self.here = me.square
        self.searched_again: frozenset[Square] | None = None
        """During a second search for treasure, what that has covered."""
        self.mission = Mission(view)
        self.sheets = {sheet.id: sheet for sheet in view.party}
        self.sheet: SheetView = self.sheets.get(me.id) or view.companion or self.sheets[seat]
        self.map = map_of(view, self.content)
        self.routes = routes_of(view, self.map, self.content)
        self.enemies = [token for token in view.tokens if self._is_hostile(token)]
        self.friends = [
            token for token in view.tokens if token.friendly and token not in self.enemies
        ]
        self.party = [token for token in self.friends if token.rank == "adventurer"]
        self.allies = [token for token in self.friends if token.rank in MONSTERS]
        self.able = [t for t in self.party if not (is_helpless(t) or is_trapped(t))]
        self.peril = {square for trap in view.traps for square in trap.peril}
        self.cleared: Container[Square] | None = None
        """The ground known to be free of traps, while there is time to keep to it."""

    def _is_hostile(self, token: Token) -> bool:
        if token.turncoat and token.friendly:
            return token.id != self.me.id and not is_helpless(token)
        if token.rank != "elemental":
            # What nobody can harm is best left alone, while they look for what can.
            return not (token.friendly or token.neutral) and self._is_beatable(token)
        ours = (f"e-{spell.id}" for spell in self.view.spells if spell.caster in self.sheets)
        return token.id not in ours or has_badge(token, FADING())

    @cached_property
    def offers(self) -> dict[str, Offer]:
        """Those that the figure can take up now."""
        offers = self.window.offers(self.me.id)
        return {offer.verb: offer for offer in offers if usable(offer) and not offer.tool}

    def offered(self, kind: str) -> Iterator[tuple[str, Offer]]:
        """The offers with a verb such as "cast:spark", each with what follows the colon."""
        for verb, offer in self.offers.items():
            if verb.startswith(f"{kind}:"):
                yield verb.partition(":")[2], offer

    def do(
        self, verb: str, square: Square | None = None, value: Value | None = None
    ) -> Command | None:
        """The command, or None unless exactly that is on offer."""
        if not (offer := self.offers.get(verb)):
            return None
        for given, allowed in ((square, offer.squares), (value, offer.values)):
            if given is not None if allowed is None else given not in allowed:
                return None
        return self.window.take_up(offer, square, value)

    @property
    def moving(self) -> bool:
        return self.view.points is not None

    @cached_property
    def stops(self) -> list[Square]:
        """Where it could walk now without setting off a trap that it knows of."""
        offer, survey = self.offers.get("step"), self.view.survey
        if not (offer and offer.squares and survey):
            return []
        if not self.view.traps and self.cleared is None:
            return list(offer.squares)
        steps = survey.reach.steps
        known = (square for square in offer.squares if square in steps)
        safe = (square for square in known if not self.routes.trap_met(steps[square][1], square))
        return [s for s in safe if self.cleared is None or self.is_cleared(survey.reach.path(s))]

    def is_cleared(self, squares: Iterable[Square]) -> bool:
        return self.cleared is None or all(square in self.cleared for square in squares)

    @cached_property
    def from_here(self) -> Distances:
        return self.routes.distances([self.here])

    @cached_property
    def threats(self) -> list[Token]:
        """The enemies that are near the party with no shut door between."""
        if not self.enemies:
            return []
        ours = [token.square for token in self.friends]
        near = self.map.spread(ours, most=FIGHT_DISTANCE, traps=True)
        return [t for t in self.enemies if not t.buried and any(s in near for s in t.squares)]

    @cached_property
    def figures(self) -> frozenset[Square]:
        """The squares on which somebody else blocks a line of fire."""
        others = (t for t in self.view.tokens if t is not self.me and not (t.prone or t.sunk))
        return frozenset(square for token in others for square in token.squares)

    @cached_property
    def contact(self) -> dict[Square, list[Token]]:
        """The enemies beside each square."""
        beside: dict[Square, list[Token]] = {}
        for enemy in (token for token in self.enemies if not (token.buried or token.carried)):
            for square in dict.fromkeys(s for at in enemy.squares for s in self.map.beside(at)):
                beside.setdefault(square, []).append(enemy)
        return beside

    def is_engaged(self, square: Square) -> bool:
        return any(not is_helpless(enemy) for enemy in self.contact.get(square, ()))

    def searched(self, kind: str) -> frozenset[Square]:
        if kind == "treasure" and self.searched_again is not None:
            return self.searched_again
        return _squares(dict(self.view.searched).get(kind, ()))

    def traits(self, token: Token) -> list[Trait]:
        """What its sheet gives it, and what else it is known to have."""
        content, sheet = self.content, token.sheet(self.content)
        return [
            *(content.abilities[id] for id in sheet.abilities),
            *(content.items[id] for id in sheet.items),
            *token.extras,
        ]

    def can_harm(self, token: Token, items: list[str], tags: Sequence[str] = ()) -> bool:
        """With one of those items, or with a card that has those tags."""
        wards = (t for t in self.traits(token) if t.invulnerable or t.harmed_by or t.harmed_by_tags)
        return all(
            not ward.invulnerable
            and (
                not set(ward.harmed_by).isdisjoint(items)
                or not set(ward.harmed_by_tags).isdisjoint(
                    (*tags, *(tag for id in items for tag in self.content.items[id].tags))
                )
            )
            for ward in wards
        )

    def _is_beatable(self, token: Token) -> bool:
        if not token.extras:
            return True
        held = [id for sheet in self.view.party for id in weapons_of(sheet)]
        untouchable = any(trait.untouchable for trait in token.extras)
        return not untouchable and self.can_harm(token, held, ["spell", "shots"])

    @cached_property
    def fights(self) -> bool:
        barred = any("attack" in trait.bans for trait in self.traits(self.me))
        return bool(self.sheet.attack.value) and not barred

    @cached_property
    def fragile(self) -> set[str]:
        """Those who should let a sturdier friend go first."""
        sheets = [self.sheets[token.id] for token in self.able]
        best = max((_toughness(sheet) for sheet in sheets if sheet.lp > 2), default=0)
        weak = (sheet for sheet in sheets if sheet.lp <= 2 or _is_frail(self.content, sheet))
        return {sheet.id for sheet in weak if _toughness(sheet) < best}

    @property
    def accomplished(self) -> bool:
        return self.mission.is_over


def weapons_of(sheet: SheetView) -> list[str]:
    return [c.id for c in sheet.cards if c.item and c.item.slot == "weapon" and not c.fault]


def _toughness(sheet: SheetView) -> int:
    return sheet.lp * (sheet.attack.value + sheet.defense.value)


def _is_frail(content: Content, sheet: SheetView) -> bool:
    return content.sheets[sheet.kind].attack < 2 or sheet.max_lp <= 4


@lru_cache(maxsize=64)
def _squares(runs: tuple[Run, ...]) -> frozenset[Square]:
    return frozenset((x + n, y) for x, y, length in runs for n in range(length))

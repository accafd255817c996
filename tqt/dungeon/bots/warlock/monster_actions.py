"""What a monster could do besides walking, from where, and what it would be worth."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.board_model import BoardModel, Fighter
from tqt.dungeon.bots.warlock.end_squares import Spot
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.cards import Power
from tqt.dungeon.views.sheets import SheetView
from tqt.engine.commands import Offer
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

ATTACKS = phrase("plan.attacks", _("attacks %(target)s"))
SHOOTS = phrase("plan.shoots", _("shoots at %(target)s"))
CASTS = phrase("plan.casts", _("casts %(card)s"))
CASTS_AT = phrase("plan.casts-at", _("casts %(card)s on %(target)s"))
USES = phrase("plan.uses", _("uses %(card)s"))
USES_ON = phrase("plan.uses-on", _("uses %(card)s on %(target)s"))
PUTS_OUT = phrase("plan.puts-out", _("beats out the flames on %(target)s"))
REPAIRS = phrase("plan.repairs", _("mends its weapon"))

MP = 0.08
"""What a point spent on a spell is worth."""
LEAST = 0.02

_OUT_OF_PLACE = {"nobody-near", "nobody-in-sight", "engaged", "no-target"}
"""The objections that a move can do away with."""


class ScoredAction(NamedTuple):
    act: Act
    words: Message
    value: float
    works: Callable[[Spot], bool]
    target: Fighter | None = None
    damage: float = 0
    mp: int = 0
    again: bool = False
    """It can be done twice in a turn, and is as good the second time."""
    afflicts: tuple[str, ...] = ()

    @property
    def is_ranged(self) -> bool:
        return self.act.verb != "attack" and bool(self.target and self.target.foe)


def target_priority(board: BoardModel, monster: Fighter, foe: Fighter) -> float:
    """A factor on the value of hurting this foe. An ordinary target has 1."""
    preferences, token, beside = monster.preferences, foe.token, board.map.beside(foe.square)
    company = sum(m is not monster and m.square in beside for m in board.monsters)
    wanted = 1 + preferences.company * min(2, company) + preferences.magic * bool(foe.sheet.magic)
    wanted += preferences.blood * (1 - foe.lp / max(foe.lp, token.max_lp))
    if foe.helpless or foe.harmed >= token.lp:
        return wanted / 6
    return wanted if token.rank == "adventurer" else wanted / 2


class MonsterActions:
    def __init__(self, board: BoardModel, monster: Fighter, sheet: SheetView) -> None:
        self._board, self._monster, self._sheet = board, monster, sheet
        self._blockers = board.blockers(monster)
        self._shot_targets = [f for f in board.fighters.values() if f.foe and not f.token.neutral]
        """Unlike `board.foes`, this includes carried figures, since a shot can hit them."""
        self._priority = {
            foe.id: target_priority(board, monster, foe) for foe in self._shot_targets
        }
        standing = (foe for foe in board.foes if not (foe.helpless or foe.token.sunk))
        self._engaged = {square for foe in standing for square in board.map.beside(foe.square)}

    def actions(self) -> list[ScoredAction]:
        """The best first."""
        found: list[ScoredAction] = []
        for offer in self._board.offers(self._monster.id).values():
            if not (offer.tool or (offer.barred and offer.barred.code not in _OUT_OF_PLACE)):
                found += self._of(offer)
        return sorted(
            (action for action in found if action.value > LEAST), key=lambda action: -action.value
        )

    def _of(self, offer: Offer) -> Iterator[ScoredAction]:
        board, sheet, here = self._board, self._sheet, self._monster.squares
        kind, _colon, id = offer.verb.partition(":")
        if kind == "attack":
            yield from (self._blow(foe) for foe in board.foes if not foe.token.buried)
        elif kind == "shoot" and sheet.shot:
            open_to_it = (
                f for f in self._shot_targets if not (f.token.buried or "shots" in f.immune)
            )
            yield from (self._shot(foe, sheet.shot.value) for foe in open_to_it)
        elif kind == "cast" and (spell := board.content.spells.get(id)):
            if casts := board.casts_left.get((self._monster.id, id), 0):
                spell = replace(spell, cost=0, lp=0)
            # Spending its last MP or LP would eliminate it (11.7).
            if (not spell.cost or spell.cost < (sheet.mp or 0)) and spell.lp < sheet.lp:
                tags, price = ("spell", spell.element), MP * spell.cost + spell.lp
                for action in self._plays(offer, spell.name, spell.power, tags):
                    again = action.again and not (spell.rounds or spell.single_use or spell.lp)
                    again &= casts != 1
                    yield action._replace(value=action.value - price, mp=spell.cost, again=again)
        elif kind == "use":
            card = board.content.abilities.get(id) or board.content.items[id]
            assert card.use
            yield from (d._replace(again=False) for d in self._plays(offer, card.name, card.use))
        elif kind == "put_out":
            for alight in (board.fighters[str(each)] for each in offer.values or ()):
                act, words = Act(kind, target=alight.id), PUTS_OUT(target=alight.token.name)
                yield ScoredAction(act, words, 0.7, lambda spot: spot.squares == here)
        elif kind == "repair":
            yield ScoredAction(
                Act(kind), REPAIRS(), 0.2, lambda spot: spot.squares == here, again=True
            )

    def _blow(self, foe: Fighter) -> ScoredAction:
        beside = set(self._board.map.beside(foe.square))
        return self._strike(
            "attack",
            ATTACKS(target=foe.token.name),
            foe,
            self._sheet.attack.value,
            lambda spot: not beside.isdisjoint(spot.squares),
        )

    def _shot(self, foe: Fighter, dice: int) -> ScoredAction:
        bows = [c.item for c in self._sheet.cards if c.item and c.item.shot and not c.fault]
        # A figure in a pit can be shot only from the pit's edge (16.9).
        most = 1 if foe.token.sunk else max((bow.range or 999 for bow in bows), default=None)
        sees = self._sight(foe, most)
        return self._strike(
            "shoot",
            SHOOTS(target=foe.token.name),
            foe,
            dice,
            lambda spot: self._engaged.isdisjoint(spot.squares) and sees(spot),
        )

    def _strike(
        self, verb: str, words: Message, foe: Fighter, dice: int, works: Callable[[Spot], bool]
    ) -> ScoredAction:
        board, defense = self._board, foe.defense(shot=verb == "shoot")
        value = valuation.of_dice(board, dice, defense, foe) * self._priority[foe.id]
        damage = valuation.blow(board.content.combat_die, dice, defense, foe.lp)[0]
        return ScoredAction(Act(verb, target=foe.id), words, value, works, foe, damage, again=True)

    def _sight(self, target: Fighter, most: int | None) -> Callable[[Spot], bool]:
        board, end = self._board, target.square
        return lambda spot: (
            target is self._monster
            or any(
                board.within(square, end, most) and board.map.sees(square, end, self._blockers)
                for square in spot.squares
            )
        )

    def _plays(
        self, offer: Offer, name: str, power: Power, tags: tuple[str, ...] = ()
    ) -> Iterator[ScoredAction]:
        board, monster, card = self._board, self._monster, term(name)
        plain, aimed = (CASTS, CASTS_AT) if offer.verb.startswith("cast") else (USES, USES_ON)
        impacts = [effect.impact() for effect in power.effects]
        afflicts = tuple(each.condition for each in impacts if each.condition)
        again = all(each.dice or each.lp < 0 for each in impacts)
        candidates = {
            "self": [monster],
            "friend": board.monsters,
            "figure": [*board.foes, *board.monsters],
            "free_square": [],
        }.get(power.target, board.foes)
        for target in candidates:
            hit = [target] if power.area is None else valuation.reached(board, power, target.square)
            value = valuation.of_power(board, power, tags, monster, hit) * self._priority.get(
                target.id, 1
            )
            centred = target is monster and power.area is not None
            works = self._in_place if centred else self._sight(target, power.range)
            if power.target == "self":
                yield ScoredAction(Act(offer.verb), plain(card=card), value, works)
            else:
                act = Act(offer.verb, target=target.id)
                words = aimed(card=card, target=target.token.name)
                damage = min(value, target.lp) if again and target.foe else 0
                yield ScoredAction(act, words, value, works, target, damage, 0, again, afflicts)

    def _in_place(self, spot: Spot) -> bool:
        return spot.squares == self._monster.squares

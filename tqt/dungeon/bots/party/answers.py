"""Answers to the questions put to an adventurer's seat, and its picks in the draft."""

from collections.abc import Collection

from tqt.dungeon.bots.party import shopping, supplies
from tqt.dungeon.bots.party.situation import Situation
from tqt.dungeon.bots.party.valuation import draft_value
from tqt.dungeon.bots.warlock.valuation import of_fumble
from tqt.dungeon.model.cards import CROWN, KITE, SKULL, unretired
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.rules.special.things import shops
from tqt.engine.commands import Value
from tqt.engine.prompts import Option, Prompt

SET_ANSWERS = {"defend": "yes", "foresight": "first", "follow": "no"}


def pick(content: Content, elements: Collection[Value]) -> Value:
    def deck(element: Value) -> float:
        every = unretired(content.spells).values()
        spells = [s for s in every if s.element == element and s.deck == "common"]
        return sum(draft_value(content, s.power, s.cost) for s in spells) / max(1, len(spells))

    return max(elements, key=deck)


def answer(prompt: Prompt, facts: Facts, now: Situation | None, partner: str = "") -> str:
    """The id of the option to pick. `now` is None if the figure is off the board, or blind."""
    kind, ids = prompt.key.partition("#")[0], [option.id for option in prompt.options]
    if kind == "exchange" and now and (item := supplies.gift(now, partner)):
        return f"give:{item}" if f"give:{item}" in ids else ids[-1]
    if kind == shops.KEY and now:
        return shopping.choose(now, prompt) or ids[-1]
    wanted = (SET_ANSWERS | facts.answers).get(kind) or (
        now and _considered(kind, prompt.options, now)
    )
    # Any way of declining comes last, so the last option never prolongs a question.
    return next(id for id in (wanted, "yes", ids[-1]) if id in ids and id)


def _considered(kind: str, options: tuple[Option, ...], now: Situation) -> str | None:
    in_earnest = 2 * now.me.lp <= now.me.max_lp or any(e.rank == "antagonist" for e in now.threats)
    match kind:
        case _ if kind.startswith("pick-"):
            table = now.content.combat_fumbles(kind.removeprefix("pick-"))
            return max(options, key=lambda o: of_fumble(table[o.id]) if o.id in table else 0).id
        case "advantage":
            return "charge" if now.threats else "reflexes"
        case "push":
            traps = (o.id for o in options if o.square in now.routes.trap_on)
            return next(traps, "no")
        case "summon":
            return min(options, key=lambda option: _to_enemy(now, option.square)).id
        case "scramble" | "dodge-to":
            return max(options, key=lambda option: _safety(now, option.square)).id
        case "reroll-which":
            good = {CROWN, SKULL if now.view.turn == now.seat else KITE}
            blanks = [o.id for o in options if o.face and good.isdisjoint(o.id.split("+"))]
            return max(blanks, key=lambda id: id.count("+"), default="no")
        case "fate":
            return options[0].id if in_earnest and now.threats else "no"
        case "heroic?":
            return "1" if in_earnest else "0"
    return None


def _to_enemy(now: Situation, square: Square | None) -> int:
    return min((distance(square, enemy.square) for enemy in now.enemies if square), default=0)


def _safety(now: Situation, square: Square | None) -> tuple[bool, int]:
    """Off the traps, and on the side of a rockfall where the others are."""
    friends = (token.square for token in now.party if token is not now.me)
    gap = min((distance(square, other) for other in friends if square), default=0)
    return square not in now.routes.trap_on, -gap

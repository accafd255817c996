"""Gold and items that people enter as they are found, handed over and used up (12.4, 17.4, 17.5).

They are tools, so that a player can write something down while another is rolling.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import OWN_KEY, unretired
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.exploring import exchange
from tqt.dungeon.rules.basic.improvising.entries import Entry
from tqt.dungeon.rules.basic.improvising.filled_in import read
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.basic.warlock.overrides import PURSE
from tqt.dungeon.rules.effects.figures.loot import receive
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Command, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("belongings", _("Playing from the Book"), "12.4")

BY_THE_WARLOCK = phrase("book.by-the-warlock", _("%(line)s (Entered by the Warlock.)"))
FIND = phrase("book.find", _("%(who)s finds something"))
FINDS = phrase("book.finds", _("%(who)s finds: %(what)s."))
SPEND = phrase("book.spend", _("%(who)s spends gold"))
SPENDS = phrase("book.spends", _("%(who)s spends %(what)s."))
DISCARD = phrase("book.discard-item", _("%(who)s discards an item"))
DISCARDS = phrase("book.discards", _("%(who)s discards: %(what)s."))
HAND = phrase("book.hand", _("%(who)s hands something to %(partner)s"))
SUM = phrase("book.sum", _("%(n)s gold"))
GOLD = phrase("book.gold", _("Gold"))
TOO_POOR = phrase("book.too-poor", _("%(who)s has only %(n)s gold."))
TOO_RICH = phrase("book.too-rich", _("%(who)s cannot hold more than %(n)s gold."))
NOT_TO_GIVE = phrase("book.not-to-give", _("%(who)s has no such item that can be given away."))


def signed(command: Command, line: Message) -> Message:
    """A line about an adventurer is its own player's doing, unless it says otherwise."""
    return BY_THE_WARLOCK(line=line) if command.by == MASTER else line


@once_per_state
def findable(scene: Scene, *, secrets: bool) -> tuple[str, ...]:
    """A list of artifacts, or of the EW's own cards that no market sells, would spoil the find."""
    return tuple(
        id
        for id, item in unretired(scene.content.items).items()
        if item.deck != "monster" and scene.is_in_force(item.switch)
        if secrets or item.price or not (item.deck == "artifact" or OWN_KEY.fullmatch(id))
        if all(id != each.id for each in scene.adventure.disguises)
    )


def partners(scene: Scene, figure: Figure) -> list[Figure]:
    return [other for other in scene.adventurers() if other is not figure]


def _enters_finds(scene: Scene, figure: Figure) -> bool:
    return not scene.has_map and figure.is_adventurer and figure.on_board


@rule.on(hooks.actions.ACTIONS)
def offers(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not _enters_finds(scene, figure):
        return
    who, id, seat, amount = scene.name(figure), figure.id, figure.seat, ("amount",)
    labels, items = copies.of(scene.state, figure), findable(scene, secrets=False)
    yield Offer("find_gold", id, seat, FIND(who=who), tool=True, fields=amount)
    yield Offer("find_item", id, seat, FIND(who=who), values=items, tool=True)
    yield Offer("spend_gold", id, seat, SPEND(who=who), tool=True, fields=amount)
    if labels:
        yield Offer("discard_item", id, seat, DISCARD(who=who), values=labels, tool=True)
    free = exchange.tradeable(scene, figure)
    gifts = [label for label in labels if copies.card_of(label) in free]
    barred, miss = (
        objection(scene, figure, "special", "exchange"),
        Reason(NOT_TO_GIVE(who=who), "12.4"),
    )
    for partner in partners(scene, figure):
        label, to = HAND(who=who, partner=scene.name(partner)), partner.id
        yield Offer(f"hand_gold:{to}", id, seat, label, barred=barred, tool=True, fields=amount)
        if gifts:
            yield Offer(f"hand_item:{to}", id, seat, label, None, gifts, miss, barred, tool=True)


@rule.on(hooks.actions.TOOLS)
def offer_any_item(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if _enters_finds(scene, figure) and scene.state.phase == "playing":
        label, items = FIND(who=scene.name(figure)), findable(scene, secrets=True)
        yield Offer("find_any_item", figure.id, MASTER, label, values=items, tool=True)


def _entered_coins(scene: Scene, command: Command) -> int:
    unit = coins.unit(scene)
    entry = Entry("amount", "number", GOLD(), required=True, low=1, high=PURSE[-1], unit=unit)
    # A Spanish phone's keypad has a comma for the decimal point.
    fields = tuple((name, text.replace(",", ".")) for name, text in command.fields)
    amount: int = read(scene, replace(command, fields=fields), [entry])["amount"]
    return amount


def _add_gold(scene: Scene, figure: Figure, change: int) -> Message:
    """Returns the amount in words."""
    who, unit = scene.name(figure), coins.unit(scene)
    if figure.gold + change < 0:
        raise Refusal(TOO_POOR(who=who, n=coins.shown(figure.gold, unit)))
    if change > 0 and figure.gold + change not in PURSE:
        raise Refusal(TOO_RICH(who=who, n=coins.shown(PURSE[-1], unit)))
    figure.gold += change
    return SUM(n=coins.shown(abs(change), unit))


@rule.on(hooks.verb("find_gold"))
async def find_gold(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    what = _add_gold(referee, figure, _entered_coins(referee, command))
    line = FINDS(who=referee.name(figure), what=what)
    referee.log(signed(command, line), "17.5", "heal")


@rule.on(hooks.verb("spend_gold"))
async def spend_gold(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    what = _add_gold(referee, figure, -_entered_coins(referee, command))
    referee.log(signed(command, SPENDS(who=referee.name(figure), what=what)))


@rule.on(hooks.verb("find_item"))
@rule.on(hooks.verb("find_any_item"))
async def find_item(referee: Referee, command: Command) -> None:
    figure, id = referee.state.figures[command.subject], str(command.value)
    line = FINDS(who=referee.name(figure), what=term(referee.content.items[id].name))
    await receive(referee, figure, id, signed(command, line))


@rule.on(hooks.verb("discard_item"))
async def discard_item(referee: Referee, command: Command) -> None:
    figure, label = referee.state.figures[command.subject], str(command.value)
    exchange.part_with(referee, label, figure, None)
    line = DISCARDS(who=referee.name(figure), what=copies.name(referee.content, label))
    referee.log(signed(command, line))


@rule.on(hooks.verb("hand_gold"))
@rule.on(hooks.verb("hand_item"))
async def hand_over(referee: Referee, command: Command) -> None:
    """One action pays for all that a figure hands over in its turn (12.4)."""
    verb, _colon, to = command.verb.partition(":")
    giver, taker = (referee.state.figures[id] for id in (command.subject, to))
    if not ("exchange" in giver.done or referee.context.interrupting):
        begin_action(referee, giver, "special", "exchange")
    if verb == "hand_gold":
        amount = _entered_coins(referee, command)
        what = _add_gold(referee, giver, -amount)
        _add_gold(referee, taker, amount)
    else:
        what = copies.name(referee.content, str(command.value))
        exchange.part_with(referee, str(command.value), giver, taker)
    line = exchange.HANDED(who=referee.name(giver), item=what, partner=referee.name(taker))
    referee.log(signed(command, line), "12.4")

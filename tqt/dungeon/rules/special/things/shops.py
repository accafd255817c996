"""Buying in one of an adventure's shops (17.3). What is bought is the buyer's like any item."""

from msgspec.structs import replace

from tqt.dungeon.model.marks import Counters
from tqt.dungeon.model.shops import Shop, Ware
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.effects.figures.loot import receive
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.dungeon.rules.special.firing import run
from tqt.engine.prompts import Option, Prompt
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

KEY = "shop"
MOST_PURCHASES = 20
"""In one visit, which is replayed from its start with each answer."""

SOLD = Counters("sold")

WELCOME = phrase("shop.welcome", _("%(shop)s. %(who)s has %(gold)s gold."))
PRICED = phrase("shop.priced", _("%(ware)s: %(gold)s gold"))
STOCKED = phrase("shop.stocked", _("%(ware)s: %(gold)s gold (%(n)s left)"))
LEAVE = phrase("shop.leave", _("Leave the shop"))
BUYS = phrase("shop.buys", _("%(who)s buys %(ware)s for %(gold)s gold."))
SOLD_OUT = phrase("shop.sold-out", _("%(shop)s has nothing left to sell."))
TOO_DEAR = phrase("shop.too-dear", _("That costs %(price)s gold, and %(who)s has %(gold)s."))
PAYS = phrase("action.pays", _("%(who)s pays %(gold)s gold."))
_LEAVING = Option("no", LEAVE())


def _gold(scene: Scene, amount: int) -> str:
    return coins.shown(amount, coins.unit(scene))


def too_dear(scene: Scene, figure: Figure, price: int) -> Message:
    purse = _gold(scene, figure.gold)
    return TOO_DEAR(price=_gold(scene, price), who=scene.name(figure), gold=purse)


def pay(referee: Referee, figure: Figure, price: int) -> None:
    figure.gold -= price
    referee.tell(figure, PAYS(who=referee.name(figure), gold=_gold(referee, price)), "17.3")


def on_sale(scene: Scene, shop: Shop) -> dict[int, Ware]:
    """By their place in its list."""
    return {
        number: ware
        for number, ware in enumerate(shop.wares)
        if not ware.stock or SOLD[scene.state, f"{number}:{shop.name}"] < ware.stock
    }


def kept_by(scene: Scene, keeper: Figure, customer: Figure) -> list[Shop]:
    """Those that open when the one talks to the other."""
    on = EffectContext(customer, "17.3")
    shops = scene.adventure.shops if customer.is_adventurer else ()
    return [s for s in shops if s.keeper and selecting.fits(scene, s.keeper, keeper, on)]


def _name(scene: Scene, ware: Ware) -> Message:
    return term(ware.name or scene.content.items[ware.item].name)


def _option(scene: Scene, shop: Shop, number: int, ware: Ware) -> Option:
    """The id holds only what the label says, for a bot to read."""
    name, price = _name(scene, ware), _gold(scene, ware.price)
    left = ware.stock - SOLD[scene.state, f"{number}:{shop.name}"]
    label = STOCKED(ware=name, gold=price, n=left) if left > 1 else PRICED(ware=name, gold=price)
    item = "" if ware.name else ware.item
    text = coins.in_text(scene.content.items[item].text, coins.unit(scene)) if item else ""
    return Option(f"{number}:{ware.price}:{item}", label, term(text) if text else None)


async def visit(referee: Referee, shop: Shop, on: EffectContext) -> None:
    buyer = on.figure

    def question(key: str) -> Prompt:
        who, purse = referee.name(buyer), _gold(referee, buyer.gold)
        options, barred = [], []
        for number, ware in on_sale(referee, shop).items():
            option = _option(referee, shop, number, ware)
            if ware.price <= buyer.gold:
                options.append(option)
            else:
                barred.append(replace(option, hint=too_dear(referee, buyer, ware.price)))
        text, choices = WELCOME(shop=term(shop.name), who=who, gold=purse), (*options, _LEAVING)
        return Prompt(key, buyer.seat, text, "", choices, barred=tuple(barred))

    for _purchase in range(MOST_PURCHASES):
        if not on_sale(referee, shop):
            referee.log(SOLD_OUT(shop=term(shop.name)), "17.3")
            return
        if not buyer.on_board or buyer.helpless:
            return
        answer = await referee.context.ask(KEY, question)
        if answer.value == _LEAVING.id:
            return
        await _buy(referee, shop, int(str(answer.value).partition(":")[0]), on)


async def _buy(referee: Referee, shop: Shop, number: int, on: EffectContext) -> None:
    buyer, ware = on.figure, shop.wares[number]
    buyer.gold -= ware.price
    SOLD[referee.state, f"{number}:{shop.name}"] += 1
    line = BUYS(who=referee.name(buyer), ware=_name(referee, ware), gold=_gold(referee, ware.price))
    if ware.item:
        await receive(referee, buyer, ware.item, line)
    else:
        referee.tell(buyer, line, "17.3")
    await run(referee, ware.then, on)

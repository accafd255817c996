"""Gaining gold and items."""

from typing import Annotated

from msgspec import Meta

from tqt.dungeon.model import headings
from tqt.dungeon.model.effects import NOT_REPEATED, Effect, Impact
from tqt.dungeon.model.fields import About, about
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Find
from tqt.dungeon.rules.hooks.items import ItemEvent
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

MOST_GOLD = 99_999
MOST_ITEMS = 200
"""What effects can heap on one figure."""

PURSE_FULL = phrase("purse-full", _("%(who)s can carry no more gold."))
PACK_FULL = phrase("pack-full", _("%(who)s has %(n)s items, and can carry no more."))
GOLD = phrase("gold", _("%(who)s gains %(n)s gold."))
GIVEN = phrase("given", _("%(who)s gains: %(item)s."))


async def receive(referee: Referee, figure: Figure, item: str, line: Message) -> None:
    figure.items.append(item)
    referee.tell(figure, line, tone="heal")
    find = Find(figure, referee.content.items[item].tags)
    await referee.rules.react(hooks.exploring.DISCOVERED, referee, find)
    await referee.rules.react(hooks.items.GAINED, referee, ItemEvent(figure, item))


class Gold(Effect, frozen=True):
    coins: Annotated[int, Meta(ge=1, le=9999), about(_("Gold coins"), on_cards=About(_("Gold")))]

    label = _("Give gold")
    group = headings.GEAR
    card_label = _("Gain gold")
    sentence = _("%(figure)s gets %(coins)s gold.")
    listed = _("%(coins)s gold.")
    order = 5, 25
    for_adventurers = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, who = on.figure, referee.name(on.figure)
        if (gained := min(self.coins, MOST_GOLD - figure.gold)) > 0:
            figure.gold += gained
            shown = coins.shown(gained, coins.unit(referee))
            referee.tell(figure, GOLD(who=who, n=shown), tone="heal")
        if gained < self.coins:
            referee.tell(figure, PURSE_FULL(who=who))


class Give(Effect, frozen=True):
    item: Annotated[str, about(_("Item"), refers="item")]

    label = _("Give an item")
    group = headings.GEAR
    card_label = _("Gain an item")
    sentence = _("%(figure)s gets: %(item)s.")
    listed = _("%(item)s.")
    order = 6, 26
    places = NOT_REPEATED
    for_adventurers = True
    works_outside = True

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        figure, item = on.figure, referee.content.items[self.item]
        if len(figure.items) >= MOST_ITEMS:
            referee.tell(figure, PACK_FULL(who=referee.name(figure), n=len(figure.items)))
            return
        line = GIVEN(who=referee.name(figure), item=term(item.name))
        await receive(referee, figure, self.item, line)

    def impact(self) -> Impact:
        return Impact(item=self.item)

"""Opening a shop."""

from typing import Annotated

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.fields import about
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.special.things import shops
from tqt.engine.words import gettext_noop as _


class OpenShop(Effect, frozen=True):
    shop: Annotated[str, about(_("Shop"), refers="shop")]

    label = _("Open a shop")
    group = _("Objects")
    sentence = _("%(figure)s may buy at “%(shop)s”.")
    places = IN_RULES
    for_adventurers = True
    by_hand = False

    async def carry_out(self, referee: Referee, on: EffectContext) -> None:
        for shop in referee.adventure.shops:
            if shop.name == self.shop and on.figure.is_adventurer:
                await shops.visit(referee, shop, on)

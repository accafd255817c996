"""What the market asks and pays (18.2, P6.3)."""

from collections.abc import Iterable

from campaigns.models import Campaign
from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import printed
from tqt.dungeon.rules.house.campaign import selling


class Prices:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._listed = {ware.item: ware for ware in campaign.wares.all()}
        self.wares = {id: ware for id, ware in self._listed.items() if campaign.allows(ware.card)}
        """Those on sale. The others are retired, or belong to a rule that is switched off."""

    def listed(self, label: str) -> int:
        return (self._listed.get(printed(copies.card_of(label))) or self.campaign.card(label)).price

    def resale(self, label: str) -> int:
        """From the EW's price, so that nothing can be bought and sold at a profit."""
        wear_counts = selling.rule.id in self.campaign.rules
        card = self.campaign.card(label)
        return selling.resale(self.listed(label), card, label, wear_counts=wear_counts)

    def balance(self, gives: Iterable[str], gets: Iterable[str]) -> int:
        return sum(self.wares[item].price for item in gets) - sum(map(self.resale, gives))

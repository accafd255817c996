"""The EW's wares, and deals that wait for an answer (18.2, 18.3)."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign
from campaigns.models.roster import Adventurer
from tqt.dungeon.model.cards import Item


class Ware(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="wares")
    item = models.CharField(max_length=80)
    price = models.PositiveIntegerField()
    stock = models.PositiveIntegerField(null=True, blank=True, help_text="None never runs out.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "item"], name="one_price")]

    def __str__(self) -> str:
        return self.campaign.item_name(self.item)

    @property
    def card(self) -> Item:
        return self.campaign.card(self.item)


class Deal(models.Model):
    class State(models.TextChoices):
        PARTNER = "partner", _("Waiting for the partner")
        WARLOCK = "warlock", _("Waiting for the Warlock")
        DONE = "done", _("Done")
        DECLINED = "declined", _("Declined")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    class Service(models.TextChoices):
        HIRE = "hire"
        DISMISS = "dismiss"
        ENCHANT = "enchant"

    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="deals")
    partner = models.ForeignKey(
        Adventurer, models.CASCADE, null=True, blank=True, related_name="offers"
    )
    gold = models.IntegerField(help_text="Paid by the adventurer, or if negative to them.")
    state = models.CharField(max_length=10, choices=State)
    service = models.CharField(max_length=10, choices=Service, blank=True)
    subject = models.CharField(max_length=80, blank=True, help_text="The follower or the item.")
    ticket = models.CharField(max_length=64, help_text="The nonce of the form that proposed it.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.adventurer}: {self.state}"

    @property
    def gives(self) -> list[str]:
        return [lot.item for lot in self.lots.all() if lot.given]

    @property
    def gets(self) -> list[str]:
        return [lot.item for lot in self.lots.all() if not lot.given]


class Lot(models.Model):
    """An item in a deal."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="lots")
    item = models.CharField(max_length=80)
    given = models.BooleanField(help_text="By the deal's adventurer.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.item

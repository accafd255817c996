"""A campaign and the people who play it."""

import secrets
from functools import cached_property
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import translation
from django.utils.translation import gettext

from adventures.content import file_cards
from adventures.content.file_cards import FileCards
from adventures.content.store import content_of
from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.house.campaign import followers, small_gold, starting_equipment
from tqt.engine.words import speak


class Campaign(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="campaigns")
    uid = models.UUIDField(default=uuid4, help_text="Tells which campaign an export is of.")
    name = models.CharField(max_length=80)
    liquid_silver = models.BooleanField(default=True)
    training = models.BooleanField(default=False)
    market_open = models.BooleanField(default=True)
    approval = models.BooleanField(default=False, help_text="Players' deals wait for the EW.")
    automatic = models.BooleanField(default=False, help_text="The app plays the EW.")
    discarded = models.BooleanField(default=False, help_text="Deleted, until that is undone.")
    edition = models.PositiveIntegerField(default=0, help_text="Rises with each change.")
    created = models.DateTimeField(auto_now_add=True)
    cards = models.TextField(
        blank=True, default="", help_text="Those that came with it, or from its adventures."
    )
    personas = models.JSONField(
        default=dict, blank=True, help_text="The players' names and portraits, by kind."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def file_cards(self) -> FileCards:
        return file_cards.read(self.cards)

    @cached_property
    def content(self) -> Content:
        return self.file_cards.over(content_of(self.owner_id))

    @cached_property
    def rules(self) -> frozenset[str]:
        """Its `Switch`es, as they were when it was last read."""
        return frozenset(self.switches.values_list("rule", flat=True))

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        vars(self).pop("rules", None)
        vars(self).pop("content", None)
        super().refresh_from_db(*args, **options)

    def allows(self, card: Item) -> bool:
        """Whether its market may have it."""
        return not card.retired and (not card.switch or card.switch in self.rules)

    def card(self, label: str) -> Item:
        return self.content.under(self.rules).items[copies.card_of(label)]

    def item_name(self, label: str) -> str:
        return speak(copies.name(self.content, label), translation)

    def follower_name(self, kind: str) -> str:
        return gettext(self.content.sheets[kind].name)

    @property
    def has_ranks(self) -> bool:
        return not self.rules.isdisjoint((followers.rule.id, starting_equipment.rule.id))

    @property
    def coin_unit(self) -> int:
        return small_gold.UNIT if small_gold.rule.id in self.rules else 1

    def gold(self, stored: int) -> str:
        return coins.shown(stored, self.coin_unit)


def new_link_key() -> str:
    return secrets.token_hex(8)


class Player(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="players")
    name = models.CharField(max_length=40)
    key = models.CharField(
        max_length=16,
        unique=True,
        default=new_link_key,
        help_text="Their link is this, signed. A new one revokes the old link.",
    )

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="one_per_name")]

    def __str__(self) -> str:
        return self.name


class Switch(models.Model):
    """An optional rule that is on. Those that the campaign itself needs are fields of it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="switches")
    rule = models.CharField(max_length=40)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "rule"], name="on_once")]

    def __str__(self) -> str:
        return self.rule

"""A campaign and the people who play it."""

import secrets
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext

from tqt.dungeon.content import Content, bundled


class Campaign(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="campaigns")
    uid = models.UUIDField(default=uuid4, help_text="Tells which campaign an export is of.")
    name = models.CharField(max_length=80)
    liquid_silver = models.BooleanField(default=True)
    training = models.BooleanField(default=False)
    market_open = models.BooleanField(default=True)
    approval = models.BooleanField(default=False, help_text="Players' deals wait for the EW.")
    discarded = models.BooleanField(default=False, help_text="Deleted, until that is undone.")
    edition = models.PositiveIntegerField(default=0, help_text="Rises with each change.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def content(self) -> Content:
        return bundled()

    def item_name(self, item: str) -> str:
        return gettext(self.content.items[item].name)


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

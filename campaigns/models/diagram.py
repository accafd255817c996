"""The campaign diagram (17.1), and the players' say in it (18.5)."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign, Player
from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.model.named import MAX_NAME


class Tagged(models.Model):
    title = models.CharField(max_length=200)
    rescue = models.BooleanField(default=False, help_text="Winning it frees the captives (H24).")
    tier = models.CharField(
        max_length=10,
        blank=True,
        choices=[(tier, tier) for tiers in TIERS.values() for tier in tiers],
        help_text="What it counts as in Supernatural Training.",
    )

    class Meta:
        abstract = True


class Chapter(Tagged):
    """An adventure's place in the diagram."""

    class Onward(models.TextChoices):
        ANY = "any", _("All that follow it open, in any order")
        ONE = "one", _("The party takes one branch, and the others close")
        FORCED = "forced", _("What follows it must be played next")

    RELATIONS = [
        ("=", _("is")), ("!=", _("is not")), (">=", _("is at least")), ("<=", _("is at most")),
    ]  # fmt: skip

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="chapters")
    code = models.CharField(max_length=12, blank=True)
    adventure = models.CharField(max_length=80, blank=True, help_text="Its id in the library.")
    teaser = models.CharField(max_length=200, blank=True, help_text="All that players are told.")
    onward = models.CharField(max_length=10, choices=Onward, default=Onward.ANY)
    needs_all = models.BooleanField(default=False, help_text="Of the paths that lead to it.")
    no_rest = models.BooleanField(default=False, help_text="It runs into the next (17.8).")
    waived = models.BooleanField(default=False, help_text="Done, by the EW's word.")
    offered = models.BooleanField(default=False, help_text="The players may vote for it.")
    chosen = models.BooleanField(default=False, help_text="Next, which is a secret (3.2).")
    if_ending = models.CharField(
        max_length=MAX_NAME, blank=True, default="", help_text="It opens only after that ending."
    )
    if_variable = models.CharField(
        max_length=MAX_NAME, blank=True, default="", help_text="It opens only if that compares."
    )
    if_relation = models.CharField(max_length=2, choices=RELATIONS, default=">=")
    if_value = models.IntegerField(default=1)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class Path(models.Model):
    source = models.ForeignKey(Chapter, models.CASCADE, related_name="exits")
    target = models.ForeignKey(Chapter, models.CASCADE, related_name="entrances")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["source", "target"], name="one_path")]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


class Vote(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, related_name="vote")
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="votes")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.player)

"""What has happened in a campaign: its adventures, and the chronicle."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign, Player
from campaigns.models.diagram import Chapter, Tagged
from campaigns.models.roster import Adventurer, Standing
from tqt.dungeon.model.named import MAX_NAME
from tqt.tables.models import Table


class Outing(Tagged):
    """An adventure that the party has set out on. Only the last can be unsettled."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="outings")
    number = models.PositiveIntegerField()
    chapter = models.ForeignKey(
        Chapter, models.SET_NULL, null=True, blank=True, related_name="outings"
    )
    planned = models.ForeignKey(
        Chapter,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The one that stood chosen as it began.",
    )
    table = models.OneToOneField(
        Table, models.SET_NULL, null=True, blank=True, related_name="outing"
    )
    settled = models.BooleanField(default=False)
    reopened = models.PositiveIntegerField(default=0, help_text="Summaries taken back so far.")
    revision = models.PositiveIntegerField(
        null=True, blank=True, help_text="Where the game stood when it was last summed up."
    )
    won = models.BooleanField(default=False)
    completed = models.BooleanField(default=False, help_text="The story moves on from it.")
    rested = models.BooleanField(default=True)
    rounds = models.PositiveIntegerField(default=0)
    slain = models.PositiveIntegerField(default=0)
    recap = models.TextField(blank=True)
    ending = models.CharField(max_length=MAX_NAME, blank=True, default="")
    epilogue = models.TextField(blank=True, default="")
    rewards = models.TextField(blank=True, default="", help_text="A line for each, in words.")
    note = models.CharField(max_length=200, blank=True, help_text="Why it was last corrected.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_at_a_time")]

    def __str__(self) -> str:
        return self.title


class Attendance(Standing):
    """An adventurer's part in an outing, even if that was to stay at home.

    Its standing is theirs from just before the summary, with the dose and the test's die.
    """

    class Fate(models.TextChoices):
        SURVIVED = "survived", _("Came home")
        CONVALESCING = "convalescing", _("Convalescing")
        CAPTURED = "captured", _("Captured")
        DEAD = "dead", _("Died")

    outing = models.ForeignKey(Outing, models.CASCADE, related_name="attendances")
    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="attendances")
    fate = models.CharField(max_length=20, choices=Fate, default=Fate.SURVIVED)
    convalescence = models.PositiveSmallIntegerField(default=1)
    last_lp = models.PositiveSmallIntegerField(default=0)
    last_mp = models.PositiveSmallIntegerField(default=0)
    gold = models.IntegerField(default=0, help_text="Gained.")
    drunk = models.PositiveSmallIntegerField(default=0)
    rehabilitation = models.BooleanField(default=False)
    stage_reached = models.PositiveSmallIntegerField(default=0)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    gear_approved = models.BooleanField(default=False)
    dose_changed = models.BooleanField(default=False, help_text="By the summary.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["outing", "adventurer"], name="one_part")]

    def __str__(self) -> str:
        return f"{self.adventurer}: {self.outing}"

    @property
    def abilities_lost(self) -> bool:
        return self.habit.needs_dose and self.test_passed is False


class Entry(models.Model):
    """One change in the chronicle. Entries are never removed: a reversal adds its own."""

    class Reason(models.TextChoices):
        PREPARATION = "muster", _("Before an adventure")
        ADVENTURE = "adventure", _("Adventure")
        REVERSAL = "reversal", _("Taken back")
        SWAP = "swap", _("Swap")
        BUY = "buy", _("Purchase")
        SELL = "sell", _("Sale")
        BARTER = "barter", _("Barter")
        TRADE = "trade", _("Trade")
        HIRING = "hiring", _("Followers")
        ENCHANTING = "enchanting", _("Enchanting")
        TRAINING = "training", _("Training")
        CORRECTION = "correction", _("Correction")
        CARDS = "cards", _("Changed cards")

    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="entries")
    outing = models.ForeignKey(
        Outing, models.SET_NULL, null=True, blank=True, related_name="entries"
    )
    attempt = models.PositiveIntegerField(default=0, help_text="The outing's `reopened` then.")
    change = models.PositiveIntegerField(help_text="The campaign's edition: one for each action.")
    reason = models.CharField(max_length=20, choices=Reason)
    note = models.CharField(max_length=200, blank=True)
    what = models.CharField(max_length=20, help_text='"item", "skill", or an adventurer\'s field.')
    old = models.CharField(max_length=80, blank=True)
    new = models.CharField(max_length=80, blank=True)
    stowed = models.BooleanField(default=False, help_text="The item was not being carried.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.adventurer}: {self.what}"


class Variation(models.Model):
    """A switch that is set the other way for one adventure: the next, until there is an outing."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="variations")
    outing = models.ForeignKey(
        Outing, models.SET_NULL, null=True, blank=True, related_name="variations"
    )
    rule = models.CharField(max_length=40)
    on = models.BooleanField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.rule

"""The variables that a campaign remembers from one adventure to the next."""

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.outings import Entry, Outing
from tqt.dungeon.model.named import MAX_NAME


class Variable(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="variables")
    name = models.CharField(max_length=MAX_NAME)
    value = models.IntegerField()
    shown = models.BooleanField(default=False, help_text="Players may know of it.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="one_value")]

    def __str__(self) -> str:
        return self.name


class VariableChange(models.Model):
    """A line of the chronicle. These too are never removed: a reversal adds its own."""

    class Reason(models.TextChoices):
        ADVENTURE = Entry.Reason.ADVENTURE.value, Entry.Reason.ADVENTURE.label
        REVERSAL = Entry.Reason.REVERSAL.value, Entry.Reason.REVERSAL.label
        CORRECTION = Entry.Reason.CORRECTION.value, Entry.Reason.CORRECTION.label

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="variable_changes")
    outing = models.ForeignKey(
        Outing, models.SET_NULL, null=True, blank=True, related_name="variable_changes"
    )
    attempt = models.PositiveIntegerField(default=0, help_text="The outing's `reopened` then.")
    reason = models.CharField(max_length=20, choices=Reason)
    name = models.CharField(max_length=MAX_NAME)
    old = models.IntegerField(null=True, blank=True, help_text="None if it is new.")
    new = models.IntegerField(null=True, blank=True, help_text="None if it is forgotten.")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

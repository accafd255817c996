"""What players write: the party's journal, and each one's private notes."""

from django.db import models

from campaigns.models.campaign import Campaign
from tqt.tables.models import Table


class Written(models.Model):
    """It belongs to a campaign, or else to a table that is no part of one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, blank=True, related_name="+")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField(blank=True)
    writers = models.JSONField(
        default=list, blank=True, help_text="The latest pages, and how many edits of each it holds."
    )

    class Meta:
        abstract = True


class Journal(Written):
    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["campaign"], name="one_journal_per_campaign"),
            models.UniqueConstraint(fields=["table"], name="one_journal_per_table"),
        ]

    def __str__(self) -> str:
        return f"journal {self.pk}"


class PrivateNotes(Written):
    """Its text is encrypted, with a key that only its writer's browser keeps."""

    reader = models.CharField(max_length=64, db_index=True, help_text="A hash of that key.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "reader"], name="notes_per_campaign"),
            models.UniqueConstraint(fields=["table", "reader"], name="notes_per_table"),
        ]

    def __str__(self) -> str:
        return f"private notes {self.pk}"

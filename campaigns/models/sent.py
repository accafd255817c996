"""The forms that have had their effect."""

from django.db import models

from campaigns.models.campaign import Campaign


class SentForm(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sent_forms")
    nonce = models.CharField(max_length=16, help_text="Made up for each form that is shown.")
    digest = models.CharField(max_length=64, help_text="Of what it held.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "nonce"], name="sent_once")]

    def __str__(self) -> str:
        return self.nonce

from django.conf import settings
from django.db import models


class StoredAdventure(models.Model):
    """An adventure in somebody's library. The bundled ones are files, and belong to everybody."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="adventures")
    slug = models.SlugField(max_length=80)
    game = models.CharField(max_length=20, default="tseuquest")
    title = models.TextField()
    source = models.TextField(help_text="The adventure file, which carries its own version.")
    created = models.DateTimeField(auto_now_add=True)
    edition = models.PositiveIntegerField(default=0, help_text="Raised by each save.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "slug"], name="one_slug_per_owner")]

    def __str__(self) -> str:
        return self.title


class Picture(models.Model):
    """A map's floor or a portrait, as we encoded it. Its digest names it, so it never changes."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "digest"], name="one_picture")]

    def __str__(self) -> str:
        return self.digest


class OwnCard(models.Model):
    """An account's change to a bundled sheet or card, or one of its own."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cards")
    section = models.CharField(max_length=40)
    key = models.CharField(max_length=60)
    version = models.PositiveSmallIntegerField(default=1, help_text="Of the format of `source`.")
    source = models.TextField()
    edition = models.PositiveIntegerField(default=0, help_text="Raised by each save.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "section", "key"], name="one_card")]

    def __str__(self) -> str:
        return f"{self.section}.{self.key}"

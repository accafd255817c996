"""The packs that an account has made, is looking at, and has installed."""

from uuid import uuid4

from django.conf import settings
from django.db import models

MAX_TITLE = 80


class MadePack(models.Model):
    """Making it again gives its next edition."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="made_packs")
    uid = models.UUIDField(default=uuid4, help_text="The same in each edition.")
    title = models.CharField(max_length=MAX_TITLE)
    edition = models.PositiveIntegerField(default=0)
    choice = models.TextField(help_text="What was ticked for it, as JSON.")
    file = models.BinaryField(help_text="Its latest edition.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "title"], name="one_made_pack")]

    def __str__(self) -> str:
        return self.title


class PackUpload(models.Model):
    """A sound pack, which waits while the EW reads what it would change."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="pack_uploads")
    digest = models.CharField(max_length=64)
    file = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "digest"], name="one_pack_upload")]

    def __str__(self) -> str:
        return self.digest


class InstalledPack(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="packs")
    uid = models.UUIDField()
    title = models.CharField(max_length=MAX_TITLE)
    about = models.TextField(blank=True)
    edition = models.PositiveIntegerField()
    diagram = models.TextField(blank=True, help_text="Its chapters as in the file, if it has any.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["owner", "uid"], name="installed_once")]

    def __str__(self) -> str:
        return self.title


class InstalledPart(models.Model):
    """A card, board, adventure or setting that a pack put in place.

    Where several packs have filled one place, the later row lies over the earlier.
    """

    pack = models.ForeignKey(InstalledPack, models.CASCADE, related_name="parts")
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=200, help_text="What the pack calls it.")
    place = models.CharField(max_length=200, help_text="What this account calls it.")
    given = models.TextField(help_text="As the pack had it, which tells whether it was edited.")
    replaced = models.TextField(blank=True, help_text="What was there before, if anything.")
    pictures = models.BinaryField(default=b"", help_text="Those that `replaced` names.")
    unlisted = models.BooleanField(default=False, help_text="A card whose name is kept back.")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["pack", "kind", "key"], name="one_pack_part")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

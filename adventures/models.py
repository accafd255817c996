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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "slug"], name="one_slug_per_owner")]

    def __str__(self) -> str:
        return self.title

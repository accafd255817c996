"""What an account keeps between games of Quest Cards."""

from django.conf import settings
from django.db import models

from tqt.tables.models import Table


class Ending(models.Model):
    """How one Character's game ended.

    No running total is stored: the Character's sheet is these changes applied in order, which is
    why Undo can take one game back. One who exited has a sheet from before and one from after.
    One who was eliminated, or started afresh, has none.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="endings")
    character = models.CharField(max_length=40)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="endings")
    happened = models.DateTimeField()

    class Meta:
        ordering = ["happened", "pk"]
        constraints = [models.UniqueConstraint(fields=["table", "character"], name="one_ending")]

    def __str__(self) -> str:
        return self.character


class Sheet(models.Model):
    """A Character's Skills, as they went into a game or came out of it."""

    ending = models.ForeignKey(Ending, models.CASCADE, related_name="sheets")
    on_exit = models.BooleanField()
    level = models.PositiveSmallIntegerField()
    secondary = models.CharField(max_length=40, blank=True)
    secondary_level = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["on_exit"]
        constraints = [models.UniqueConstraint(fields=["ending", "on_exit"], name="in_and_out")]

    def __str__(self) -> str:
        return f"{self.ending}: {self.level}"


class Keepsake(models.Model):
    """An Item on a sheet."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="keepsakes")
    item = models.CharField(max_length=40)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.item


class Bookmark(models.Model):
    """Where a table stood when its endings were last read."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="bookmark")
    revision = models.PositiveIntegerField()
    phase = models.CharField(max_length=20)

    def __str__(self) -> str:
        return f"{self.table}: {self.revision}"


class ChosenSwitch(models.Model):
    """A switch that was on for the account's last game."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="switches")
    switch = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "switch"], name="chosen_once")]

    def __str__(self) -> str:
        return self.switch

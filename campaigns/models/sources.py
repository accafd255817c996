"""Which adventure of the library a table plays."""

from django.db import models

from adventures.models import StoredAdventure
from tqt.tables.models import Table


class TableSource(models.Model):
    """Where the changes to a table's map are saved. An imported or older table has none."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="source")
    bundled = models.BooleanField(default=False, help_text="It needs a copy to be saved to.")
    stored = models.ForeignKey(StoredAdventure, models.SET_NULL, null=True, related_name="+")
    saved = models.TextField(blank=True, help_text="The changes that were last saved, as JSON.")

    def __str__(self) -> str:
        return str(self.table)

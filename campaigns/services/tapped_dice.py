"""The faces that people have tapped in from real dice, and the weights that follow from them."""

from collections import Counter
from collections.abc import Iterator

from campaigns.services.preferences import MAX_WEIGHT, dice_of
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.engine.dice import Die
from tqt.engine.events import Event
from tqt.tables.models import Revision, Table
from tqt.tables.storage import history

LATEST_TABLES = 30
FEWEST_FACES = 100
"""With fewer, luck would say more than the die does."""


def tapped_faces(account: Account) -> dict[str, Counter[str]]:
    """By die. What has been undone, such as a wrong tap, is not counted."""
    dice = dice_of(bundled())
    by_faces = {die.faces: Counter[str]() for die in dice.values()}
    tables = Table.objects.filter(owner=account, game="tseuquest").order_by("-pk")
    for table in tables.values_list("pk", flat=True)[:LATEST_TABLES]:
        for event in _standing_events(table):
            if event.tapped_from in by_faces:
                by_faces[event.tapped_from].update(event.faces)
    return {name: by_faces[die.faces] for name, die in dice.items()}


def _standing_events(table: int) -> Iterator[Event]:
    rows = Revision.objects.filter(table_id=table).order_by("-number")
    wanted = rows.values_list("head", flat=True).first()
    for row in rows.only("number", "previous", "events"):
        if row.number == wanted:
            yield from history.events_of(row)
            wanted = row.previous


def weighted_as(die: Die, counts: Counter[str]) -> Die | None:
    """Each weight is a percentage, and at least 1, since a real die can show any face."""
    if (total := counts.total()) < FEWEST_FACES:
        return None
    weights = (max(1, round(MAX_WEIGHT * counts[face] / total)) for face in die.faces)
    return Die(die.faces, tuple(weights))

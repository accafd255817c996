"""The faces that people have tapped in from real dice, and the weights that follow from them."""

from collections import Counter
from collections.abc import Iterator

from msgspec import msgpack

from campaigns.services.preferences import MAX_WEIGHT, dice_of
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.engine.dice import Die
from tqt.engine.events import Event
from tqt.tables.models import Revision, Table
from tqt.tables.storage.chain import events_back_from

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
    for stored in events_back_from(table, rows.values_list("head", flat=True)[0]):
        yield from msgpack.decode(stored, type=tuple[Event, ...])


def weighted_as(die: Die, counts: Counter[str]) -> Die | None:
    """Each weight is a percentage, and at least 1, since a real die can show any face."""
    if (total := counts.total()) < FEWEST_FACES:
        return None
    weights = (max(1, round(MAX_WEIGHT * counts[face] / total)) for face in die.faces)
    return Die(die.faces, tuple(weights))

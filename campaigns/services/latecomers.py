"""Adventurers of the reserve who have joined the game under way.

The table alone says who they are, so that Undo sends one home again. They enter the campaign's
party only when the summary is settled.
"""

from campaigns.models import Adventurer, Entry, Outing
from campaigns.services import departure
from campaigns.services.chronicle import Amendment


def of(outing: Outing | None) -> list[Adventurer]:
    found = departure.read_table(outing.table) if outing else None
    if not (outing and found):
        return []
    arrived = outing.campaign.adventurers.filter(kind__in=found[0].latecomers)
    return [adventurer for adventurer in arrived if adventurer.in_reserve]


def enrol(outing: Outing) -> None:
    """One who was nobody's goes to the player whose link led to the seat."""
    for adventurer in of(outing):
        assert outing.table
        links = outing.table.devices.filter(claims__seat=adventurer.kind).values("link")
        holder = outing.campaign.players.filter(key__in=links).first()
        with Amendment(adventurer, Entry.Reason.PREPARATION, outing=outing):
            adventurer.in_party, adventurer.player = True, adventurer.player or holder


def withdraw(outing: Outing) -> None:
    """The reverse of `enrol`, for a summary that is being taken back."""
    enrolled = outing.entries.filter(
        attempt=outing.reopened, reason=Entry.Reason.PREPARATION, what="in_party"
    )
    for adventurer in outing.campaign.adventurers.filter(pk__in=enrolled.values("adventurer")):
        with Amendment(adventurer, Entry.Reason.REVERSAL, outing=outing):
            adventurer.in_party, adventurer.dosed = False, None

"""The monsters that the party has met, and the deeds of the reader's adventurers."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpResponse
from msgspec.structs import replace

from campaigns.models import Attendance, Outing
from campaigns.pages import history
from campaigns.pages.journal import naming
from campaigns.pages.journal.reader import Reader
from campaigns.pages.viewer import Viewer
from campaigns.services.journal import games
from tqt.dungeon.encounters import Foe
from tqt.dungeon.recap import Tale


@dataclass
class Met:
    foe: Foe
    slain: int = 0
    here: int | None = None
    """How many were slain in the adventure in hand, if any were met in it."""


class Deed(NamedTuple):
    """One adventurer's part in one adventure. Until that is settled it has only a tale."""

    tale: Tale | None
    outing: Outing | None = None
    attendance: Attendance | None = None
    spoils: tuple[str, ...] = ()


def monsters(reader: Reader) -> HttpResponse:
    in_hand = reader.access.table.pk if reader.access else _under_way(reader)
    earlier = reader.campaign.outings.exclude(table=in_hand) if reader.campaign else None
    tables = [] if earlier is None else earlier.order_by("-number").values_list("table", flat=True)
    met: dict[object, Met] = {}
    for table in (in_hand, *tables):
        for foe, slain in games.told(table).foes.items():
            if (sort := (foe.kind, foe.name)) not in met:
                met[sort] = Met(_with_own_symbol(foe, len(met)))
            met[sort].slain += slain
            if table == in_hand:
                met[sort].here = slain
    here = [each for each in met.values() if each.here is not None]
    before = [each for each in met.values() if each.here is None]
    return reader.render("monsters", here=here, before=before)


def _with_own_symbol(foe: Foe, number: int) -> Foe:
    """A live screen adds and drops the symbols that are named after kinds."""
    if foe.portrait is None:
        return foe
    return replace(foe, portrait=foe.portrait._replace(symbol=f"t-met-{number}"))


def deeds(reader: Reader) -> HttpResponse:
    campaign = reader.campaign
    now = games.told(_under_way(reader)).tales
    settled = history.recaps(Viewer(reader.request, campaign)) if campaign else ()
    past = [(outing, games.told(outing.table_id).tales) for outing in settled]
    adventurers = []
    for own in naming.own(reader):
        done = [Deed(now[own.seat])] if own.seat in now else []
        for outing, tales in past:
            done += _part_in(outing, own.seat, tales.get(own.seat))
        learnt = campaign.adventurers.filter(kind=own.seat).first() if campaign else None
        skills = list(learnt.picks.all()) if learnt else []
        adventurers.append({"own": own, "deeds": done, "totals": _totals(done), "skills": skills})
    return reader.render("deeds", adventurers=adventurers)


def _under_way(reader: Reader) -> int | None:
    if reader.campaign:
        return reader.campaign.outings.filter(settled=False).values_list("table", flat=True).first()
    assert reader.access
    return reader.access.table.pk


def _part_in(outing: Outing, seat: str, tale: Tale | None) -> list[Deed]:
    """One deed, or none if they stayed at home. `outing` is from `history.recaps`."""
    party, spoils = vars(outing)["party"], vars(outing)["spoils"]
    return [
        Deed(
            tale,
            outing,
            record,
            tuple(line.new for line in spoils if line.adventurer_id == record.adventurer_id),
        )
        for record in party
        if record.adventurer.kind == seat
    ]


def _totals(deeds: list[Deed]) -> dict[str, int]:
    tales = [deed.tale for deed in deeds if deed.tale]
    return {
        "adventures": len(deeds),
        "won": sum(deed.outing.won for deed in deeds if deed.outing),
        "kills": sum(tale.kills for tale in tales),
        "dealt": sum(tale.counts.dealt for tale in tales),
        "taken": sum(tale.counts.taken for tale in tales),
        "fumbles": sum(tale.counts.fumbles for tale in tales),
    }

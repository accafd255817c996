"""Keeping an adventurer's seat at the table with the phone of its player."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Player
from campaigns.services import latecomers
from campaigns.services.chronicle import Refused
from campaigns.services.preconditions import under_way
from tqt.tables import devices
from tqt.tables.live import seating
from tqt.tables.models import Claim, Device, Table, new_code


@transaction.atomic
def sit_down(
    table: Table, player: Player, cookies: Mapping[str, str], response: HttpResponse
) -> None:
    """This browser becomes the player's phone in place of any other, and gets their seats."""
    _lock(player)
    with seating.changing(table):
        kinds = _kinds(player)
        phone = devices.recognise(table, cookies)
        unlinked = Q(link="", name=player.name, claims__seat__in=kinds)
        earlier = table.devices.filter(Q(link=player.key, is_tv=False) | unlinked)
        earlier.exclude(pk__in=[phone.pk] if phone else []).delete()
        if phone and phone.is_tv:
            phone.delete()
            phone = None
        if phone is None:
            if table.devices.count() >= devices.MOST_DEVICES:
                raise Refused(_("This table is full. Ask the Warlock to remove a phone."))
            phone = devices.register(table, response, player.name, is_tv=False)
        # A borrowed phone stays its owner's.
        table.devices.filter(pk=phone.pk, link="").update(link=player.key)
        for kind in kinds:
            devices.hand_over(table, kind, phone.pk)
        if not kinds:
            _ask_to_join(table, player, phone)


def _ask_to_join(table: Table, player: Player, phone: Device) -> None:
    """A player whose adventurer stayed at home asks for that seat, which the EW can give."""
    if waiting := next((each for each in player.adventurers.all() if each.in_reserve), None):
        devices.ask(table, waiting.kind, phone.pk, on=True)


def shut_out(player: Player) -> None:
    """Remove the player's phones from every table, and free their seats.

    A phone that came by the code, or with an import, is known by its name or by its seats.
    """
    _lock(player)
    seats = Claim.objects.filter(
        table__outing__campaign=player.campaign_id,
        table__outing__settled=False,
        seat__in=_kinds(player),
    )
    namesake = Q(is_tv=False, name=player.name, table__outing__campaign=player.campaign_id)
    phones = Device.objects.filter(
        Q(link=player.key) | (Q(link="") & (namesake | Q(pk__in=seats.values("device"))))
    )
    concerned = Q(pk__in=phones.values("table")) | Q(pk__in=seats.values("table"))
    for table in Table.objects.filter(concerned).order_by("pk"):
        with seating.changing(table):
            if phones.filter(table=table).delete()[0]:
                # Or the phone could come back by the code, which it may have seen.
                Table.objects.filter(pk=table.pk).update(code=new_code())
            seats.filter(table=table).delete()


def follow(adventurer: Adventurer, former: Player | None) -> None:
    """Move the seat of an adventurer who has just changed players."""
    outing, player = under_way(adventurer.campaign), adventurer.player
    if not (outing and (table := outing.table)):
        return
    if not (adventurer.in_party or adventurer in latecomers.of(outing)):
        return
    with seating.changing(table):
        holder = table.devices.filter(claims__seat=adventurer.kind).first()
        if player and (phone := table.devices.filter(link=player.key, is_tv=False).first()):
            devices.hand_over(table, adventurer.kind, phone.pk)
        elif former and not (player and holder and holder.name == player.name):
            devices.hand_over(table, adventurer.kind, None)


def _lock(player: Player) -> None:
    """Lock the player against a concurrent `sit_down` or `shut_out`. Raises if the link is gone."""
    Player.objects.select_for_update().get(key=player.key)


def _kinds(player: Player) -> list[str]:
    """Their adventurers in play. A latecomer who is nobody's counts if their phone has the seat."""
    kinds = list(player.adventurers.filter(in_party=True).values_list("kind", flat=True))
    outing = under_way(player.campaign)
    held = Claim.objects.filter(table__outing=outing, device__link=player.key)
    for each in latecomers.of(outing):
        if each.player == player or (each.player is None and held.filter(seat=each.kind)):
            kinds.append(each.kind)
    return kinds

"""The EW's list of players, with their links."""

import segno
from django.http import HttpResponse

from campaigns.models import Status
from campaigns.pages.access import page
from campaigns.pages.viewer import Viewer
from campaigns.services.players import link
from tqt.site.address import site_for_phones


@page
def players(viewer: Viewer) -> HttpResponse:
    site, people = site_for_phones(viewer.request), []
    for player in viewer.campaign.players.all():
        address = site + link(player)
        picture = segno.make_qr(address).svg_inline(border=2, light="#fff", omitsize=True)
        held = [each for each in viewer.roster if each.player_id == player.pk]
        people.append((player, address, picture, held))
    # One who arrives late needs a link to an adventurer of the reserve.
    late = viewer.reserve if viewer.under_way and viewer.under_way.table_id else []
    return viewer.render(
        "players",
        people=people,
        unheld=[each for each in (*viewer.party, *late) if not each.player_id],
        living=[
            each
            for each in viewer.mine
            if each.player_id
            or each in (*viewer.party, *late)
            or not (each.status == Status.DEAD or each.in_reserve)
        ],
    )

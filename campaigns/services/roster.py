"""Founding a campaign, swapping with the reserve (18.6, 18.7), and the EW's corrections."""

from collections.abc import Collection, Iterable, Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Belonging, Campaign, Entry, Player, Status
from campaigns.services import diagram, market, retired_reserve, switching
from campaigns.services.chronicle import Amendment, Refused, writing
from campaigns.services.preconditions import adventurer_for, require_time_to_spare, under_way
from tqt.accounts.models import Account
from tqt.dungeon.rules.switches import DEFAULT


@transaction.atomic
def found(
    owner: Account,
    name: str,
    party: Collection[str],
    rules: Collection[str] = DEFAULT,
    *,
    own_diagram: bool = False,
    automatic: bool = False,
) -> Campaign:
    """Whoever is not chosen forms the reserve."""
    campaign = Campaign.objects.create(owner=owner, name=name, automatic=automatic)
    switching.store(campaign, rules)
    enlist(campaign, party)
    if not own_diagram:
        diagram.lay_out_bundled(campaign)
    market.stock_up(campaign)
    return campaign


def enlist(campaign: Campaign, party: Collection[str] = ()) -> None:
    """Every adventurer of the compendium, not retired, whom the campaign lacks."""
    present = set(campaign.adventurers.values_list("kind", flat=True))
    for kind, sheet in campaign.content.roster.items():
        if kind not in present:
            values = {"lp": sheet.lp, "mp": sheet.mp or 0, "in_party": kind in party}
            equip(campaign.adventurers.create(kind=kind, **values))


def equip(adventurer: Adventurer) -> None:
    Belonging.objects.bulk_create(
        Belonging(adventurer=adventurer, item=item) for item in adventurer.sheet.items
    )


def swap(
    campaign: Campaign, joins: str = "", leaves: str = "", player: Player | None = None
) -> None:
    """One adventurer for another, who passes to the same player. The EW may leave either out."""
    with writing(campaign):
        require_time_to_spare(campaign, player)
        leaver = adventurer_for(campaign, leaves, player) if leaves else None
        playing = [each.kind for each in player.adventurers.filter(in_party=True)] if player else []
        if not (joins or (leaves and not player)) or (playing and leaves not in playing):
            raise Refused(_("Choose who joins the party, and which of yours in it makes way."))
        newcomer = _from_reserve(campaign, joins) if joins else None
        holder = player
        if leaver:
            if leaver.in_reserve:
                raise Refused(_("%s is in the reserve already.") % leaver)
            with Amendment(leaver, Entry.Reason.SWAP):
                holder, leaver.player, leaver.in_party = leaver.player, None, False
        if newcomer:
            with Amendment(newcomer, Entry.Reason.SWAP):
                newcomer.player, newcomer.in_party = holder or newcomer.player, True
        retired_reserve.clear(campaign)


def _from_reserve(campaign: Campaign, kind: str) -> Adventurer:
    adventurer = campaign.adventurers.get(kind=kind)
    names = {"who": adventurer, "player": adventurer.player}
    if adventurer.in_party and adventurer.player:
        raise Refused(_("%(player)s has already taken %(who)s.") % names)
    if adventurer.in_party:
        raise Refused(_("%(who)s is in the party already.") % names)
    if not adventurer.in_reserve:
        status = adventurer.get_status_display()
        message = _("%(who)s is not in the reserve: %(status)s (18.6).")
        raise Refused(message % {"who": adventurer, "status": status})
    return adventurer


class StaleSheet(Refused):
    pass


def correct(
    campaign: Campaign,
    kind: str,
    edition: int,
    note: str,
    values: Mapping[str, object],
    give: Iterable[str] = (),
    take: Iterable[str] = (),
) -> None:
    """`edition` is that of the sheet which the EW was looking at."""
    with writing(campaign):
        adventurer = campaign.adventurers.get(kind=kind)
        if adventurer.edition != edition:
            raise StaleSheet(
                _("This sheet has changed since you opened it. Your edits are kept below, unsaved.")
            )
        if adventurer.in_party and "status" in values and under_way(campaign):
            raise Refused(_("%s is on an adventure. Give their fate in its summary.") % adventurer)
        was_dead = adventurer.status == Status.DEAD
        with Amendment(adventurer, Entry.Reason.CORRECTION, note) as amendment:
            for name, value in values.items():
                setattr(adventurer, name, value)
            _make_consistent(adventurer, was_dead=was_dead)
            for item in take:
                amendment.part_with(item)
            for item in give:
                amendment.give(item)


def _make_consistent(adventurer: Adventurer, *, was_dead: bool) -> None:
    adventurer.in_party &= adventurer.status == Status.FIT
    counted = adventurer.status in (Status.CONVALESCING, Status.REHABILITATION)
    adventurer.away = max(adventurer.away, 1) if counted else 0
    if was_dead and adventurer.status != Status.DEAD:
        adventurer.lp, adventurer.mp = max(adventurer.lp, 1), max(adventurer.mp, 1)
    if not adventurer.habit.is_tested(dosed=bool(adventurer.dosed)):
        adventurer.face = ""

"""Variables that outlive an adventure: keeping them, correcting them and taking them back."""

from collections.abc import Mapping

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Outing, Variable, VariableChange
from campaigns.services.chronicle import Refused, writing
from tqt.dungeon.checking.texts import UNPRINTABLE
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.named import MAX_NAME
from tqt.dungeon.model.predicates import MOST

MOST_VARIABLES = 500

Reason = VariableChange.Reason


def values(campaign: Campaign) -> dict[str, int]:
    return dict(campaign.variables.values_list("name", "value"))


def known(campaign: Campaign, *, to_a_player: bool) -> QuerySet[Variable]:
    """Where the app is the EW, the host is a player too."""
    hides = to_a_player or campaign.automatic
    return campaign.variables.filter(shown=True) if hides else campaign.variables.all()


def keep(outing: Outing, adventure: Adventure | None, new: Mapping[str, int]) -> None:
    """As its summary is settled."""
    shown = {each.name for each in adventure.variables if each.shown} if adventure else set()
    for name, value in new.items():
        _write(outing.campaign, name, value, Reason.ADVENTURE, outing, shown=name in shown)


def take_back(outing: Outing) -> None:
    """One that the EW has corrected since the summary stays as it is."""
    campaign = outing.campaign
    made = outing.variable_changes.filter(reason=Reason.ADVENTURE, attempt=outing.reopened)
    now = values(campaign)
    for change in made:
        if now.get(change.name) == change.new:
            _write(campaign, change.name, change.old, Reason.REVERSAL, outing)


def correct(campaign: Campaign, name: str, value: int, *, shown: bool) -> None:
    if not 0 < len(name.strip()) <= len(name) <= MAX_NAME or UNPRINTABLE.search(name):
        raise Refused(_("A variable needs a name, of at most %s letters.") % MAX_NAME)
    with writing(campaign):
        _require_a_warlock(campaign)
        _write(campaign, name, value, Reason.CORRECTION)
        campaign.variables.filter(name=name).update(shown=shown)


def forget(campaign: Campaign, name: str) -> None:
    with writing(campaign):
        _require_a_warlock(campaign)
        _write(campaign, campaign.variables.get(name=name).name, None, Reason.CORRECTION)


def _require_a_warlock(campaign: Campaign) -> None:
    if campaign.automatic:
        raise Refused(_("Variables are secrets while the app plays the Warlock. See Options."))


def _write(
    campaign: Campaign,
    name: str,
    new: int | None,
    reason: str,
    outing: Outing | None = None,
    *,
    shown: bool = False,
) -> None:
    """`shown` is for one that is new."""
    rows = campaign.variables.filter(name=name)
    old = rows.values_list("value", flat=True).first()
    if new == old:
        return
    if new is None:
        rows.delete()
    elif abs(new) > MOST:
        raise Refused(_("A variable must be from -%(most)s to %(most)s.") % {"most": MOST})
    elif old is not None:
        rows.update(value=new)
    elif campaign.variables.count() >= MOST_VARIABLES:
        raise Refused(_("A campaign remembers at most %s variables.") % MOST_VARIABLES)
    else:
        campaign.variables.create(name=name, value=new, shown=shown)
    attempt = outing.reopened if outing else 0
    campaign.variable_changes.create(
        outing=outing, attempt=attempt, reason=reason, name=name, old=old, new=new
    )

"""Which optional rules a campaign plays with, for good or for one adventure."""

from collections.abc import Collection, Iterable

from campaigns.models import Campaign, Outing, Variation
from campaigns.services.chronicle import writing
from campaigns.services.preconditions import require_home

_FIELDS = ("liquid_silver", "training")


def in_force(campaign: Campaign) -> set[str]:
    """The rules of the adventure under way, or else of the next one."""
    fields = (name for name in _FIELDS if getattr(campaign, name))
    return {*fields, *campaign.switches.values_list("rule", flat=True)}


def variations(campaign: Campaign) -> list[Variation]:
    return list(campaign.variations.exclude(outing__settled=True))


def usual(campaign: Campaign) -> set[str]:
    return in_force(campaign) ^ {each.rule for each in variations(campaign)}


def set_usual(campaign: Campaign, rules: Collection[str]) -> None:
    """This also ends any exceptions for the next adventure."""
    with writing(campaign):
        require_home(campaign)
        campaign.variations.filter(outing=None).delete()
        store(campaign, rules)


def vary(campaign: Campaign, rules: Collection[str]) -> None:
    with writing(campaign):
        require_home(campaign)
        changed = sorted(usual(campaign) ^ set(rules))
        campaign.variations.filter(outing=None).delete()
        for rule in changed:
            campaign.variations.create(rule=rule, on=rule in rules)
        store(campaign, rules)


def end_variations(campaign: Campaign, ended: Iterable[Variation]) -> None:
    _set(campaign, {each.rule: not each.on for each in ended})


def resume_variations(campaign: Campaign, outing: Outing) -> None:
    """For an adventure whose summary is taken back. Those for the one after it lapse."""
    later = campaign.variations.filter(outing=None)
    end_variations(campaign, later)
    later.delete()
    now = in_force(campaign)
    for each in outing.variations.all():
        if (each.rule in now) == each.on:
            # It has become the usual since.
            each.delete()
    _set(campaign, {each.rule: each.on for each in outing.variations.all()})


def _set(campaign: Campaign, settings: dict[str, bool]) -> None:
    if settings:
        now = dict.fromkeys(in_force(campaign), True) | settings
        store(campaign, [rule for rule, on in now.items() if on])


def store(campaign: Campaign, rules: Collection[str]) -> None:
    for name in _FIELDS:
        setattr(campaign, name, name in rules)
    campaign.save(update_fields=_FIELDS)
    campaign.switches.exclude(rule__in=rules).delete()
    for rule in sorted(set(rules) - in_force(campaign)):
        campaign.switches.create(rule=rule)
    campaign.refresh_from_db(fields=_FIELDS)

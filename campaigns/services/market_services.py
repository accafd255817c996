"""The market's services: hiring and dismissing followers (P6.1), and enchanting (P6.4)."""

from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Campaign, Deal, Entry, Status
from campaigns.services.chronicle import Amendment, Refused
from campaigns.services.prices import Prices
from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import unretired
from tqt.dungeon.rules.house.campaign import enchanting, followers

Service = Deal.Service


def is_known(campaign: Campaign, service: str, subject: str) -> bool:
    if service == Service.ENCHANT:
        return copies.is_known(campaign.content, subject)
    sheets = followers.for_hire(campaign.content)
    known = unretired(sheets) if service == Service.HIRE else sheets
    return service in Service.values and subject in known


def price(prices: Prices, service: str, subject: str) -> int:
    if service == Service.ENCHANT:
        return enchanting.fee(prices.listed(subject))
    return prices.campaign.content.sheets[subject].price if service == Service.HIRE else 0


def enchantable(adventurer: Adventurer) -> list[str]:
    """Starting equipment is left out, as it is to be cashed in."""
    content = adventurer.campaign.content
    spare = dict.fromkeys(adventurer.tradeable)
    return [label for label in spare if enchanting.can_enchant(content, label)]


def carry_out(adventurer: Adventurer, deal: Deal) -> None:
    campaign, subject = adventurer.campaign, deal.subject
    rule = enchanting.rule if deal.service == Service.ENCHANT else followers.rule
    if rule.id not in campaign.rules:
        raise Refused(_("That rule is switched off: %s.") % _(rule.name))
    reason = Entry.Reason.ENCHANTING if deal.service == Service.ENCHANT else Entry.Reason.HIRING
    with Amendment(adventurer, reason) as amendment:
        adventurer.gold -= deal.gold
        if deal.service == Service.DISMISS:
            amendment.dismiss(subject)
        elif deal.service == Service.HIRE:
            _require_room(adventurer)
            amendment.hire(subject)
        elif subject in enchantable(adventurer):
            amendment.relabel(subject, copies.marked(subject, copies.ENCHANTED))
        else:
            message = _("%(who)s has no %(item)s that can be enchanted (P6.4).")
            raise Refused(message % {"who": adventurer, "item": campaign.item_name(subject)})


def _require_room(adventurer: Adventurer) -> None:
    if adventurer.status == Status.DEAD:
        raise Refused(_("Nobody follows the dead."))
    if adventurer.followers.count() >= adventurer.rank.followers:
        message = _("%(who)s has as many followers as a %(rank)s may (P6.1).")
        raise Refused(message % {"who": adventurer, "rank": _(adventurer.rank.name)})


def describe(campaign: Campaign, deal: Deal) -> str:
    if deal.service == Service.ENCHANT:
        return _("Has %s enchanted.") % campaign.item_name(deal.subject)
    text = _("Hires: %s.") if deal.service == Service.HIRE else _("Dismisses: %s.")
    return text % campaign.follower_name(deal.subject) if deal.service else ""

from datetime import datetime
from itertools import product

from django import template
from django.template.backends.utils import csrf_input
from django.utils import formats, timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from campaigns.models import Adventurer, Campaign
from campaigns.pages.actions import NAME_FIELD
from campaigns.services import preferences, resending
from campaigns.services.journal import notes
from tqt.dungeon import odds
from tqt.dungeon.rules.heroic.states.addiction import Habit, chance_of_passing

register = template.Library()


@register.simple_tag(takes_context=True)
def page_url(context: template.Context, page: str = "", *args: object) -> str:
    """The address of one of this campaign's pages, for whoever is visiting."""
    return str(context["viewer"].url(page, *args))


@register.simple_block_tag(takes_context=True)
def action(
    context: template.Context, content: SafeString, name: str, on: str = "submit", **fields: object
) -> SafeString:
    """A form that has `pages/actions.py` do something, and then redraws this page in place."""
    request = context["viewer"].request
    # One that is sent on each change holds a whole setting, and may be sent again at any time.
    if on == "submit":
        fields["nonce"] = resending.new_nonce()
    inputs = format_html_join(
        "", '<input type="hidden" name="{}" value="{}">', {NAME_FIELD: name, **fields}.items()
    )
    return format_html(
        '<form method="post" class="action {}" hx-post="{}" hx-trigger="{}" '
        'hx-sync="#ledger:replace" hx-select-oob="#notices">{}{}{}</form>',
        name,
        request.get_full_path(),
        on,
        csrf_input(request),
        inputs,
        content,
    )


@register.simple_tag
def when(moment: datetime | None = None, style: str = "DATE_FORMAT") -> SafeString:
    """That moment, or else this one, as it reads in the visitor's time zone."""
    local = timezone.localtime(moment)
    return format_html(
        '<time datetime="{}" data-zone="{}">{}</time>',
        local.isoformat(timespec="seconds"),
        timezone.get_current_timezone_name(),
        formats.date_format(local, style),
    )


@register.simple_tag
def most_typed() -> int:
    return notes.MOST_TYPED


@register.filter
def translated(text: str) -> str:
    """Text from the content, which the template then escapes."""
    return gettext(text) if text else ""


@register.filter
def coins(stored: int, campaign: Campaign) -> str:
    return campaign.gold(stored)


@register.filter
def passing(habit: Habit, campaign: Campaign) -> str:
    """The percentage of Addiction Tests that pass, on the die as the owner has set it."""
    die = preferences.content_for(campaign.owner).movement_die
    return odds.percent(chance_of_passing(die, habit.modifier))


@register.filter
def with_own_names(reward: str, campaign: Campaign) -> str:
    """A reward's line is stored with printed names, in the language of whoever summed it up."""
    for kind, persona in campaign.personas.items():
        if "name" in persona and (sheet := campaign.content.sheets.get(kind)):
            for printed, before in product({sheet.name, gettext(sheet.name)}, ("(", "; ")):
                reward = reward.replace(f"{before}{printed}: ", f"{before}{persona['name']}: ")
    return reward


@register.filter
def named_in(item: str, campaign: Campaign) -> str:
    return campaign.item_name(item)


@register.filter
def carried_ids(adventurers: Adventurer | list[Adventurer]) -> str:
    several = adventurers if isinstance(adventurers, list) else [adventurers]
    return " ".join(str(b.pk) for each in several for b in each.belongings.all() if b.carried)

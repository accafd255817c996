"""The chronicle in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Adventurer, Campaign, Entry, Status
from tqt.dungeon.rules.house.campaign import ranks
from tqt.dungeon.rules.training.skills import SKILLS
from tqt.tables.templatetags.table import face_name


@dataclass(frozen=True)
class Change:
    """All that happened to one adventurer for one reason."""

    adventurer: Adventurer
    reason: str
    note: str
    outing: int | None
    """Its number, since the title may still be a secret (3.2)."""
    when: datetime
    details: list[str]


def describe(
    campaign: Campaign, roster: Iterable[Adventurer], entries: Iterable[Entry]
) -> list[Change]:
    """`entries` come newest first, with their outings."""
    adventurers = {adventurer.pk: adventurer for adventurer in roster}
    changes, entries = [], list(entries)
    traders = _traders(campaign, entries)
    for _key, group in groupby(entries, lambda e: (e.change, e.adventurer_id, e.reason)):
        rows = list(group)[::-1]
        first = rows[0]
        if details := [text for entry in rows if (text := _words(campaign, entry))]:
            number = first.outing.number if first.outing else None
            who, reason = adventurers[first.adventurer_id], first.get_reason_display()
            for other in traders.get(first.change, set()) - {who.pk}:
                reason = _("Trade with %s") % adventurers[other]
            changes.append(Change(who, reason, first.note, number, first.created, details))
    return changes


def _traders(campaign: Campaign, entries: list[Entry]) -> dict[int, set[int]]:
    """The adventurers on both sides of each trade. `entries` may hold only one side."""
    trades = {entry.change for entry in entries if entry.reason == Entry.Reason.TRADE}
    rows = Entry.objects.filter(adventurer__campaign=campaign, change__in=trades)
    traders: dict[int, set[int]] = {}
    for change, adventurer in rows.values_list("change", "adventurer"):
        traders.setdefault(change, set()).add(adventurer)
    return traders


def _words(campaign: Campaign, entry: Entry) -> str:
    values = {"old": entry.old, "new": entry.new}
    match entry.what:
        case "gold":
            gained = int(entry.new) - int(entry.old)
            change = ("−" if gained < 0 else "+") + campaign.gold(abs(gained))
            now = campaign.gold(int(entry.new))
            return _("%(change)s gold, now %(new)s") % {"change": change, "new": now}
        case "item":
            text = _("gains %s") if entry.new else _("parts with %s")
            return text % campaign.item_name(entry.new or entry.old)
        case "spoiled":
            return _("%s has spoiled") % campaign.item_name(entry.old)
        case "cashed":
            return _("cashes in %s") % campaign.item_name(entry.old)
        case "mark":
            return f"{campaign.item_name(entry.old)} → {campaign.item_name(entry.new)}"
        case "freshness":
            names = {"item": campaign.item_name(entry.old), "face": face_name(entry.new)}
            return _("rolls for %(item)s: %(face)s") % names
        case "follower":
            text = _("gains a follower: %s") if entry.new else _("parts with a follower: %s")
            return text % campaign.follower_name(entry.new or entry.old)
        case "fallen":
            return _("a follower dies: %s") % campaign.follower_name(entry.old)
        case "adventures" if campaign.has_ranks:
            if (rank := ranks.rank(int(entry.new))) != ranks.rank(int(entry.old)):
                return _("is now a %s") % _(rank.name)
        case "skill":
            text = _("learns %s") if entry.new else _("forgets %s")
            return text % _(SKILLS[entry.new or entry.old].name)
        case "status":
            return f"{Status(entry.old).label} → {Status(entry.new).label}"
        case "in_party":
            return _("joins the party") if entry.new == "True" else _("leaves the party")
        case "away" if left := int(entry.new):
            return ngettext("%s adventure to miss", "%s adventures to miss", left) % left
        case "cards":
            return _("plays with the new values") if entry.old else _("joins the reserve")
        case "dose":
            return _("drinks a dose")
        case "face" if entry.new:
            return _("Addiction Test: %s") % face_name(entry.new)
        case "face":
            return _("the Addiction Test is struck out")
        case "heroic_dice":
            left = len(entry.new.split())
            return ngettext("%s Heroic Die left", "%s Heroic Dice left", left) % left
        case "detoxed":
            return _("is detoxified") if entry.new == "True" else _("is no longer detoxified")
    wordings = {
        "lp": _("LP %(old)s → %(new)s"),
        "mp": _("MP %(old)s → %(new)s"),
        "stage": _("addiction stage %(old)s → %(new)s"),
    }
    if entry.reason == Entry.Reason.CORRECTION:
        wordings |= {
            "failed": _("tests failed in a row %(old)s → %(new)s"),
            "passed": _("tests passed in a row %(old)s → %(new)s"),
            "adventures": _("adventures completed %(old)s → %(new)s"),
            "vials": _("vials last drunk %(old)s → %(new)s"),
        }
    return wordings.get(entry.what, "") % values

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
class Deed:
    """All that happened to one adventurer for one reason."""

    adventurer: Adventurer
    reason: str
    note: str
    outing: int | None
    """Its number, since the title may still be a secret (3.2)."""
    when: datetime
    changes: list[str]


def tell(campaign: Campaign, roster: Iterable[Adventurer], entries: Iterable[Entry]) -> list[Deed]:
    """`entries` come newest first, with their outings."""
    adventurers = {adventurer.pk: adventurer for adventurer in roster}
    deeds, entries = [], list(entries)
    traders = _traders(campaign, entries)
    for _key, group in groupby(entries, lambda e: (e.change, e.adventurer_id, e.reason)):
        lines = list(group)[::-1]
        first = lines[0]
        if changes := [text for line in lines if (text := _words(campaign, line))]:
            number = first.outing.number if first.outing else None
            who, reason = adventurers[first.adventurer_id], first.get_reason_display()
            for other in traders.get(first.change, set()) - {who.pk}:
                reason = _("Trade with %s") % adventurers[other]
            deeds.append(Deed(who, reason, first.note, number, first.created, changes))
    return deeds


def _traders(campaign: Campaign, entries: list[Entry]) -> dict[int, set[int]]:
    """Both sides of each trade, since `entries` may be those of only one."""
    trades = {line.change for line in entries if line.reason == Entry.Reason.TRADE}
    lines = Entry.objects.filter(adventurer__campaign=campaign, change__in=trades)
    traders: dict[int, set[int]] = {}
    for change, adventurer in lines.values_list("change", "adventurer"):
        traders.setdefault(change, set()).add(adventurer)
    return traders


def _words(campaign: Campaign, line: Entry) -> str:
    values = {"old": line.old, "new": line.new}
    match line.what:
        case "gold":
            gained = int(line.new) - int(line.old)
            change = ("−" if gained < 0 else "+") + campaign.gold(abs(gained))
            now = campaign.gold(int(line.new))
            return _("%(change)s gold, now %(new)s") % {"change": change, "new": now}
        case "item":
            text = _("gains %s") if line.new else _("parts with %s")
            return text % campaign.item_name(line.new or line.old)
        case "spoiled":
            return _("%s has spoiled") % campaign.item_name(line.old)
        case "cashed":
            return _("cashes in %s") % campaign.item_name(line.old)
        case "mark":
            return f"{campaign.item_name(line.old)} → {campaign.item_name(line.new)}"
        case "freshness":
            names = {"item": campaign.item_name(line.old), "face": face_name(line.new)}
            return _("rolls for %(item)s: %(face)s") % names
        case "follower":
            text = _("gains a follower: %s") if line.new else _("parts with a follower: %s")
            return text % campaign.follower_name(line.new or line.old)
        case "fallen":
            return _("a follower dies: %s") % campaign.follower_name(line.old)
        case "adventures" if campaign.has_ranks:
            if (rank := ranks.rank(int(line.new))) != ranks.rank(int(line.old)):
                return _("is now a %s") % _(rank.name)
        case "skill":
            text = _("learns %s") if line.new else _("forgets %s")
            return text % _(SKILLS[line.new or line.old].name)
        case "status":
            return f"{Status(line.old).label} → {Status(line.new).label}"
        case "in_party":
            return _("joins the party") if line.new == "True" else _("leaves the party")
        case "away" if left := int(line.new):
            return ngettext("%s adventure to miss", "%s adventures to miss", left) % left
        case "cards":
            return _("plays with the new values") if line.old else _("joins the reserve")
        case "dose":
            return _("drinks a dose")
        case "face" if line.new:
            return _("Addiction Test: %s") % face_name(line.new)
        case "face":
            return _("the Addiction Test is struck out")
        case "heroic_dice":
            left = len(line.new.split())
            return ngettext("%s Heroic Die left", "%s Heroic Dice left", left) % left
        case "detoxed":
            return _("is detoxified") if line.new == "True" else _("is no longer detoxified")
    wordings = {
        "lp": _("LP %(old)s → %(new)s"),
        "mp": _("MP %(old)s → %(new)s"),
        "stage": _("addiction stage %(old)s → %(new)s"),
    }
    if line.reason == Entry.Reason.CORRECTION:
        wordings |= {
            "failed": _("tests failed in a row %(old)s → %(new)s"),
            "passed": _("tests passed in a row %(old)s → %(new)s"),
            "adventures": _("adventures completed %(old)s → %(new)s"),
            "vials": _("vials last drunk %(old)s → %(new)s"),
        }
    return wordings.get(line.what, "") % values

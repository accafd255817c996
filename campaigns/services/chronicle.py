"""The one way to change an adventurer, so that every change is written down with its reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Belonging, Campaign, Entry, Outing
from campaigns.services import resending
from tqt.dungeon.model import copies
from tqt.dungeon.rules.basic.setup import gear

RECORDED_FIELDS = (
    "gold", "lp", "mp", "status", "away", "in_party",
    "face", "stage", "failed", "passed", "vials", "detoxed", "heroic_dice", "adventures",
)  # fmt: skip
ITEM_LOSSES = ("item", "spoiled", "cashed")
"""The kinds of entry that record the loss of an item."""
FOLLOWER_LOSSES = ("follower", "fallen")
MOST_GOLD = 99_999


class Refused(Exception):
    """A change that was not made. Its text tells the user why."""


@contextmanager
def writing(campaign: Campaign) -> Iterator[None]:
    """A transaction that other changes to this campaign wait for.

    Read what you need inside it, as anything read before may be out of date.
    """
    with transaction.atomic():
        row = Campaign.objects.filter(pk=campaign.pk, discarded=False)
        if not row.update(edition=F("edition") + 1):
            raise Refused(_("This campaign has been deleted."))
        campaign.refresh_from_db()
        resending.record()
        yield


class Amendment:
    """Changes to one adventurer for one reason. They are stored as the `with` block ends."""

    def __init__(
        self, adventurer: Adventurer, reason: str, note: str = "", outing: Outing | None = None
    ) -> None:
        self.adventurer = adventurer
        self._before = copy(adventurer)
        self._cause = {
            "reason": reason,
            "note": note[:200],
            "outing": outing,
            "attempt": outing.reopened if outing else 0,
            "change": adventurer.campaign.edition,
        }

    def __enter__(self) -> "Amendment":
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        if failure:
            return
        now, before = self.adventurer, self._before
        shown = now.campaign.gold
        if now.gold < 0:
            message = _("%(who)s has %(gold)s gold, and that takes %(cost)s.")
            cost = shown(before.gold - now.gold)
            raise Refused(message % {"who": now, "gold": shown(before.gold), "cost": cost})
        if now.gold > MOST_GOLD:
            raise Refused(_("No purse holds more than %s gold.") % shown(MOST_GOLD))
        for name in RECORDED_FIELDS:
            old, new = getattr(before, name), getattr(now, name)
            if old != new and (name != "face" or new):
                self.write(name, str(old), str(new))
        now.edition += 1
        now.save()

    def give(self, item: str, *, carried: bool | None = None) -> None:
        """Unless told otherwise, they carry it if that keeps them within the limits."""
        adventurer = self.adventurer
        if carried is None:
            held = adventurer.belongings.filter(carried=True).values_list("item", flat=True)
            content = adventurer.campaign.content
            id = copies.card_of(item)
            carried = content.items[id].slot not in gear.excess(content, [*held, id])
        adventurer.belongings.create(**Belonging.columns(item), carried=carried)
        adventurer.gear_approved &= not carried
        self.write("item", "", item, stowed=not carried)

    def take(self, item: str, *, spare: bool = False, what: str = "item") -> bool:
        """Says whether they had one. `spare` prefers one that is not being carried."""
        owned = self.adventurer.belongings.filter(**Belonging.columns(item))
        if belonging := owned.order_by("carried" if spare else "-carried", "-pk").first():
            belonging.delete()
            self.write(what, item, "", stowed=not belonging.carried)
        return belonging is not None

    def part_with(self, item: str, *, spare: bool = True) -> None:
        if not self.take(item, spare=spare):
            raise self._lacks(self.adventurer.campaign.item_name(item))

    def relabel(self, old: str, new: str, *, spare: bool = False) -> None:
        """Change the marks of one copy. `spare` prefers one that is not being carried."""
        owned = self.adventurer.belongings
        belonging = (
            owned.filter(**Belonging.columns(old))
            .order_by("carried" if spare else "-carried", "pk")
            .first()
        )
        if belonging is None:
            raise self._lacks(self.adventurer.campaign.item_name(old))
        owned.filter(pk=belonging.pk).update(**Belonging.columns(new))
        self.write("mark", old, new, stowed=not belonging.carried)

    def hire(self, kind: str) -> None:
        self.adventurer.followers.create(sheet=kind)
        self.write("follower", "", kind)

    def dismiss(self, kind: str, what: str = "follower") -> None:
        follower = self.adventurer.followers.filter(sheet=kind).last()
        if follower is None:
            raise self._lacks(self.adventurer.campaign.follower_name(kind))
        follower.delete()
        self.write(what, kind, "")

    def _lacks(self, name: str) -> Refused:
        message = _("%(who)s no longer has this: %(item)s.")
        return Refused(message % {"who": self.adventurer, "item": name})

    def write(self, what: str, old: str, new: str, *, stowed: bool = False) -> None:
        Entry.objects.create(
            adventurer=self.adventurer, what=what, old=old, new=new, stowed=stowed, **self._cause
        )

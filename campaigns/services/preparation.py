"""The checklist before an adventure: gear (18.4), doses and Addiction Tests (H25)."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Campaign, Entry, Player
from campaigns.services import preferences
from campaigns.services.chronicle import Amendment, Refused, writing
from campaigns.services.preconditions import adventurer_for, require_home
from tqt.dungeon.rules.basic.setup import gear
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.engine.dice import Chance


@dataclass(frozen=True)
class Checks:
    adventurer: Adventurer

    @property
    def excess(self) -> list[str]:
        return gear.excess(self.adventurer.campaign.content, self.adventurer.carried)

    @property
    def needs_dose(self) -> bool:
        return self.adventurer.campaign.liquid_silver and self.adventurer.habit.needs_dose

    @property
    def vials(self) -> int:
        return sum(belonging.item == VIAL for belonging in self.adventurer.belongings.all())

    @property
    def dosed(self) -> bool | None:
        """None while it is undecided. With no vial there is nothing to decide."""
        return self.adventurer.dosed if self.needs_dose and self.vials else False

    @property
    def tested(self) -> bool:
        """Whether an Addiction Test is due before setting out, as it is at stage 1."""
        habit = self.adventurer.habit
        due = not habit.needs_dose and habit.is_tested(dosed=False)
        return due and self.adventurer.campaign.liquid_silver

    @property
    def outstanding(self) -> list[str]:
        adventurer = self.adventurer
        chores = (
            (not adventurer.gear_approved, _("The gear of %s is not approved (18.4).")),
            (self.dosed is None, _("%s has yet to drink a dose or refuse it (H25.2).")),
            (self.tested and not adventurer.face, _("%s has an Addiction Test to take (H25.1).")),
        )
        return [text % adventurer for due, text in chores if due]


def checklist(adventurers: Iterable[Adventurer]) -> list[Checks]:
    return [Checks(adventurer) for adventurer in adventurers if adventurer.in_party]


def pack(
    campaign: Campaign, kind: str, carried: Collection[int], player: Player | None = None
) -> None:
    """Carry just these belongings. That needs approving again."""
    with writing(campaign):
        require_home(campaign)
        adventurer = adventurer_for(campaign, kind, player)
        left = adventurer.belongings.filter(carried=True).exclude(pk__in=carried)
        taken = adventurer.belongings.filter(carried=False, pk__in=carried)
        if left.update(carried=False) + taken.update(carried=True):
            adventurer.gear_approved = False
            adventurer.save()


def approve(campaign: Campaign, kind: str = "", seen: Collection[int] | None = None) -> None:
    """One adventurer's gear, whatever the limits, or all that is within them.

    `seen` are the belongings that the EW's page showed as carried.
    """
    with writing(campaign):
        if kind and not campaign.adventurers.get(kind=kind).in_party:
            raise Refused(_("That adventurer is no longer in the party."))
        for checks in checklist(campaign.adventurers.all()):
            adventurer = checks.adventurer
            if adventurer.kind == kind or not (kind or checks.excess):
                unseen = adventurer.belongings.filter(carried=True).exclude(pk__in=seen or ())
                if seen is not None and unseen.exists():
                    raise Refused(_("%s has just packed something more. Look again.") % adventurer)
                adventurer.gear_approved = True
                adventurer.save()


def dose(campaign: Campaign, kind: str, *, drinks: bool, player: Player | None = None) -> None:
    """The vial is spent as the party sets out."""
    with writing(campaign):
        require_home(campaign)
        adventurer = adventurer_for(campaign, kind, player)
        if not Checks(adventurer).needs_dose:
            raise Refused(_("%s needs no dose.") % adventurer)
        if drinks and not Checks(adventurer).vials:
            raise Refused(_("%s has no vial of liquid silver.") % adventurer)
        adventurer.dosed = drinks
        adventurer.save()


def take_test(campaign: Campaign, kind: str, face: str = "", player: Player | None = None) -> None:
    """With no face, the app rolls. Only the EW enters a real die."""
    with writing(campaign):
        require_home(campaign)
        adventurer = adventurer_for(campaign, kind, player)
        if not (adventurer.in_party and Checks(adventurer).tested) or adventurer.face:
            raise Refused(_("%s has no Addiction Test to take now.") % adventurer)
        if face and (player or face not in faces(campaign)):
            raise Refused(_("The Warlock enters real dice, by a face of the movement die."))
        with Amendment(adventurer, Entry.Reason.PREPARATION):
            adventurer.face = face or roll(campaign)


def withdraw_test(campaign: Campaign, kind: str) -> None:
    with writing(campaign):
        require_home(campaign)
        adventurer = campaign.adventurers.get(kind=kind)
        if adventurer.face:
            with Amendment(adventurer, Entry.Reason.CORRECTION) as amendment:
                amendment.write("face", adventurer.face, "")
                adventurer.face = ""


def faces(campaign: Campaign) -> tuple[str, ...]:
    return campaign.content.movement_die.faces


def roll(campaign: Campaign) -> str:
    die = preferences.content_for(campaign.owner).movement_die
    return Chance(secrets.token_bytes(32)).roll(die)

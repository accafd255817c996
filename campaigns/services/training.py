"""Supernatural Training between adventures: the levels reached, and the skills picked."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Campaign, Entry, Player
from campaigns.services.chronicle import Amendment, Refused, writing
from campaigns.services.preconditions import adventurer_for, require_home
from tqt.dungeon.model.adventure import TIERS
from tqt.dungeon.rules.training.skills import PICKS, RESISTANCE_ALPHA, SKILLS, Skill, levels_open


@dataclass(frozen=True)
class Level:
    number: int
    missing: list[str]
    """The tiers that are still to be completed."""
    known: list[Skill]
    choices: list[Skill]

    @property
    def picks_left(self) -> int:
        return PICKS - len(self.known) if self.choices else 0


def completed_tiers(campaign: Campaign) -> set[str]:
    played = campaign.outings.filter(settled=True, completed=True).order_by()
    waived = campaign.chapters.filter(waived=True).order_by()
    return {tier for rows in (played, waived) for tier in rows.values_list("tier", flat=True)}


def levels(adventurer: Adventurer, tiers: set[str]) -> list[Level]:
    if not adventurer.campaign.training:
        return []
    known = [pick.card for pick in adventurer.picks.all()]
    return [
        Level(
            number,
            [tier for tier in needed if tier not in tiers],
            [skill for skill in known if skill.level == number],
            [
                skill
                for skill in SKILLS.values()
                if skill.level == number and not _objection(adventurer, skill, tiers)
            ],
        )
        for number, needed in TIERS.items()
    ]


def in_force(adventurer: Adventurer, tiers: set[str]) -> tuple[str, ...]:
    """The skills that apply. A pick is kept but inactive while its level is not open."""
    reached = [level for level in levels(adventurer, tiers) if not level.missing]
    alpha = [RESISTANCE_ALPHA for level in reached if level.number == 0]
    return (*alpha, *(skill.id for level in reached for skill in level.known))


def _objection(adventurer: Adventurer, skill: Skill, tiers: set[str]) -> str:
    known = [pick.card for pick in adventurer.picks.all()]
    names = {"who": adventurer, "skill": _(skill.name)}
    if skill.level not in levels_open(tiers):
        return _("The adventures that open that level are not yet completed.")
    if skill.section == "magic" and not adventurer.sheet.magic:
        return _("%(skill)s is only for those who cast spells.") % names
    if skill in known:
        return _("%(who)s knows %(skill)s already.") % names
    if sum(each.level == skill.level for each in known) >= PICKS:
        return _("%(who)s has picked both skills of that level.") % names
    if skill.needs and SKILLS[skill.needs] not in known:
        return _("%s comes first.") % _(SKILLS[skill.needs].name)
    return ""


def pick(campaign: Campaign, kind: str, skill: str, player: Player | None = None) -> None:
    with writing(campaign):
        require_home(campaign)
        adventurer = adventurer_for(campaign, kind, player)
        if not campaign.training or skill not in SKILLS:
            raise Refused(_("That skill is not part of this campaign."))
        if objection := _objection(adventurer, SKILLS[skill], completed_tiers(campaign)):
            raise Refused(objection)
        with Amendment(adventurer, Entry.Reason.TRAINING) as amendment:
            adventurer.picks.create(skill=skill)
            amendment.write("skill", "", skill)


def forget(campaign: Campaign, kind: str, skill: str) -> None:
    with writing(campaign):
        adventurer = campaign.adventurers.get(kind=kind)
        for other in adventurer.picks.all():
            if other.card.needs == skill:
                raise Refused(_("%s builds on it, and must go first.") % other)
        with Amendment(adventurer, Entry.Reason.CORRECTION) as amendment:
            adventurer.picks.get(skill=skill).delete()
            amendment.write("skill", skill, "")

"""The adventurers of a campaign, and what they own and know (18)."""

from __future__ import annotations

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign, Player
from tqt.dungeon.addiction import Habit
from tqt.dungeon.content import Item, Sheet
from tqt.dungeon.training.skills import SKILLS, Skill


class Status(models.TextChoices):
    FIT = "fit", _("Fit")
    CONVALESCING = "convalescing", _("Convalescing")
    CAPTURED = "captured", _("Captured")
    REHABILITATION = "rehabilitation", _("In rehabilitation")
    DEAD = "dead", _("Dead")


class Standing(models.Model):
    """All that an adventure can change about an adventurer, except for what they own."""

    in_party = models.BooleanField(default=False)
    status = models.CharField(max_length=20, choices=Status, default=Status.FIT)
    away = models.PositiveSmallIntegerField(default=0, help_text="Adventures still to be missed.")
    lp = models.PositiveSmallIntegerField()
    mp = models.PositiveSmallIntegerField()
    stage = models.PositiveSmallIntegerField(default=0, choices=[(n, n) for n in range(4)])
    failed = models.PositiveSmallIntegerField(default=0)
    passed = models.PositiveSmallIntegerField(default=0)
    vials = models.PositiveSmallIntegerField(default=0)
    detoxed = models.BooleanField(default=False)
    dosed = models.BooleanField(null=True, help_text="Whether they drink before the adventure.")
    face = models.CharField(max_length=10, blank=True, help_text="Of that adventure's test.")
    heroic_dice = models.CharField(max_length=80, blank=True, help_text="Their ids, with spaces.")

    class Meta:
        abstract = True

    @property
    def habit(self) -> Habit:
        return Habit(self.stage, self.failed, self.passed, self.vials, self.detoxed)

    @habit.setter
    def habit(self, habit: Habit) -> None:
        for name in Habit.__struct_fields__:
            setattr(self, name, getattr(habit, name))

    @property
    def test_passed(self) -> bool | None:
        return self.habit.passes(self.face) if self.face else None

    def stand_as(self, other: Standing) -> None:
        for field in Standing._meta.fields:
            setattr(self, field.name, getattr(other, field.name))


class Adventurer(Standing):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="adventurers")
    kind = models.CharField(max_length=80, help_text="The id of its sheet.")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="adventurers"
    )
    gold = models.PositiveIntegerField(default=0)
    gear_approved = models.BooleanField(default=False)
    edition = models.PositiveIntegerField(default=0, help_text="Rises with each change.")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "kind"], name="one_per_sheet")]

    def __str__(self) -> str:
        return gettext(self.sheet.name)

    @property
    def sheet(self) -> Sheet:
        return self.campaign.content.sheets[self.kind]

    @property
    def in_reserve(self) -> bool:
        return self.status == Status.FIT and not self.in_party

    @property
    def carried(self) -> list[str]:
        return [belonging.item for belonging in self.belongings.all() if belonging.carried]


class Belonging(models.Model):
    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="belongings")
    item = models.CharField(max_length=80)
    carried = models.BooleanField(default=True, help_text="Or else left at home (18.4).")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return gettext(self.card.name)

    @property
    def card(self) -> Item:
        return self.adventurer.campaign.content.items[self.item]


class Pick(models.Model):
    """A skill of Supernatural Training."""

    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="picks")
    skill = models.CharField(max_length=40)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["adventurer", "skill"], name="learnt_once")]

    def __str__(self) -> str:
        return gettext(self.card.name)

    @property
    def card(self) -> Skill:
        return SKILLS[self.skill]

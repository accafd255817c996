"""The adventurers of a campaign, and what they own and know (18)."""

from __future__ import annotations

from collections import Counter

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models.campaign import Campaign, Player
from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item, Sheet
from tqt.dungeon.rules.heroic.states.addiction import Habit
from tqt.dungeon.rules.house.campaign import ranks, starting_equipment
from tqt.dungeon.rules.training.skills import SKILLS, Skill
from tqt.tables.personas import Persona, Personas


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
    adventures = models.PositiveSmallIntegerField(default=0, help_text="Completed, for rank.")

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
        return self.persona.get("name") or gettext(self.sheet.name)

    @property
    def persona(self) -> Persona:
        personas: Personas = self.campaign.personas
        return personas.get(self.kind, {})

    @property
    def sheet(self) -> Sheet:
        return self.campaign.content.sheets[self.kind]

    @property
    def in_reserve(self) -> bool:
        return self.status == Status.FIT and not self.in_party

    @property
    def carried(self) -> list[str]:
        return [belonging.item for belonging in self.belongings.all() if belonging.carried]

    @property
    def labels(self) -> list[str]:
        return [belonging.label for belonging in self.belongings.all()]

    @property
    def carried_labels(self) -> list[str]:
        return [belonging.label for belonging in self.belongings.all() if belonging.carried]

    @property
    def rank(self) -> ranks.Rank:
        return ranks.rank(self.adventures)

    @property
    def next_rank(self) -> ranks.Rank | None:
        return ranks.next_rank(self.adventures)

    @property
    def starting_equipment(self) -> list[str]:
        """The copies that they may not part with (P6.2). What the dead left is free to pass on."""
        if starting_equipment.rule.id not in self.campaign.rules or self.status == Status.DEAD:
            return []
        owned = copies.worst_first(self.labels)
        cards = [copies.card_of(label) for label in owned]
        issued = starting_equipment.issued(self.campaign.content, self.kind, cards, self.adventures)
        return [owned[cards.index(id)] for id in issued]

    @property
    def tradeable(self) -> list[str]:
        return list((Counter(self.labels) - Counter(self.starting_equipment)).elements())


class Belonging(models.Model):
    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="belongings")
    item = models.CharField(max_length=80)
    carried = models.BooleanField(default=True, help_text="Or else left at home (18.4).")
    enchanted = models.BooleanField(default=False)
    used = models.BooleanField(default=False, help_text="It sells for less (P6.3).")
    stale = models.BooleanField(default=False, help_text="Lost after the next adventure (P6.5).")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.adventurer.campaign.item_name(self.label)

    @staticmethod
    def columns(label: str) -> dict[str, str | bool]:
        marks = copies.marks_of(label)
        return {"item": copies.card_of(label), **{mark: mark in marks for mark in copies.MARKS}}

    @property
    def label(self) -> str:
        return copies.marked(self.item, *(mark for mark in copies.MARKS if getattr(self, mark)))

    @property
    def card(self) -> Item:
        return self.adventurer.campaign.card(self.item)


class Follower(models.Model):
    adventurer = models.ForeignKey(Adventurer, models.CASCADE, related_name="followers")
    sheet = models.CharField(max_length=80)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.adventurer.campaign.follower_name(self.sheet)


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

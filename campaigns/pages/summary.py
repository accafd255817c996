"""The summary after an adventure, which is also the form for a night on paper."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns import choosing, diagram, muster, settling
from campaigns.chronicle import MOST_GOLD
from campaigns.models import Adventurer, Attendance
from campaigns.pages.forms import (
    ItemsField,
    attempt,
    gold_field,
    item_choices,
    posted,
    ticks,
    tier_field,
)
from campaigns.pages.gate import page
from campaigns.pages.visits import Visit
from campaigns.summary import NOT_TAKEN, ROLL, Draft, Part, Summary, draft
from tqt.backups import automatic
from tqt.dungeon import copies
from tqt.dungeon.addiction import VIAL
from tqt.dungeon.house import followers, perishables, selling
from tqt.dungeon.house.dice import COMBAT
from tqt.tables.templatetags.table import face_name


class SummaryForm(forms.Form):
    number = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=10**6)
    attempt = forms.IntegerField(widget=forms.HiddenInput)
    revision = forms.CharField(widget=forms.HiddenInput, required=False)
    title = forms.CharField(label=_("Its title, if another"), max_length=200, required=False)
    won = forms.BooleanField(label=_("The mission was accomplished"), required=False)
    moves_on = forms.BooleanField(label=_("The story moves on all the same"), required=False)
    rested = forms.BooleanField(
        label=_("The party rests afterwards (17.7)"),
        help_text=_("Without a rest, LP, MP and spells carry into the next adventure (17.8)."),
        required=False,
    )
    rescue = forms.BooleanField(label=_("It was a rescue of the captives"), required=False)
    recap = forms.CharField(
        label=_("What happened, for the chronicle"),
        widget=forms.Textarea({"rows": 3}),
        max_length=10_000,
        required=False,
    )

    def __init__(self, data: QueryDict | None, summary: Summary, places: list[diagram.Place]):
        super().__init__(data, initial=vars(summary))
        self._revision = summary.revision
        chapters = [(place.chapter.pk, place.name) for place in places]
        self.fields["tier"] = tier_field()
        self.fields["chapter"] = forms.TypedChoiceField(
            label=_("Adventure"),
            choices=[*chapters, ("", gettext("Another, outside the diagram"))],
            coerce=int,
            empty_value=None,
            required=False,
        )
        if (summary.chapter, summary.title) in [(p.chapter.pk, p.chapter.title) for p in places]:
            self.initial = {**self.initial, "title": "", "tier": "", "rescue": False}

    @property
    def seal(self) -> str:
        """Stands for the revision, whose number would count the app's hidden moves."""
        return salted_hmac("campaigns.summary", str(self._revision), algorithm="sha256").hexdigest()

    def clean_revision(self) -> int | None:
        return self._revision if self.cleaned_data["revision"] == self.seal else None


class PartForm(forms.Form):
    fate = forms.ChoiceField(label=_("Fate"), choices=Attendance.Fate.choices)
    convalescence = forms.IntegerField(label=_("Adventures abed"), min_value=1, max_value=20)
    lp = forms.IntegerField(label=_("LP left"), min_value=0, max_value=99)
    mp = forms.IntegerField(label=_("MP left"), min_value=0, max_value=99)

    def __init__(self, data: QueryDict | None, adventurer: Adventurer, first: Draft) -> None:
        kind, campaign = adventurer.kind, adventurer.campaign
        super().__init__(data, prefix=kind, initial=asdict(first.summary.parts[kind]))
        self.adventurer, self._first = adventurer, first
        self.fields["kept"], self.fields["lost"] = ItemsField(campaign), ItemsField(campaign)
        if campaign.liquid_silver:
            self._ask_about_silver()
        self.fields["gold"] = gold_field(campaign, -MOST_GOLD, label=_("Gold gained"))
        hired = [(kind, kind) for kind in followers.for_hire(campaign.content)]
        self.fields["fallen"] = forms.MultipleChoiceField(choices=hired, required=False)
        self.fields["worn"] = ItemsField(campaign)
        self._dice: dict[str, str] = {}
        if perishables.rule.id in campaign.rules:
            self._ask_about_freshness(first.summary.parts[kind])

    def _ask_about_freshness(self, part: Part) -> None:
        """A die for each copy that the draft brings home, showing what it showed last time."""
        campaign, earlier = self.adventurer.campaign, list(part.freshness)
        faces = [(ROLL, gettext("Let the app roll")), *((f, face_name(f)) for f in COMBAT.faces)]
        owned = Counter([*self.adventurer.labels, *part.kept]) - Counter(part.lost)
        for label, count in owned.items():
            for place in range(count if perishables.is_rolled_for(campaign.content, label) else 0):
                name, title = f"fresh-{label}-{place}", campaign.item_name(label)
                self.fields[name] = forms.ChoiceField(label=title, choices=faces, required=False)
                self._dice[name] = label
                if die := next((each for each in earlier if each[0] == label), None):
                    earlier.remove(die)
                    self.fields[name].initial = die[1]

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[name] for name in self._dice]

    @property
    def retinue(self) -> list[tuple[str, str, bool]]:
        dead, boxes = list(self["fallen"].value() or ()), []
        for follower in self.adventurer.followers.all():
            boxes.append((follower.sheet, str(follower), follower.sheet in dead))
            if follower.sheet in dead:
                dead.remove(follower.sheet)
        return boxes

    @property
    def wear(self) -> list[tuple[str, str, bool]]:
        campaign = self.adventurer.campaign
        if selling.rule.id not in campaign.rules:
            return []
        held = [*self.adventurer.carried_labels, *self._first.finds.get(self.adventurer.kind, ())]
        limited = [each for each in held if selling.wears_out(campaign.card(each))]
        new = [each for each in limited if copies.USED not in copies.marks_of(each)]
        return ticks(campaign, new, self["worn"])

    def _ask_about_silver(self) -> None:
        habit, fields = self.adventurer.habit, self.fields
        fields["vials"] = forms.IntegerField(label=_("Vials drunk"), min_value=0, max_value=99)
        if habit.needs_dose:
            fields["dosed"] = forms.BooleanField(label=_("Drank a dose before it"), required=False)
        if habit.is_tested(dosed=False):
            faces = [(face, face_name(face)) for face in muster.faces(self.adventurer.campaign)]
            others = [(ROLL, gettext("Let the app roll")), (NOT_TAKEN, gettext("Not taken"))]
            fields["face"] = forms.ChoiceField(
                label=_("Addiction Test die"), choices=[("", "—"), *faces, *others], required=False
            )
        fields["rehabilitation"] = forms.BooleanField(
            label=_("Asks for rehabilitation, and misses five adventures"), required=False
        )

    @property
    def finds(self) -> list[tuple[str, str, bool]]:
        found = list(self._first.finds.get(self.adventurer.kind, ()))
        return ticks(self.adventurer.campaign, found, self["kept"])

    @property
    def losses(self) -> list[tuple[str, str, bool]]:
        return ticks(self.adventurer.campaign, self.adventurer.carried_labels, self["lost"])

    def part(self) -> Part:
        values = dict(self.cleaned_data)
        values["freshness"] = tuple((item, values.pop(n) or ROLL) for n, item in self._dice.items())
        values["fallen"], values["worn"] = tuple(values["fallen"]), tuple(values["worn"])
        kept, lost = values["kept"], values["lost"]
        if self._first.summary.revision is None:
            # On paper the vials drunk need not be ticked as well.
            left = (Counter(self.adventurer.carried_labels) - Counter(lost)).elements()
            own = copies.worst_first(each for each in left if copies.card_of(each) == VIAL)
            ticked = [*map(copies.card_of, lost)].count(VIAL)
            lost = lost + own[: max(0, values.get("vials", 0) - ticked)]
        return Part(**{**values, "kept": tuple(kept), "lost": tuple(lost)})


@page
def summary(visit: Visit) -> HttpResponse:
    campaign, data = visit.campaign, posted(visit)
    places = diagram.survey(campaign)
    likely = choosing.next_up(places) or next(iter(choosing.options(places)), None)
    first = draft(campaign, visit.party, visit.under_way, likely)
    if data and data.get("number", "").isdecimal() and _behind(data, first.summary):
        messages.error(visit.request, _("That adventure is settled already. It counts only once."))
        return redirect(visit.url())
    for place in places:
        if visit.under_way and place.chapter.pk == first.summary.chapter and not first.unfinished:
            place.veiled = False
    form = SummaryForm(data, first.summary, places)
    parts = [PartForm(data, adventurer, first) for adventurer in visit.party]

    def settle() -> None:
        filled = {part.adventurer.kind: part.part() for part in parts}
        settling.settle(campaign, Summary(**form.cleaned_data, parts=filled))

    if all([part.is_valid() for part in parts]) and attempt(form, settle):  # noqa: C419
        messages.success(visit.request, _("The adventure is written into the chronicle."))
        automatic.back_up_soon("adventure")
        return redirect(visit.url())
    return visit.render(
        "summary",
        form=form,
        parts=parts,
        draft=first,
        faulty=any(part.errors for part in parts),
        catalogue=item_choices(campaign),
    )


def _behind(data: Any, current: Summary) -> bool:
    return int(data["number"][:9]) < current.number

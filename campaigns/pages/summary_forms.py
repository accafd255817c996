"""The fields of a summary: those of the whole adventure, and each adventurer's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import Adventurer, Campaign
from campaigns.pages.forms import (
    ItemsField,
    gold_field,
    ticks,
    tier_field,
)
from campaigns.services import diagram, preparation
from campaigns.services.chronicle import MOST_GOLD
from campaigns.services.summary import NOT_TAKEN, ROLL, Draft, Fate, Part, Summary
from tqt.dungeon.model import copies
from tqt.dungeon.model.predicates import MOST
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.dungeon.rules.house.campaign import followers, perishables, selling
from tqt.dungeon.rules.house.dice import COMBAT
from tqt.tables.templatetags.table import face_name

_IN_THE_DIAGRAM: dict[str, Any] = {"title": "", "tier": "", "rescue": False}


class _WithHiddenFields(forms.Form):
    """Some answers make the stylesheet hide other fields, whose values are then ignored."""

    def ignored_fields(self) -> dict[str, Any]:
        """Each hidden field, with the value that is used in its place."""
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        for name, value in self.ignored_fields().items():
            if name in self.fields:
                self.errors.pop(name, None)
                self.cleaned_data[name] = value
        return self.cleaned_data


class NumberForm(forms.Form):
    """Which adventure of the campaign a summary is for."""

    number = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=10**6)


class SummaryForm(NumberForm, _WithHiddenFields):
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
        if summary.chapter:
            self.initial = {**self.initial, **_IN_THE_DIAGRAM}

    def ignored_fields(self) -> dict[str, Any]:
        ignored = dict(_IN_THE_DIAGRAM) if self["chapter"].value() else {}
        return ignored | ({"moves_on": False} if self["won"].value() else {})

    @property
    def signature(self) -> str:
        """A signature of the revision. The number itself would reveal the app's hidden moves."""
        return salted_hmac("campaigns.summary", str(self._revision), algorithm="sha256").hexdigest()

    def clean_revision(self) -> int | None:
        return self._revision if self.cleaned_data["revision"] == self.signature else None


class OutcomeForm(forms.Form):
    """The ending and the lasting variables. A host who plays against the app is asked nothing."""

    def __init__(self, data: QueryDict | None, first: Draft, campaign: Campaign) -> None:
        super().__init__(data, prefix="outcome")
        self._drafted = summary = first.summary
        self._names: dict[str, str] = {}
        if campaign.automatic or not first.adventure:
            return
        if names := [(each.name, gettext(each.name)) for each in first.adventure.endings]:
            self.fields["ending"] = forms.ChoiceField(
                label=_("Ending"),
                choices=[("", gettext("None")), *names],
                initial=summary.ending,
                required=False,
            )
        for number, (name, value) in enumerate(summary.variables.items()):
            self._names[f"variable-{number}"] = name
            self.fields[f"variable-{number}"] = forms.IntegerField(
                label=gettext("Remember “%s” as") % gettext(name),
                initial=value,
                min_value=-MOST,
                max_value=MOST,
            )

    def outcome(self, *, won: bool) -> dict[str, Any]:
        entered = {name: self.cleaned_data[field] for field, name in self._names.items()}
        unasked = self._drafted.ending if won == self._drafted.won else ""
        ending = self.cleaned_data.get("ending", unasked)
        return {"ending": ending, "variables": self._drafted.variables | entered}


class PartForm(_WithHiddenFields):
    fate = forms.ChoiceField(label=_("Fate"), choices=Fate.choices)
    convalescence = forms.IntegerField(label=_("Adventures abed"), min_value=1, max_value=20)

    def __init__(self, summary: SummaryForm, adventurer: Adventurer, first: Draft) -> None:
        kind, campaign = adventurer.kind, adventurer.campaign
        self.adventurer, self._summary = adventurer, summary
        self._drafted, self._played = first.summary.parts[kind], first.played.get(kind, Part())
        data = summary.data if summary.is_bound else None
        super().__init__(data, prefix=kind, initial=asdict(self._drafted))
        for dial, label in (("lp", _("LP left")), ("mp", _("MP left"))):
            # A rule or a ruling may have put the dial above the sheet's value.
            sources = adventurer.sheet, adventurer, self._played
            most = max(getattr(source, dial) or 0 for source in sources)
            self.fields[dial] = forms.IntegerField(label=label, min_value=0, max_value=most)
        self.fields["kept"], self.fields["lost"] = ItemsField(campaign), ItemsField(campaign)
        if campaign.liquid_silver:
            self._ask_about_silver()
        self.fields["gold"] = gold_field(campaign, -MOST_GOLD, label=_("Gold gained"))
        hired = [(kind, kind) for kind in followers.for_hire(campaign.content)]
        self.fields["fallen"] = forms.MultipleChoiceField(choices=hired, required=False)
        self.fields["worn"] = ItemsField(campaign)
        self._dice: dict[str, str] = {}
        if perishables.rule.id in campaign.rules:
            self._ask_about_freshness()

    @property
    def may_not_recover(self) -> bool:
        """They are at stage 3, or could reach it in this adventure."""
        return self.adventurer.campaign.liquid_silver and self.adventurer.stage >= 2

    def ignored_fields(self) -> dict[str, Any]:
        fate, ignored = self["fate"].value(), dict[str, Any]()
        if fate != Fate.CONVALESCING:
            ignored["convalescence"] = 1
        if fate == Fate.DEAD or (self._summary["rested"].value() and not self.may_not_recover):
            ignored |= {"lp": self._drafted.lp, "mp": self._drafted.mp}
        if fate == Fate.DEAD:
            ignored |= {"kept": [], "lost": [], "worn": [], "rehabilitation": False}
            ignored |= dict.fromkeys(self._dice, "")
        if "dosed" in self.fields and self["dosed"].value():
            ignored["face"] = ""
        return ignored

    def _ask_about_freshness(self) -> None:
        """A die for each copy that may come home, showing what it showed last time."""
        campaign, earlier = self.adventurer.campaign, list(self._drafted.freshness)
        faces = [(ROLL, gettext("Let the app roll")), *((f, face_name(f)) for f in COMBAT.faces)]
        owned = Counter(label for label, _face in earlier)
        for part in (self._played, self._drafted):
            owned |= Counter([*self.adventurer.labels, *part.kept]) - Counter(part.lost)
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
    def followers_lost(self) -> list[tuple[str, str, bool]]:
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
        held = [*self.adventurer.carried_labels, *self._played.kept]
        limited = [each for each in held if selling.wears_out(campaign.card(each))]
        new = [each for each in limited if copies.USED not in copies.marks_of(each)]
        return ticks(campaign, new, self["worn"])

    def _ask_about_silver(self) -> None:
        habit, fields = self.adventurer.habit, self.fields
        fields["vials"] = forms.IntegerField(
            label=_("Vials drunk"),
            help_text=_("They leave the pack, and need no tick above."),
            min_value=0,
            max_value=99,
        )
        if len(_vials(self._drafted.lost)) <= self._drafted.vials:
            # The number says that these are gone, so changing it is enough to keep them.
            self.initial = {
                **self.initial,
                "lost": _less(self._drafted.lost, _vials(self._drafted.lost)),
            }
        if habit.needs_dose:
            fields["dosed"] = forms.BooleanField(label=_("Drank a dose before it"), required=False)
        if habit.is_tested(dosed=False):
            faces = [
                (face, face_name(face)) for face in preparation.faces(self.adventurer.campaign)
            ]
            others = [(ROLL, gettext("Let the app roll")), (NOT_TAKEN, gettext("Not taken"))]
            fields["face"] = forms.ChoiceField(
                label=_("Addiction Test die"), choices=[("", "—"), *faces, *others], required=False
            )
        fields["rehabilitation"] = forms.BooleanField(
            label=_("Asks for rehabilitation, and misses five adventures"), required=False
        )

    @property
    def finds(self) -> list[tuple[str, str, bool]]:
        found = list(self._played.kept)
        return ticks(self.adventurer.campaign, found, self["kept"])

    @property
    def losses(self) -> list[tuple[str, str, bool]]:
        return ticks(self.adventurer.campaign, self.adventurer.carried_labels, self["lost"])

    def part(self) -> Part:
        values = dict(self.cleaned_data)
        values["freshness"] = tuple((item, values.pop(n) or ROLL) for n, item in self._dice.items())
        values["fallen"], values["worn"] = tuple(values["fallen"]), tuple(values["worn"])
        lost = [*values["lost"], *self._emptied(values["lost"], values.get("vials", 0))]
        return Part(**{**values, "kept": tuple(values["kept"]), "lost": tuple(lost)})

    def _emptied(self, ticked: list[str], drunk: int) -> list[str]:
        """The vials drunk come from their pack, less any that they got during the game."""
        spent = _vials(self._played.lost)
        own = drunk - max(0, self._played.vials - len(spent))
        others = copies.worst_first(_less(_vials(self.adventurer.carried_labels), spent))
        return _less([*spent, *others], ticked)[: max(0, own - len(_vials(ticked)))]


def _vials(labels: Iterable[str]) -> list[str]:
    return [label for label in labels if copies.card_of(label) == VIAL]


def _less(labels: Iterable[str], gone: Iterable[str]) -> list[str]:
    return list((Counter(labels) - Counter(gone)).elements())

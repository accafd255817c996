"""The editor's form for a whole adventure."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from adventures.cards import mixing, shapes
from adventures.cards.summary import GOALS
from adventures.library.tabs import stamp
from tqt.engine.words import Message, speak
from tqt.questcards import check
from tqt.questcards.cards import Card
from tqt.questcards.quest import Quest

BACKS = {"brick": _("Brick"), "forest": _("Forest"), "cave": _("Cave"), "sand": _("Sand")}
VALUES = range(12, 16)
MOST_COPIES = check.MAX_SIDE**2


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


def objections(faults: Iterable[Message]) -> list[str]:
    return [speak(fault, translation) for fault in faults]


class QuestForm(forms.Form):
    """What is valid is kept, even when another field is not."""

    title = TextField(label=_("Title"), widget=forms.TextInput({"dir": "auto"}))
    intro = TextField(
        label=_("Story"), required=False, widget=forms.Textarea({"rows": 3, "dir": "auto"})
    )
    back = forms.ChoiceField(label=_("Card back"), choices=BACKS.items())
    goal = forms.ChoiceField(label=_("Goal"), choices=GOALS.items())
    prize = forms.TypedChoiceField(
        label=_("Prize for the first one out with it done"),
        choices=[("", _("None")), *((n, n) for n in VALUES)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    map = TextField(label=_("Board"), widget=forms.HiddenInput)
    size = forms.TypedChoiceField(
        label=_("Size"),
        choices=[(n, n) for n in range(shapes.LEAST_SIZE, check.MAX_SIDE + 1)],
        coerce=int,
    )

    def __init__(self, quest: Quest, offered: Iterable[Card], data: QueryDict | None) -> None:
        initial = {name: getattr(quest, name) for name in ("title", "intro", "back", "goal")}
        size = min(max(len(quest.map) - 2, shapes.LEAST_SIZE), check.MAX_SIDE)
        initial |= {"prize": quest.prize, "map": " ".join(quest.map), "size": size}
        super().__init__(data, initial=initial, label_suffix="")
        self._quest, self.cards = quest, {f"n-{mixing.key(card)}": card for card in offered}
        for value in VALUES:
            self.fields[f"reward-{value}"] = forms.IntegerField(
                label=_("Item of value %s") % value,
                initial=min((n for n, item in quest.rewards if item == value), default=None),
                min_value=1,
                max_value=999,
                required=False,
            )
        mix = mixing.counts(quest)
        for name, card in self.cards.items():
            self.fields[name] = forms.IntegerField(
                label=_(card.name),
                initial=mix[card],
                min_value=0,
                max_value=MOST_COPIES,
                required=False,
            )

    @property
    def rewards(self) -> list[forms.BoundField]:
        return [self[f"reward-{value}"] for value in VALUES]

    @property
    def stamp(self) -> str:
        """A digest of the stored values that the page has a field for, and so could overwrite."""
        shown = (each for each in self if not self.is_bound or each.name in self.data)
        return stamp(sorted((each.name, each.initial) for each in shown if each.initial))

    def clean_title(self) -> str:
        return str(self._checked("title", self.cleaned_data["title"]))

    def clean_intro(self) -> str:
        return str(self._checked("intro", self.cleaned_data["intro"]))

    def clean_map(self) -> object:
        return self._checked("map", tuple(self.cleaned_data["map"].split()))

    def edited(self) -> Quest:
        self.is_valid()
        # A card that was written in another tab has no field on this page, and keeps its count.
        given = {name: value for name, value in self.cleaned_data.items() if name in self.data}
        plain = ("title", "intro", "back", "goal", "prize", "map")
        quest = replace(self._quest, **{name: given[name] for name in plain if name in given})
        points = {
            value: given.get(f"reward-{value}", self[f"reward-{value}"].initial) for value in VALUES
        }
        quest = replace(
            quest,
            rewards=tuple((n, value) for value, n in points.items() if n),
            prize=None if quest.goal == "points" else quest.prize,
        )
        wanted = {card: given[name] or 0 for name, card in self.cards.items() if name in given}
        mixed = mixing.mixed(quest, wanted)
        if problems := objections(check.malformed(mixed)):
            self.add_error(None, forms.ValidationError(problems))
            return quest
        return mixed

    def _checked(self, name: str, value: object) -> object:
        if problems := objections(check.malformed(replace(self._quest, **{name: value}))):
            raise forms.ValidationError(problems)
        return value

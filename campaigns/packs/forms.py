"""The forms that make, upload and install a pack."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from adventures.boards import store as boards
from adventures.content import store
from adventures.library.both_games import AnyEntry
from campaigns.models import MadePack
from campaigns.models.packs import MAX_TITLE
from campaigns.packs import contents, limits, making
from campaigns.packs.holdings import card_name, place_of, ref_of
from campaigns.packs.making import Choice
from campaigns.packs.schema import MAX_ABOUT
from campaigns.services import diagram
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure
from tqt.site.forms import ListField


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Pack file"), allow_empty_file=True)

    def clean_file(self) -> bytes:
        # One byte past the limit is enough for the reader to name it.
        data: bytes = self.cleaned_data["file"].read(limits.MOST_BYTES + 1)
        return data


class AnswerForm(forms.Form):
    """What the page showed, and which of its questions were answered with a yes."""

    stamp = forms.CharField()
    replace = ListField(forms.CharField(strip=False))
    cancel = forms.BooleanField(required=False)


@dataclass(frozen=True)
class Tick:
    value: str
    label: str
    ticked: bool
    note: str = ""


@dataclass(frozen=True)
class Ticks:
    name: str
    title: str
    ticks: list[Tick]

    @property
    def count(self) -> int:
        return sum(tick.ticked for tick in self.ticks)


class _Text(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        """A browser counts a line break as one character, and sends two."""
        return super().to_python(value and value.replace("\r\n", "\n"))


class MakeForm(forms.Form):
    title = forms.CharField(label=_("Name of the pack"), max_length=MAX_TITLE)
    about = _Text(
        label=_("A few words for whoever installs it"),
        max_length=MAX_ABOUT,
        widget=forms.Textarea({"rows": 2}),
        required=False,
    )
    campaign = forms.TypedChoiceField(
        label=_("A campaign's diagram"),
        help_text=_("Its adventures go along. Its party, players and progress stay here."),
        coerce=int,
        empty_value=None,
        required=False,
    )
    dice = forms.BooleanField(label=_("The weights of the dice"), required=False)
    readings = forms.BooleanField(label=_("The readings of the rules"), required=False)

    def __init__(self, data: QueryDict | None, owner: Account, made: MadePack | None) -> None:
        self._cards = store.changed(store.content_of(owner))
        self._boards, self._adventures = boards.entries(owner), making.packable(owner)
        campaigns = owner.campaigns.filter(discarded=False).order_by("-pk")
        self._secret = diagram.secret_maps(campaigns)
        choice = making.choice_of(made) if made else making.usual_choice(owner)
        cards = self._cards if choice.cards is None else choice.cards
        initial = {
            name: getattr(choice, name) for name in ("about", "campaign", "dice", "readings")
        }
        initial |= {"title": made.title if made else "", "card": [*map(place_of, cards)]}
        initial |= {"board": [*map(str, choice.boards)], "adventure": choice.adventures}
        super().__init__(data, initial=initial)
        drawn = campaigns.filter(chapters__isnull=False).distinct().values_list("pk", "name")
        field = self.fields["campaign"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("No diagram")), *drawn]
        gone = {"invalid_choice": _("Something that you ticked has been deleted. Look again.")}
        for name, values in (
            ("card", map(place_of, self._cards)),
            ("board", (str(each.id) for each in self._boards)),
            ("adventure", (each.id for each in self._adventures)),
        ):
            choices = [(each, each) for each in values]
            self.fields[name] = forms.MultipleChoiceField(
                choices=choices, required=False, error_messages=gone
            )

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        parts = ("card", "board", "adventure", "campaign", "dice", "readings")
        if not (self.errors or any(values[name] for name in parts)):
            raise forms.ValidationError(gettext("Tick something to put in the pack."))
        return values

    def choice(self) -> Choice:
        values = self.cleaned_data
        cards = tuple(map(ref_of, values["card"]))
        return Choice(
            about=values["about"],
            cards=None if set(cards) == self._cards.keys() else cards,
            boards=tuple(map(int, values["board"])),
            adventures=tuple(values["adventure"]),
            campaign=values["campaign"],
            dice=values["dice"],
            readings=values["readings"],
        )

    def loose_errors(self) -> list[str]:
        names = ("__all__", "card", "board", "adventure")
        return [str(error) for name in names for error in self.errors.get(name, ())]

    def cards(self) -> list[Ticks]:
        return [
            self._ticks(
                "card", title, [(place_of(r), card_name(r, c), "") for r, c in cards.items()]
            )
            for title, cards in contents.card_groups(self._cards).items()
        ]

    def boards(self) -> Ticks:
        rows = [(str(each.id), each.board.name, "") for each in self._boards]
        return self._ticks("board", gettext("Boards"), rows)

    def adventures(self) -> Ticks:
        return self._ticks("adventure", gettext("Adventures"), [*map(self._row, self._adventures)])

    def _row(self, entry: AnyEntry) -> tuple[str, str, str]:
        adventure = entry.adventure
        if entry.id in self._secret:
            return entry.id, gettext("An adventure that you are still to play against the app"), ""
        if not isinstance(adventure, Adventure):
            return entry.id, adventure.title, gettext("Quest Cards")
        return entry.id, adventure.title, gettext("With its tracing") if adventure.tracing else ""

    def _ticks(self, name: str, title: str, rows: list[tuple[str, str, str]]) -> Ticks:
        on = set(self[name].value() or ())
        return Ticks(name, title, [Tick(value, label, value in on, n) for value, label, n in rows])

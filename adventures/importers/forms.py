"""The forms of the import page and of its report."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from adventures import importers
from adventures.importers.swaps import Swap, Target, targets
from adventures.photos.uploads import page_field
from tqt.dungeon.model.content import Content
from tqt.site.sorting import alphabetical

PREFIX = "as:"
MOST_SWAPS = 500
"""Each is a list of every kind of piece, so more would make the page too heavy."""

_GROUPS = {
    "none": None,
    "monster": _("Monsters"),
    "prop": _("Props"),
    "trap": _("Traps"),
    "door": _("Doors"),
    "terrain": _("Terrain"),
    "link": _("Links"),
}


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Quest file"), allow_empty_file=True)
    page = page_field()

    def clean_file(self) -> tuple[str, bytes]:
        file = self.cleaned_data["file"]
        # One byte past the limit is enough for the importer to name it.
        return file.name or "", file.read(importers.MAX_BYTES + 1)


class ReportForm(forms.Form):
    """What a report's page sends besides the remapped pieces: its file, and where to go next."""

    receipt = forms.CharField(required=False)
    onward = forms.ChoiceField(choices=[("edit", "edit"), ("play", "play")], required=False)


class RemapForm(forms.Form):
    """Only rendered. The importer checks the answers, as it does those of the command line."""

    def __init__(self, swaps: Iterable[Swap], content: Content) -> None:
        super().__init__(label_suffix="", use_required_attribute=False)
        kinds = targets(content)
        self._swaps = sorted(swaps, key=lambda swap: swap.usual.group != "none")[:MOST_SWAPS]
        for number, swap in enumerate(self._swaps):
            self.fields[PREFIX + swap.id] = forms.ChoiceField(
                label=swap.name,
                choices=_options(swap, kinds),
                initial=_value(swap, swap.target),
                widget=forms.Select({"id": f"swap-{number}"}),
            )

    def unknown(self) -> list[tuple[Swap, forms.BoundField]]:
        return [row for row in self._rows() if row[0].usual.group == "none"]

    def known(self) -> list[tuple[Swap, forms.BoundField]]:
        return [row for row in self._rows() if row[0].usual.group != "none"]

    def _rows(self) -> list[tuple[Swap, forms.BoundField]]:
        return [(swap, self[PREFIX + swap.id]) for swap in self._swaps]


def choices_in(posted: Iterable[tuple[str, Any]]) -> dict[str, str]:
    return {
        name.removeprefix(PREFIX): kind for name, kind in posted if name.startswith(PREFIX) and kind
    }


def _value(swap: Swap, target: Target) -> str:
    """The usual target posts "", so that the wandering monster can follow a remapped kind."""
    return "" if target == swap.usual else target.key


def _options(swap: Swap, kinds: list[Target]) -> list[Any]:
    kinds = [each for each in kinds if not each.retired or each in (swap.target, swap.usual)]
    return [
        (
            _GROUPS[group],
            [(_value(swap, t), t.name) for t in sorted(alike, key=lambda t: alphabetical(t.name))],
        )
        for group, alike in groupby(kinds, lambda target: target.group)
        if group in swap.groups
    ]

"""The settings form: the readings, and a weight for each face of both dice."""

from dataclasses import dataclass
from typing import Any

import msgspec
from django import forms
from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec.structs import asdict

from campaigns.services.preferences import MAX_WEIGHT, customised, dice_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import FUMBLE
from tqt.dungeon.model.content import Content, Readings
from tqt.dungeon.odds import chance
from tqt.engine.dice import Die

BAD_WEIGHT = _("Use a whole number from 0 to 100.")
NO_FACE = _("Give at least one face a weight above 0.")
DIE_NAMES = {"combat": _("Combat die"), "movement": _("Movement die")}


@dataclass(frozen=True)
class FaceRow:
    face: str
    field: forms.BoundField
    percent: float | None


@dataclass(frozen=True)
class DieCard:
    """One die as the page shows it. It has no odds while its weights are wrong."""

    id: str
    name: str
    rows: list[FaceRow]
    fumbles: dict[int, float]
    """By the number of dice rolled, the percentage of rolls with a fumble."""
    errors: list[str]


def values_of(content: Content) -> dict[str, Any]:
    weights = {
        f"{name}_{face}": weight
        for name, die in dice_of(content).items()
        for face, weight in zip(die.faces, die.weights, strict=True)
    }
    return asdict(content.readings) | weights


def _reading(label: Any, help_text: Any, choices: dict[Any, Any]) -> forms.TypedChoiceField:
    by_text = {str(value): value for value in choices}
    return forms.TypedChoiceField(
        label=label,
        help_text=help_text,
        choices=list(choices.items()),
        coerce=by_text.__getitem__,
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), _("Pick one of these.")),
    )


class ButtonForm(forms.Form):
    """Which button was pressed, and the values that the page was opened with."""

    do = forms.ChoiceField(
        choices=[(name, name) for name in ("save", "preview", "rare-ends", "tapped", "defaults")],
        required=False,
    )
    seen = forms.CharField(required=False)


class SettingsForm(forms.Form):
    metric = _reading(
        _("Distance"),
        _("For searches and ranges. “Within 4” covers 40, 48, 48 or 80 squares."),
        {
            "manhattan": _("Steps"),
            "euclidean": _("Circle"),
            "octile": _("Diagonals at 1½"),
            "chebyshev": _("Square"),
        },
    )
    monsters_fumble = _reading(
        _("Fumbles in combat"),
        _("Who rolls on the fumble tables."),
        {True: _("Everybody"), False: _("Adventurers only")},
    )
    shot_crowns = _reading(
        _("Crowns on a shot"),
        _("The damage of the first, second and third crown."),
        {"double": _("1, 2, 2…"), "doubling": _("1, 2, 4…")},
    )
    open_hands = _reading(
        _("Spell hands"),
        _("Whether the Warlock sees the adventurers' spells."),
        {False: pgettext_lazy("hands", "Secret"), True: pgettext_lazy("hands", "Open")},
    )

    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        problems = dict.fromkeys(("required", "invalid", "min_value", "max_value"), BAD_WEIGHT)
        for name, die in dice_of(bundled()).items():
            for face in die.faces:
                self.fields[f"{name}_{face}"] = forms.IntegerField(
                    min_value=0, max_value=MAX_WEIGHT, error_messages=problems
                )

    def clean(self) -> None:
        for name in DIE_NAMES:
            if (die := self._die(name)) and not any(die.weights):
                self.add_error(None, forms.ValidationError(NO_FACE, code=name))

    def content(self) -> Content:
        """The readings and dice that a valid form holds."""
        readings = {name: self.cleaned_data[name] for name in Readings.__struct_fields__}
        dice = {name: die for name in DIE_NAMES if (die := self._die(name))}
        return customised(msgspec.convert(readings, Readings), dice)

    def readings(self) -> list[forms.BoundField]:
        return [self[name] for name in Readings.__struct_fields__]

    def dice(self) -> list[DieCard]:
        return [self._card(name, die.faces) for name, die in dice_of(bundled()).items()]

    def _card(self, name: str, faces: tuple[str, ...]) -> DieCard:
        errors = [str(NO_FACE)] if self.has_error(NON_FIELD_ERRORS, name) else []
        die = None if errors else self._die(name)
        rows = [
            FaceRow(face, self[f"{name}_{face}"], 100 * chance(die, face) if die else None)
            for face in faces
        ]
        # The usual move, and a small and a large attack.
        pools = (2,) if name == "movement" else (2, 5)
        fumbles = {dice: 100 * chance(die, FUMBLE, dice) for dice in pools} if die else {}
        return DieCard(name, str(DIE_NAMES[name]), rows, fumbles, errors)

    def _die(self, name: str) -> Die | None:
        faces = dice_of(bundled())[name].faces
        weights = tuple(self.cleaned_data.get(f"{name}_{face}", -1) for face in faces)
        return None if -1 in weights else Die(faces, weights)

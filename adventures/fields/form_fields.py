"""The Django field that converts and validates each kind of field on a card."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, RegexValidator
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from adventures.fields import tags
from adventures.fields.choices import ELEMENTS
from adventures.fields.describe import Field
from tqt.dungeon.checking.texts import UNPRINTABLE
from tqt.dungeon.model.predicates import MOST

MOST_ENTRIES = 12
MOST_TAGS = 40
_NO_CHOICE = gettext_lazy("That is not, or no longer, among the choices.")


def error_in(field: Field, value: Any) -> str:
    """What is wrong with a value that was stored or came in a file, which nothing may tidy."""
    checker = form_field(field)
    try:
        checker.validate(value)
        checker.run_validators(value)
    except ValidationError as error:
        return error.messages[0]
    return ""


@lru_cache(maxsize=256)
def form_field(field: Field) -> forms.Field:
    """Cached, as a file may bring a thousand cards that have the same fields."""
    match field.kind:
        case "tick" | "part":
            # An optional part has a tick box of its own.
            return forms.BooleanField(required=False)
        case "number":
            return _Number(field)
        case "term":
            return _Term(field)
        case "line" | "prose" if field.many:
            return _Lines(field)
        case "line" | "prose":
            return _Text(field)
        case "choice" | "ticks" if field.takes_new_tags:
            return _Tags(field)
        case "choice":
            return _Choice(field)
        case "ticks" | "list":
            return _Choices(field)
        case "affinities":
            return _Affinities(field)
        case "effects":
            return _Effects(field)
    raise TypeError(f"A card's form has no control for {field.name}, which is a {field.kind}.")


class _Number(forms.IntegerField):
    def __init__(self, field: Field) -> None:
        low, high = -MOST if field.low is None else field.low, field.high or MOST
        wrong = _("Enter a whole number from %(low)s to %(high)s.") % {"low": low, "high": high}
        super().__init__(
            min_value=low,
            max_value=high,
            required=not field.optional,
            error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), wrong),
        )
        # A number from 0 to 1 is shown as a tick box, which posts nothing for 0.
        self.empty = 0 if not field.optional and (field.initial == 0 or field.high == 1) else None
        self.may_be_unset = bool(field.unset)

    def run_validators(self, value: Any) -> None:
        if not (self.may_be_unset and value == self.empty):
            super().run_validators(value)

    def to_python(self, value: Any) -> int | None:
        # Cards print a true minus sign, which may be pasted.
        text = "" if value is None else str(value).replace("−", "-").strip()
        return super().to_python(text) if text else self.empty


class _TermInput(forms.Widget):
    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        """What was typed, or the quantity that is chosen, with the path of any values for it."""
        tag, was = data.get(f"{name}.kind", ""), data.get(f"{name}.was", "")
        if not tag:
            return self.field.initial if was else data.get(name)
        return {self.field.tag_field: tag} | ({"posted_as": name} if tag == was else {})


class _Term(_Number):
    """A number, or a quantity, whose values have their own fields."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.field, self.widget = field, _TermInput(field)

    def to_python(self, value: Any) -> Any:
        return value if isinstance(value, dict) else super().to_python(value)

    def run_validators(self, value: Any) -> None:
        if not isinstance(value, dict):
            super().run_validators(value)
        elif self.field.tag_of(value) not in self.field.parts:
            raise ValidationError(_NO_CHOICE)


class _Lines(forms.Field):
    """Several short texts, typed one to a line."""

    def __init__(self, field: Field) -> None:
        messages = {"required": _("Write at least one line.")}
        super().__init__(required=field.required, error_messages=messages)
        self.one = _Text(field)
        self.validators = [_not_too_many()]

    def to_python(self, value: Any) -> list[str]:
        return [line.strip() for line in (value or "").splitlines() if line.strip()]

    def validate(self, value: list[str]) -> None:
        super().validate(value)
        for line in value:
            self.one.run_validators(line)


class _Text(forms.CharField):
    def __init__(self, field: Field) -> None:
        is_name = field.name == "name" and field.required
        super().__init__(required=is_name or field.refers == "variable")
        self.error_messages["required"] = _("Give it a name.")
        unprintable = _("It holds a character that cannot be printed.")
        self.validators = [
            MaxLengthValidator(field.high or 0, _("Keep it to %s characters.") % field.high),
            RegexValidator(UNPRINTABLE, unprintable, inverse_match=True),
        ]
        if field.kind == "line":
            self.validators += [RegexValidator("\n", _("Keep it to one line."), inverse_match=True)]

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def validate(self, value: str) -> None:
        super().validate(value.strip())


class _Among(forms.ChoiceField):
    """Django would go through all the choices for each value, and a menu may have 2,000 cards."""

    @cached_property
    def _valid(self) -> set[str]:
        return {str(value) for value, _name in cast(list[tuple[Any, str]], self.choices)}

    def valid_value(self, value: Any) -> bool:
        return str(value) in self._valid


class _Choice(_Among, forms.TypedChoiceField):
    def __init__(self, field: Field) -> None:
        super().__init__(
            choices=field.choices,
            coerce={str(value): value for value in field.choices}.get,
            required=not field.may_be_empty,
            empty_value=None if field.optional else "",
            error_messages={"required": _NO_CHOICE, "invalid_choice": _NO_CHOICE},
        )


class _Choices(_Among, forms.MultipleChoiceField):
    def __init__(self, field: Field) -> None:
        messages = {
            "required": _("Tick at least one."),
            "invalid_choice": _("One of these is not, or no longer, among the choices."),
        }
        super().__init__(choices=field.choices, required=field.required, error_messages=messages)
        self.validators = [_not_too_many()] if field.kind == "list" else []

    def to_python(self, value: Any) -> list[str]:
        # A list always ends in spare lines.
        return [each for each in super().to_python(value) or () if each]


class _TagsInput(forms.Widget):
    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        """Those that are chosen, and those typed in the box beside them, with commas between."""
        typed, known = str(data.get(f"{name}.new", "")), self.field.choices
        if self.field.kind == "choice":
            return tags.spelled(typed, known) or data.get(name, "")
        new = (tags.spelled(each, known) for each in re.split("[,;]", typed))
        return list(dict.fromkeys(filter(None, (*cast(QueryDict, data).getlist(name), *new))))


class _Tags(forms.Field):
    """One tag, or a set of them. They need not be among the choices yet."""

    def __init__(self, field: Field) -> None:
        is_needed = not field.may_be_empty if field.kind == "choice" else field.required
        messages = {"required": _("Tick at least one.") if field.kind == "ticks" else _NO_CHOICE}
        super().__init__(required=is_needed, error_messages=messages, widget=_TagsInput(field))
        self.field = field

    def to_python(self, value: Any) -> Any:
        return None if self.field.optional and not value else value

    def validate(self, value: Any) -> None:
        super().validate(value)
        given = value if isinstance(value, list | tuple) else [value] if value else []
        if len(given) > MOST_TAGS:
            raise ValidationError(_("There can be %s at most.") % MOST_TAGS)
        if not all(tags.WELL_FORMED.match(tag) and tag == tag.lower() for tag in given):
            fault = _("A tag is a word or a few, of %s letters at most, without signs.")
            raise ValidationError(fault % tags.LONGEST)


class _AffinitiesInput(forms.Widget):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Any]:
        return [[each, level] for each in ELEMENTS if (level := data.get(f"{name}.{each}"))]


class _Affinities(forms.ChoiceField):
    widget = _AffinitiesInput

    def __init__(self, field: Field) -> None:
        messages = {"invalid_choice": _NO_CHOICE}
        super().__init__(choices=field.choices, required=False, error_messages=messages)

    def to_python(self, value: Any) -> Any:
        return value

    def validate(self, value: list[list[str]]) -> None:
        for _element, level in value:
            super().validate(level)


class _EffectsInput(forms.Widget):
    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Any]:
        """Those that are left after Remove and Add, each with the path that it was posted under."""
        tags = cast(QueryDict, data).getlist(name)[: MOST_ENTRIES + 1]
        posted = ({self.key: tag, "posted_as": f"{name}.{n}"} for n, tag in enumerate(tags))
        kept = [each for each in posted if each["posted_as"] != data.get("remove")]
        return [*kept, {self.key: new}] if (new := data.get(f"{name}.new")) else kept


class _Effects(forms.Field):
    """Checks the list alone. Each effect's values have their own fields."""

    def __init__(self, field: Field) -> None:
        are_effects = field.tag_field == "do"
        empty = _("Add at least one effect.") if are_effects else _("Add at least one.")
        widget = _EffectsInput(field.tag_field)
        super().__init__(required=field.required, error_messages={"required": empty}, widget=widget)
        self.field = field
        self.stray = (
            _("One of these effects cannot be used here.")
            if are_effects
            else _("One of these cannot be used on a card.")
        )
        self.validators = [_not_too_many(), self._only_allowed]

    def _only_allowed(self, effects: list[dict[str, Any]]) -> None:
        if any(self.field.tag_of(each) not in self.field.parts for each in effects):
            raise ValidationError(self.stray)


def _not_too_many() -> MaxLengthValidator:
    return MaxLengthValidator(MOST_ENTRIES, _("There can be %s at most.") % MOST_ENTRIES)

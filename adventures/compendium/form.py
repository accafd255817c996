"""Reads what a card's form posts. A value with a mistake is kept as it was typed."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from adventures.content import portraits
from adventures.content.store import Values
from adventures.fields.describe import Field, Fields
from adventures.fields.form_fields import error_in, form_field
from adventures.formats.errors import BadFile
from tqt.dungeon.model.cards import OWN_KEY

_MOST_STEPS = 60
"""In the path of a field. The checks refuse a card long before its parts lie so deep."""


class StructForm(forms.Form):
    """The fields of one card, part or effect. Its prefix is the path to it, such as `power.`."""

    def __init__(self, fields: Iterable[Field], data: QueryDict, prefix: str = "") -> None:
        super().__init__(data, prefix=prefix)
        self.fields |= {each.name: form_field(each) for each in fields}

    def add_prefix(self, field_name: str) -> str:
        return f"{self.prefix}{field_name}"

    def value(self, name: str) -> Any:
        return self[name].data if name in self.errors else self.cleaned_data[name]

    def error(self, name: str) -> str:
        return str(self.errors[name][0]) if name in self.errors else ""


class CopiesForm(StructForm):
    """A card's line on the page of its deck."""

    was = forms.IntegerField(required=False)

    def has_changed(self) -> bool:
        """Whether it was changed on this page. Another tab may have changed the other lines."""
        was = self.value("was")
        return was is not None and self.value("copies") != was


class EditForm(forms.Form):
    """What a card's page posts besides the card's fields."""

    stamp = forms.CharField(required=False)
    key = forms.RegexField(rf"\A{OWN_KEY.pattern}\Z", required=False)
    portrait = forms.CharField(required=False)
    art = forms.CharField(required=False)
    no_portrait = forms.BooleanField(required=False)
    upload = forms.FileField(required=False, allow_empty_file=True)

    def clean_upload(self) -> bytes | None:
        upload = self.cleaned_data["upload"]
        try:
            return portraits.shrink(upload.read(portraits.MOST_UPLOADED + 1)) if upload else None
        except BadFile as error:
            raise forms.ValidationError(str(error)) from error


class Submission:
    """Reads a card with one `StructForm` for itself, and one for each part and effect in it."""

    def __init__(self, fields: Fields, posted: QueryDict) -> None:
        self.fields, self.posted = fields, posted
        self.errors: dict[str, str] = {}
        """By the path of the field."""
        self.added: list[str] = []
        """The names of the effects that were chosen in a menu, whose values nobody has seen yet."""

    def read(self, asked: list[Field], prefix: str = "", shown_as: str | None = None) -> Values:
        """`shown_as` is the prefix on the next page. It differs once an earlier effect is gone."""
        if prefix.count(".") > _MOST_STEPS:
            raise BadRequest
        form, values = StructForm(asked, self.posted, prefix), {}
        for field in asked:
            path = (shown_as or prefix) + field.name
            value = form.value(field.name)
            if error := form.error(field.name):
                self.errors[path] = error
            if field.kind == "part":
                inner = self.fields.within(field, "")
                is_wanted = value or not field.optional
                value = (
                    self.read(inner, f"{prefix}{field.name}.", f"{path}.") if is_wanted else None
                )
            elif field.kind == "term" and isinstance(value, dict):
                value = self._term(field, value, f"{path}.")
            elif field.kind == "effects":
                value = [self._term(field, each, f"{path}.{n}.") for n, each in enumerate(value)]
            values[field.name] = value
        return values

    def _term(self, field: Field, posted: Values, shown_as: str) -> Values:
        tag = field.tag_of(posted)
        tagged, inner = (
            {field.tag_field: tag} if field.tag_field else {},
            self.fields.within(field, tag),
        )
        if tag not in field.parts:
            return tagged
        if "posted_as" in posted:
            return tagged | self.read(inner, f"{posted['posted_as']}.", shown_as)
        self.added.append(field.choices[tag])
        return tagged | self._blank(inner, shown_as)

    def _blank(self, fields: list[Field], shown_as: str) -> Values:
        values = {}
        for each in fields:
            values[each.name] = each.initial
            if each.kind == "part" and each.required:
                inner = self.fields.within(each, "")
                values[each.name] = self._blank(inner, f"{shown_as}{each.name}.")
            elif error := error_in(each, each.initial):
                self.errors[shown_as + each.name] = error
        return values

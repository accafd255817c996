"""What the forms of every page have in common."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _


class InvalidRequest(BadRequest):
    """Answered with status 400 and this text."""


class ListField(forms.Field):
    """Any number of values under one name, each cleaned by another field."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field, *, split: bool = False) -> None:
        """With `split`, one value may hold several, with spaces between them."""
        super().__init__(required=False)
        self._each, self._split = each, split

    def clean(self, value: Any) -> tuple[Any, ...]:
        texts = " ".join(value).split() if self._split else value
        return tuple(self._each.clean(text) for text in texts if text)


def posted(request: HttpRequest) -> QueryDict | None:
    """The data for a form that is shown empty until it is posted."""
    return request.POST if request.method == "POST" else None


def error_texts(form: forms.BaseForm) -> list[str]:
    """All of a form's errors, each after the label of its field."""
    named = _("%(field)s: %(error)s")
    return [
        *map(str, form.non_field_errors()),
        *(named % {"field": each.label, "error": error} for each in form for error in each.errors),
    ]


def cleaned_or_400(form: forms.BaseForm) -> dict[str, Any]:
    """For buttons and hidden fields, whose errors have no place on a page."""
    if not form.is_valid():
        raise InvalidRequest(" ".join(error_texts(form)))
    return form.cleaned_data


def merge_edits(
    seen: Mapping[str, Any], typed: Mapping[str, Any], stored: Mapping[str, Any]
) -> dict[str, Any]:
    """The `typed` values, for a page that was opened with `seen` and may have been left open.

    Where the page left a value alone, the `stored` one counts, as another tab may have changed it.
    """
    untouched = (name for name in stored if name in seen and seen[name] == typed.get(name))
    return {**typed, **{name: stored[name] for name in untouched}}

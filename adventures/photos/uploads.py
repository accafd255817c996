"""The form that brings a page to an adventure, from the editor or from a phone."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.models import Photo, StoredAdventure
from adventures.photos import pages, store
from tqt.dungeon.model.adventure import MAX_SIDE, ROCK
from tqt.site.forms import error_texts

ACCEPTED = "image/*,.heic,.heif,application/pdf"


def page_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Page, if it is a PDF"), min_value=1, max_value=99_999, required=False
    )


class _PhotoForm(forms.Form):
    file = forms.FileField(label=_("Picture"), allow_empty_file=True)
    page = page_field()


def receive(request: HttpRequest, stored: StoredAdventure) -> tuple[Photo, int]:
    """The page that was posted, and how many its file has. Raises `BadFile`."""
    form = _PhotoForm(request.POST, request.FILES)
    if not form.is_valid():
        raise BadFile(" ".join(error_texts(form)))
    file = form.cleaned_data["file"]
    page = pages.read(file.read(pages.MAX_BYTES + 1), form.cleaned_data["page"] or 1)
    return store.add(stored, store.prepare(page, file.name, _drawn_size(stored))), page.pages


def _drawn_size(stored: StoredAdventure) -> tuple[int, int] | None:
    """The size of a map that is all rock tells nothing about the page."""
    adventure = files.read(stored.source)
    is_drawn = any(row.strip(f"{ROCK} ") for row in adventure.map)
    size = min(adventure.width, MAX_SIDE), min(adventure.height, MAX_SIDE)
    return size if is_drawn else None

"""The form that brings a page in: from the editor, from a phone or at a table."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.models import Photo, StoredAdventure
from adventures.photos import pages, store
from tqt.site.forms import error_texts

ACCEPTED = "image/*,.heic,.heif,application/pdf"


def page_field() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Page, if it is a PDF"), min_value=1, max_value=99_999, required=False
    )


class _PhotoForm(forms.Form):
    file = forms.FileField(label=_("Picture"), allow_empty_file=True)
    page = page_field()


def posted_file(request: HttpRequest) -> tuple[bytes, str, int]:
    """With its name, and the page that is wanted of it. Raises `BadFile`."""
    form = _PhotoForm(request.POST, request.FILES)
    if not form.is_valid():
        raise BadFile(" ".join(error_texts(form)))
    file = form.cleaned_data["file"]
    return file.read(pages.MAX_BYTES + 1), file.name, form.cleaned_data["page"] or 1


def posted_page(request: HttpRequest) -> tuple[pages.Page, str]:
    """With its file's name. Raises `BadFile`."""
    data, name, page = posted_file(request)
    return pages.read(data, page), name


def receive(request: HttpRequest, stored: StoredAdventure) -> tuple[Photo, int]:
    """Store the page that was posted, and say how many its file has. Raises `BadFile`."""
    page, name = posted_page(request)
    drawn = files.read(stored.source).map
    return store.add(stored, store.prepare(page, name, drawn)), page.pages

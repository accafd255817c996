"""The cookbook: a small adventure for each kind of special rule, and the page that lists them."""

from functools import cache
from importlib import resources

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from adventures.formats import files
from tqt.dungeon.model.adventure import Adventure


@cache
def examples() -> dict[str, Adventure]:
    """By the name of the file."""
    paths = sorted((resources.files("adventures") / "cookbook").iterdir(), key=str)
    return {
        path.name.removesuffix(".json"): files.read(path.read_text(encoding="utf-8"))
        for path in paths
        if path.name.endswith(".json")
    }


def copy_or_404(id: str) -> Adventure:
    """With its title and its explanation in the reader's language."""
    if not (example := examples().get(id)):
        raise Http404
    return replace(example, title=_(example.title), instructions=_(example.instructions))


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "adventures/editor/cookbook.html", {"examples": examples().items()})

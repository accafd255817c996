"""The pages that save a map as a side of a board, and that rename and delete boards."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from msgspec.structs import replace

from adventures import library
from adventures.boards import format, sides, store
from adventures.boards.format import MAX_NAME, Board, Side
from adventures.boards.sides import GONE
from adventures.formats.errors import BadFile
from adventures.library import tabs
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.site.forms import error_texts

_page = require_http_methods(["GET", "HEAD", "POST"])


class NameForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=MAX_NAME)

    def name_or_refuse(self) -> str:
        if not self.is_valid():
            raise BadFile(" ".join(error_texts(self)))
        return " ".join(self.cleaned_data["name"].split())


@_page
@never_cache
@transaction.atomic
def save(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    side = format.side_of(entry.adventure)
    context = {"entry": entry, "plan": sides.plan_of(side)}
    usual, error = _("My board"), ""
    name = request.POST.get("name", "" if store.named(account, usual) else usual)
    if request.method == "POST":
        try:
            if "place" not in request.POST:
                place = _add(account, NameForm(request.POST).name_or_refuse(), side)
            elif not (found := sides.find(account, request.POST["place"])):
                raise BadFile(GONE)
            elif found.side not in (None, side) and request.POST.get("seen") != found.stamp:
                return render(request, "adventures/boards/replace.html", context | {"place": found})
            else:
                place = _put(account, found, side)
        except BadFile as refusal:
            error = str(refusal)
        else:
            saved = _("The map is now side %(side)s of “%(board)s”.")
            messages.success(
                request, saved % {"side": place.letter, "board": place.entry.board.name}
            )
            return redirect("library")
    context |= {"boards": _boards(account), "name": name, "most": MAX_NAME, "error": error}
    return render(request, "adventures/boards/save.html", context)


def _add(account: Account, name: str, side: Side) -> sides.Place:
    board, known = Board(name=name, sides=(side,)), store.named(account, name)
    # The same form may be sent twice.
    return sides.Place(known if known and known.board == board else store.add(account, board), 0)


def _put(account: Account, place: sides.Place, side: Side) -> sides.Place:
    board = place.entry.board
    changed = (*board.sides[: place.number], side, *board.sides[place.number + 1 :])
    store.change(account, place.entry.id, replace(board, sides=changed))
    return place


def _boards(account: Account) -> list[tuple[store.Entry, list[sides.Place]]]:
    return [(entry, sides.places_on(entry)) for entry in store.entries(account)]


@_page
@never_cache
@transaction.atomic
def index(request: HttpRequest) -> HttpResponse:
    """Lists the boards. A post renames one."""
    account, context = account_of(request), {}
    if request.method == "POST":
        place = sides.find(account, request.POST.get("place", ""))
        try:
            if place is None:
                raise BadFile(GONE)
            name = NameForm(request.POST).name_or_refuse()
            store.change(account, place.entry.id, replace(place.entry.board, name=name))
        except BadFile as refusal:
            typed = request.POST.get("name", "")
            context = {"error": str(refusal), "refused": place and place.entry.id, "typed": typed}
        else:
            messages.success(request, _("The board is now called “%s”.") % name)
            return redirect("boards")
    listed = {"boards": _boards(account), "most": MAX_NAME}
    return render(request, "adventures/boards/index.html", listed | context)


@_page
@never_cache
@transaction.atomic
def delete(request: HttpRequest, board: int) -> HttpResponse:
    """The whole board, or with `?side=A` one of its two sides."""
    account = account_of(request)
    entry, letter = store.find(account, board), request.GET.get("side")
    printed = [place for place in sides.places_on(entry) if place.side] if entry else []
    going = [place for place in printed if letter in (None, place.letter)]
    if not (entry and going):
        raise Http404
    kept = tuple(place.side for place in printed if place.side and place not in going)
    stamp = tabs.stamp(entry.board.sides)
    if request.POST.get("seen") != stamp:
        context = {"board": entry.board, "going": going, "kept": kept, "stamp": stamp}
        context["changed"] = request.method == "POST"
        return render(request, "adventures/boards/delete.html", context)
    if kept:
        store.change(account, entry.id, replace(entry.board, sides=kept))
        messages.success(request, _("“%s” now has one side.") % entry.board.name)
    else:
        store.remove(account, entry.id)
        messages.success(request, _("“%s” is deleted.") % entry.board.name)
    return redirect("boards")

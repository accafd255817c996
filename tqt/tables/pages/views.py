"""The pages of a table, and the way in for phones and TVs."""

from io import BytesIO

import segno
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import aget_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role
from tqt.engine.seats import MASTER
from tqt.engine.words import speak
from tqt.site.address import site_for_phones
from tqt.site.guards.rates import Limit, address_of, limited
from tqt.tables import devices
from tqt.tables.access import admit
from tqt.tables.games import GAMES
from tqt.tables.live import registry, seating
from tqt.tables.models import Device, Table
from tqt.tables.pages.forms import CodeForm, JoinForm
from tqt.tables.storage import history

WRONG_CODES = Limit("code", 30, gettext_lazy("Too many wrong table codes have come from here."))
JOINS = Limit("join", 20, gettext_lazy("Too many devices have joined this table from here."))


def _is_right(request: HttpRequest, form: CodeForm) -> bool:
    """Past the limit a right code is refused too, or the refusal would tell them apart."""
    WRONG_CODES.spend(address_of(request))
    if right := form.is_valid():
        WRONG_CODES.refund(address_of(request))
    return right


@login_not_required
@require_safe
@limited
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET if "code" in request.GET else None, label_suffix="")
    if form.is_bound and _is_right(request, form):
        return redirect("join", form.cleaned_data["code"])
    # A player who closed the tab gets back without the code.
    keys = [name.removeprefix("tqt_") for name in request.COOKIES]
    tables = Table.objects.filter(key__in=keys).order_by("-pk")[:3]
    known = [device for table in tables if (device := devices.recognise(table, request.COOKIES))]
    return render(request, "tables/enter_code.html", {"form": form, "known": known})


@login_not_required
@limited
def join(request: HttpRequest, code: str) -> HttpResponse:
    code_form = CodeForm({"code": code}, label_suffix="")
    if not _is_right(request, code_form):
        return render(request, "tables/enter_code.html", {"form": code_form}, status=404)
    table = Table.objects.get(code=code_form.cleaned_data["code"])
    device = devices.recognise(table, request.COOKIES)
    is_tv = "tv" in request.POST
    if device and not device.is_tv and not is_tv:
        return redirect("table-phone", table.key)
    form = JoinForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid() and not device and table.devices.count() >= devices.MOST_DEVICES:
        full = _("This table is full. Ask %(host)s to remove a phone.")
        form.add_error(None, full % {"host": speak(GAMES[table.game].host, translation)})
    if not form.is_valid():
        return render(request, "tables/join.html", {"form": form})
    JOINS.spend(f"{table.key} {address_of(request)}")
    return _let_in(table, form.cleaned_data["name"], instead_of=device, is_tv=is_tv)


@login_not_required
def tv(request: HttpRequest, key: str) -> HttpResponse:
    """A device that joined as a phone posts here to become a TV."""
    access = admit(key, "tv", None, request.COOKIES) if request.method == "POST" else None
    if access is None:
        return screen(request, key, "tv")
    return _let_in(access.table, "", instead_of=access.device, is_tv=True)


def _let_in(table: Table, name: str, *, instead_of: Device | None, is_tv: bool) -> HttpResponse:
    response = redirect("table-tv" if is_tv else "table-phone", table.key)
    if instead_of is None:
        devices.register(table, response, name, is_tv=is_tv)
        return response
    with seating.changing(table):
        devices.expel(table, instead_of.pk)
        devices.register(table, response, name, is_tv=is_tv, link=instead_of.link)
    return response


@login_not_required
@require_safe
@never_cache
def screen(request: HttpRequest, key: str, role: Role) -> HttpResponse:
    """An empty frame: all that the game shows comes over the socket."""
    access = admit(key, role, request.user.pk, request.COOKIES)
    if access is None:
        if role == "master" and not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return render(request, "tables/turned_away.html", status=404)
    table, kind = access.table, GAMES[access.table.game]
    try:
        game = kind.load(bytes(table.scenario))
        Match.load(game, bytes(history.latest(table).row.snapshot))
    except UnreadableSave as error:
        return render(request, "tables/unreadable.html", {"cause": error.message}, status=409)
    context: dict[str, object] = {"key": table.key, "role": role, "site": site_for_phones(request)}
    context["playtest"] = table.playtest if role == "master" else ""
    if role == "master" and _is_solo(request, table):
        context |= {"role": "phone", "solo": True}
        return render(request, f"{kind.pages(game)}/solo.html", context)
    return render(request, f"{kind.pages(game)}/{role}.html", context)


def _is_solo(request: HttpRequest, table: Table) -> bool:
    """The host is only a player, and static/screen-size.js has found the device to be a phone."""
    automatic = MASTER in table.bots and GAMES[table.game].assistant is not None
    return automatic and request.COOKIES.get("tqt_screen") == "small"


@login_not_required
@require_safe
@never_cache
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    access = admit(key, "tv", request.user.pk, request.COOKIES)
    if access is None:
        raise Http404
    picture = BytesIO()
    address = site_for_phones(request) + reverse("join", args=[access.table.code])
    segno.make_qr(address).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


@require_POST
async def delete(request: HttpRequest, key: str) -> HttpResponse:
    account = await request.auser()
    await registry.delete_table(await aget_object_or_404(Table, key=key, owner_id=account.pk))
    return HttpResponse() if request.headers.get("HX-Request") else redirect("home")

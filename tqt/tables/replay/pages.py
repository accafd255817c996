"""A replay's page, its steps and its pictures. Each stands beside one of the table's screens."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role
from tqt.engine.seats import MASTER
from tqt.tables import personas
from tqt.tables.access import admit
from tqt.tables.games import GAMES
from tqt.tables.models import Table
from tqt.tables.publishing import own_names
from tqt.tables.replay.recording import Recording, ReplayWindow, has_ended, record


@login_not_required
@never_cache
def replay(request: HttpRequest, key: str, role: Role, name: str = "") -> HttpResponse:
    access = admit(key, role, request.user.pk, request.COOKIES)
    if access is None:
        return render(request, "tables/turned_away.html", status=404)
    table, is_owner = access.table, access.device is None
    two_views = is_owner and GAMES[table.game].unveiled is not None
    secrets = two_views and role == "master"
    # A host who played against the app may want to play it again, and must ask for its secrets.
    wanted = request.GET.get("view", "party" if MASTER in table.bots else "all")
    if secrets and wanted == "party" and not (name or "steps" in request.GET):
        return redirect("tv-replay", key)
    back = reverse("home") if is_owner else reverse(f"table-{role}", args=[key])
    return serve(request, table, back, name, secrets=secrets, two_views=two_views)


@require_safe
@gzip_page
def serve(
    request: HttpRequest,
    table: Table,
    back: str,
    picture: str = "",
    *,
    secrets: bool = False,
    two_views: bool = False,
) -> HttpResponse:
    """For somebody who has been admitted already."""
    last = table.revisions.latest("number")
    if not has_ended(last.snapshot):
        return render(request, "tables/unfinished.html", {"back": back}, status=404)
    kind, language = GAMES[table.game], request.LANGUAGE_CODE
    try:
        if picture:
            return _picture(
                table, record(last, language, secrets=secrets), picture, secrets=secrets
            )
        if "steps" in request.GET:
            steps = record(last, language, secrets=secrets).steps
            return HttpResponse(steps, content_type="application/json")
        game = kind.load(bytes(table.scenario))
        ending = ReplayWindow(table, game, last, secrets=False)
    except UnreadableSave as error:
        return render(request, "tables/unreadable.html", {"cause": error.message}, status=409)
    context = {
        "key": table.key if two_views else "",
        "secrets": secrets,
        "back": back,
        "view": ending.view(),
        "recap": kind.recap(game, ending.state),
    }
    with own_names.using(personas.names(table.personas, ending.seats)):
        return render(request, f"{kind.pages(game)}/replay.html", context)


def _picture(table: Table, drawn: Recording, name: str, *, secrets: bool) -> HttpResponse:
    number = drawn.pictures.get(name)
    if number is None:
        return HttpResponseNotFound()
    kind = GAMES[table.game]
    game = kind.load(bytes(table.scenario))
    window = ReplayWindow(table, game, table.revisions.get(number=number), secrets=secrets)
    paint = kind.painter(game, window.view(), name)
    data = paint() if paint else None
    return HttpResponse(data, content_type="image/webp") if data else HttpResponseNotFound()

"""The Warlock's hall, which is the site's front page."""

from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.db.models import Count, F, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures import library
from adventures.importers.forms import UploadForm
from campaigns.pages.viewer import remembered
from campaigns.services import diagram, players, resending
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.backups import automatic
from tqt.backups.errors import is_damage
from tqt.tables.replay import recording


@login_not_required
@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    """Anybody who is not signed in is taken for a player, and sent to their link or to join."""
    if not request.user.is_authenticated:
        player = remembered(request)
        return redirect(players.link(player) if player else "enter-code")
    account = account_of(request)
    playable, kept = library.playable(account), account.campaigns.filter(discarded=False)
    secret = set() if "spoilers" in request.GET else diagram.secret_maps(kept)
    shown, retired = (
        [e for e in playable if e.id not in secret],
        library.has_retired_bundled(account),
    )
    context = {
        **_single_games(account),
        "campaigns": account.campaigns.annotate(
            played=Count("outings", filter=Q(outings__settled=True))
        ).order_by("discarded", "-pk"),
        "adventures": shown,
        "secret_titles": {entry.adventure.title for entry in playable if entry.id in secret},
        "nonce": resending.new_nonce(),
        "first": (shown[0].id if shown else "") if retired else library.FIRST_ADVENTURE,
        "bundled_retired": retired,
        "owns_install": account.is_keeper,
        "trouble": automatic.trouble() if account.is_keeper else None,
        "hosted": bool(settings.SITE),
        "upload": UploadForm(),
    }
    return render(request, "campaigns/home.html", context)


def _single_games(account: Account) -> dict[str, Any]:
    """The games outside any campaign. The hall reports damage, so it must open despite it."""
    tables = account.tables.filter(outing=None).defer("scenario").order_by("-pk")
    try:
        dated = list(tables.annotate(played=Max("revisions__created")).order_by("-played"))
        return {"tables": dated, "finished": recording.finished(table.pk for table in dated)}
    except DatabaseError as error:
        if not is_damage(error):
            raise
        automatic.notice_damage()
        return {"tables": tables.annotate(played=F("created"))}

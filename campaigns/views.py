from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from adventures import library
from adventures.forms import UploadForm
from campaigns import diagram, players
from campaigns.pages.visits import remembered
from tqt.accounts.views import account_of
from tqt.backups import automatic
from tqt.tables import replay


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """The Warlock's hall. Anybody else who types the laptop's address is a player."""
    if not request.user.is_authenticated:
        player = remembered(request)
        return redirect(players.link(player) if player else "enter-code")
    account = account_of(request)
    playable, kept = library.playable(account), account.campaigns.filter(discarded=False)
    secret = set() if "spoilers" in request.GET else diagram.secret_maps(kept)
    context = {
        "tables": account.tables.filter(outing=None)
        .defer("scenario")
        .annotate(played=Max("revisions__created"))
        .order_by("-played"),
        "finished": replay.finished(
            account.tables.filter(outing=None).values_list("pk", flat=True)
        ),
        "campaigns": account.campaigns.annotate(
            played=Count("outings", filter=Q(outings__settled=True))
        ).order_by("discarded", "-pk"),
        "adventures": [entry for entry in playable if entry.id not in secret],
        "secret_titles": {entry.adventure.title for entry in playable if entry.id in secret},
        "first": library.FIRST_ADVENTURE,
        "owns_install": account.is_keeper,
        "trouble": automatic.trouble() if account.is_keeper else None,
        "hosted": bool(settings.SITE),
        "upload": UploadForm(),
    }
    return render(request, "campaigns/home.html", context)

"""The decorator of every campaign page: who may see it, its polling and its posted actions."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ObjectDoesNotExist
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Campaign
from campaigns.pages import actions
from campaigns.pages.viewer import LINK_COOKIE, Viewer
from campaigns.services import players, resending
from campaigns.services.chronicle import Refused
from tqt.tables.devices import remember

View = Callable[..., HttpResponse]


def page(view: View) -> View:
    """The view gets a `Viewer`: a player's if its route has a token, and otherwise the EW's."""

    @login_not_required
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, pk: int = 0, token: str = "", **route: Any) -> HttpResponse:
        if token:
            player = players.recognise(token)
            if player is None:
                return render(request, "campaigns/pages/link_revoked.html", status=404)
            viewer = Viewer(request, player.campaign, player)
        elif not request.user.is_authenticated:
            return redirect_to_login(request.path)
        elif campaign := Campaign.objects.filter(
            pk=pk, owner_id=request.user.pk, discarded=False
        ).first():
            viewer = Viewer(request, campaign)
        else:
            raise Http404
        if request.headers.get("Seen-Edition") == str(viewer.campaign.edition):
            return HttpResponse(status=204)
        try:
            with resending.sending(viewer.campaign, viewer.data):
                response = (
                    _run_action(viewer)
                    if actions.NAME_FIELD in request.POST
                    else view(viewer, **route)
                )
        except resending.Resent as resent:
            response = sent_already(viewer, unchanged=resent.unchanged)
        if token:
            remember(response, LINK_COOKIE, token)
        return response

    return guarded


def _run_action(viewer: Viewer) -> HttpResponse:
    request, response = viewer.request, None
    try:
        response = actions.run(viewer)
    except (Refused, ObjectDoesNotExist, OperationalError) as error:
        messages.error(request, refusal_text(error))
    if response is None:
        return redirect(request.get_full_path())
    if request.headers.get("HX-Request"):
        onward = HttpResponseClientRedirect(response["Location"])
        onward.cookies = response.cookies
        return onward
    return response


def sent_already(viewer: Viewer, *, unchanged: bool = False) -> HttpResponse:
    request, is_action = viewer.request, actions.NAME_FIELD in viewer.request.POST
    if unchanged:
        messages.success(request, _("That was done already. It counts only once."))
        return redirect(request.get_full_path() if is_action else viewer.url())
    if is_action:
        messages.error(request, _("That page was out of date, so nothing was done. Try again."))
        return redirect(request.get_full_path())
    query = request.GET.copy()
    for name in ("nonce", "number"):
        query.pop(name, None)
    is_summary = not viewer.player and request.path == viewer.url("summary")
    response = viewer.render("sent", afresh=f"?{query.urlencode()}", is_summary=is_summary)
    response.status_code = 409 if request.method == "POST" else 200
    return response


def refusal_text(error: Exception) -> str:
    if isinstance(error, OperationalError):
        return _("That could not be saved, so it has not happened: %s") % error
    return str(error) if isinstance(error, Refused) else _("That is no longer there.")

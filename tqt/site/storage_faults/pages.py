"""The handlers of errors that no view has caught."""

import sys

from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from tqt.backups import automatic
from tqt.backups.errors import is_damage
from tqt.site.forms import InvalidRequest
from tqt.site.storage_faults.causes import explain

INSUFFICIENT_STORAGE = 507


def server_error(request: HttpRequest) -> HttpResponse:
    return _refusal(request) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, InvalidRequest):
        return HttpResponse(str(exception), content_type="text/plain; charset=utf-8", status=400)
    interrupted = isinstance(exception, SessionInterrupted) and _refusal(request)
    return interrupted or defaults.bad_request(request, exception)


def _refusal(request: HttpRequest) -> HttpResponse | None:
    """Drawn without the request, since even knowing who asks takes the database."""
    error = sys.exception()
    if error is None or not (cause := explain(error)):
        return None
    if is_damage(error):
        automatic.notice_damage()
    in_place = "HX-Request" in request.headers
    if in_place and request.method == "GET":
        # A page that polls would add the same notice every two seconds.
        return HttpResponse(cause, content_type="text/plain; charset=utf-8", status=503)
    context = {"cause": cause, "damaged": is_damage(error)}
    name = "storage_fault_notice.html" if in_place else "storage_fault.html"
    response = HttpResponse(render_to_string(name, context), status=INSUFFICIENT_STORAGE)
    if in_place:
        response["HX-Retarget"], response["HX-Reselect"] = "main", ".error"
        response["HX-Reswap"] = "afterbegin show:top"
    return response

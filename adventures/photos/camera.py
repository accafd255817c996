"""The page that the EW's phone opens from the editor's QR code, to send a photograph.

The address is its own key, so the phone need not sign in. It only takes pictures, and shows none.
"""

from datetime import timedelta
from io import BytesIO

import segno
from django.contrib.auth.decorators import login_not_required
from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from adventures import library
from adventures.formats.errors import BadFile
from adventures.library import tabs
from adventures.models import StoredAdventure
from adventures.photos import pages, uploads
from tqt.site.address import site_for_phones
from tqt.site.guards.bodies import takes_upload

LIFETIME = timedelta(minutes=30)
_SALT = "camera"


@require_safe
@never_cache
def link(request: HttpRequest, adventure: str) -> HttpResponse:
    """A new address for a phone, and its QR code as SVG."""
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    token = signing.TimestampSigner(salt=_SALT).sign(stored.key)
    address, drawing = site_for_phones(request) + reverse("camera", args=[token]), BytesIO()
    segno.make_qr(address).save(drawing, kind="svg", border=2, light="#fff", omitsize=True)
    return JsonResponse({"address": address, "qr": drawing.getvalue().decode()})


def _key_in(token: str) -> str:
    try:
        return signing.TimestampSigner(salt=_SALT).unsign(token, max_age=LIFETIME)
    except signing.BadSignature:
        return ""


def _adventure_of(token: str) -> StoredAdventure | None:
    if not (key := _key_in(token)):
        return None
    usable = StoredAdventure.objects.filter(game=library.TSEUQUEST, owner__is_active=True)
    stored = usable.filter(pk=key.partition("-")[0]).first()
    return stored if stored and stored.key == key else None


@takes_upload(pages.MAX_BYTES, also_from=lambda token: bool(_key_in(token)))
@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    stored = _adventure_of(token)
    if stored is None:
        return render(request, "adventures/camera.html", {"expired": True}, status=404)
    context: dict[str, object] = {"sent": "sent" in request.GET, "accepted": uploads.ACCEPTED}
    if request.method == "POST":
        try:
            uploads.receive(request, stored)
            return redirect(f"{request.path}?sent")
        except BadFile as error:
            context |= {"sent": False, "refusal": str(error)}
    return render(request, "adventures/camera.html", context)

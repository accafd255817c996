"""The Backups page. A backup holds every account's things, so it is for the keeper alone."""

from typing import IO

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tqt.accounts.views import keeper_only
from tqt.backups import archive, shelf
from tqt.backups.errors import FAULTS
from tqt.guards.bodies import takes_upload
from tqt.tables import hall

MOST_UPLOADED = 2_000_000_000


def _find(name: str) -> shelf.Backup:
    for backup in shelf.backups():
        if backup.path.name == name:
            return backup
    raise Http404


@takes_upload(MOST_UPLOADED)
@keeper_only
def backups(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "campaigns/backups.html", {"backups": shelf.backups()})
    try:
        if upload := request.FILES.get("file"):
            _restore(upload)
        elif "restore" in request.POST:
            with _find(request.POST["restore"]).path.open("rb") as file:
                _restore(file)
        else:
            shelf.make("asked")
            messages.success(request, _("The backup is made."))
            return redirect("backups")
    except FAULTS as error:
        messages.error(request, _("%s Nothing has changed.") % error)
        return redirect("backups")
    return render(request, "campaigns/restored.html")


def _restore(file: IO[bytes]) -> None:
    with archive.unpacked(file) as database:
        async_to_sync(hall.reopen_after)(lambda: shelf.put_back(database))


@keeper_only
@require_safe
@never_cache
def download(request: HttpRequest, name: str) -> HttpResponse:
    path = _find(name).path
    headers = {"Content-Disposition": f'attachment; filename="{path.name}"'}
    return HttpResponse(path.read_bytes(), content_type="application/zip", headers=headers)

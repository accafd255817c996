"""The Backups page. A backup holds every account's things, so it is for the keeper alone."""

from pathlib import Path

from asgiref.sync import async_to_sync
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.restore import restorer
from tqt.accounts.views import keeper_only
from tqt.backups import archive, automatic, contents, sqlite, store, uploads
from tqt.backups.errors import FAULTS, BadBackup, cause_of
from tqt.site import downloads
from tqt.site.guards.bodies import takes_upload
from tqt.site.storage_faults.causes import explain
from tqt.tables.live import registry

MOST_UPLOADED = 2_000_000_000


@takes_upload(MOST_UPLOADED)
@keeper_only
@never_cache
def backups(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        context = {"backups": store.backups(), "trouble": automatic.trouble()}
        return render(request, "campaigns/backups/list.html", context)
    try:
        if upload := request.FILES.get("file"):
            return redirect("backup-restore", uploads.keep(upload).name)
        if "restore" in request.POST:
            if warning := _restore(_find(request.POST["restore"])):
                messages.error(request, warning)
            return redirect("backup-restored")
        if "keep" in request.POST:
            uploads.discard()
        else:
            automatic.back_up("asked")
            messages.success(request, _("The backup is made and checked."))
    except FAULTS as error:
        return _refuse(request, error)
    return redirect("backups")


@keeper_only
@require_safe
@never_cache
def restore(request: HttpRequest, name: str) -> HttpResponse:
    """Ask for confirmation. The file is checked first, and described by what it really holds."""
    try:
        path = _find(name)
        with path.open("rb") as file, archive.unpacked(file) as unpacked:
            ours = restorer.is_of_this_install(unpacked)
            with sqlite.opened(unpacked) as database:
                holds = contents.summarise(database)
    except FAULTS as error:
        uploads.discard()
        return _refuse(request, error)
    dated = store.find(name) or archive.about(path)
    made = dated.made if dated else None
    trouble = automatic.trouble()
    context = {"name": name, "made": made, "holds": holds, "ours": ours, "trouble": trouble}
    return render(request, "campaigns/backups/restore.html", context)


@login_not_required
@require_safe
def restored(request: HttpRequest) -> HttpResponse:
    """A page of its own, so that a reload restores nothing. The sign-in may have just ended."""
    return render(request, "campaigns/backups/restored.html")


@keeper_only
@require_safe
@never_cache
def download(request: HttpRequest, name: str) -> HttpResponseBase:
    if (backup := store.find(name)) is None:
        raise Http404
    return downloads.attachment(request, backup.path.open("rb"), name)


def _find(name: str) -> Path:
    backup = store.find(name)
    if path := backup.path if backup else uploads.find(name):
        return path
    raise BadBackup(_("That backup is no longer here."))


def _restore(path: Path) -> str:
    language = translation.get_language()

    def change() -> str:
        with translation.override(language):
            return restorer.restore(database)

    with path.open("rb") as file, archive.unpacked(file) as database:
        warning = async_to_sync(registry.reopen_after)(change)
    uploads.discard()
    automatic.back_up_soon("restored")
    return warning


def _refuse(request: HttpRequest, error: Exception) -> HttpResponse:
    cause = cause_of(error) if isinstance(error, BadBackup) else explain(error) or cause_of(error)
    messages.error(request, _("%s Nothing has changed.") % cause)
    return redirect("backups")

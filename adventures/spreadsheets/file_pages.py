"""Exporting in the browser, and importing with a preview.

The preview carries the file's cells, signed, so nothing is kept between the two steps.
"""

import msgspec
from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures.compendium import categories, changes
from adventures.content.store import content_of
from adventures.formats.errors import BadFile
from adventures.spreadsheets import exporting, importing, limits, tables
from adventures.spreadsheets.importing import Plan
from adventures.spreadsheets.tables import Fault, Sheets
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.checking.texts import excerpt
from tqt.site.guards.bodies import takes_upload

_LONGEST_TOKEN = 2_000_000
"""Under what Django takes in a form."""


@require_safe
@never_cache
def workbook(request: HttpRequest) -> HttpResponse:
    data = exporting.as_workbook(content_of(account_of(request)))
    return _download(data, exporting.XLSX, "xlsx")


@require_safe
@never_cache
def text(request: HttpRequest) -> HttpResponse:
    data = exporting.as_csv(content_of(account_of(request)))
    return _download(data, "text/csv; charset=utf-8", "csv")


def _download(data: bytes, type: str, ending: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"tqt-cards.{ending}")
    return HttpResponse(data, content_type=type, headers={"Content-Disposition": disposition})


@takes_upload(limits.MOST_BYTES)
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    owner, is_confirmed = account_of(request), "cells" in request.POST
    try:
        name, sheets, seen = _redeemed(owner, request) if is_confirmed else _uploaded(request)
        with transaction.atomic():
            content = changes.lock(owner)
            plan = importing.of_sheets(content, sheets)
            is_agreed = is_confirmed and seen == plan.stamp
            plan = importing.carry_out(owner, plan, dry_run=not is_agreed)
        if is_agreed and not plan.faults:
            messages.success(request, importing.summary(plan))
            return redirect(categories.address(categories.YOURS))
        token = _token(owner, name, sheets, plan) if plan.changes else ""
    except BadFile as error:
        return _page(request, plan=Plan(faults=[Fault(str(error))]))
    return _page(
        request,
        name=name,
        plan=plan,
        token=token,
        summary=importing.summary(plan),
        remarks=list(importing.remarks(plan)),
        is_stale=is_confirmed,
        has_more_faults=len(plan.faults) >= importing.MOST_FAULTS,
    )


def _uploaded(request: HttpRequest) -> tuple[str, Sheets, str]:
    if (file := request.FILES.get("file")) is None:
        raise BadFile(_("Choose a file first."))
    return excerpt(file.name or "", 80), tables.sheets_in(file.read(limits.MOST_BYTES + 1)), ""


def _token(owner: Account, name: str, sheets: Sheets, plan: Plan) -> str:
    token = signing.dumps([name, sheets, plan.stamp], salt=_salt(owner), compress=True)
    if len(token) > _LONGEST_TOKEN:
        raise BadFile(_("The file holds too much text for a preview. Import it in two halves."))
    return token


def _redeemed(owner: Account, request: HttpRequest) -> tuple[str, Sheets, str]:
    """The file's name, its sheets, and the stamp of the changes that were shown."""
    try:
        name, sheets, stamp = signing.loads(request.POST["cells"], salt=_salt(owner))
    except signing.BadSignature as error:
        raise BadFile(_("That preview is no longer valid. Choose the file again.")) from error
    return name, msgspec.convert(sheets, Sheets, str_keys=True), stamp


def _salt(owner: Account) -> str:
    return f"spreadsheet-{owner.pk}"


def _page(request: HttpRequest, **context: object) -> HttpResponse:
    context |= {"most_rows": limits.MOST_ROWS, "megabytes": limits.MOST_BYTES // 10**6}
    return render(request, "adventures/spreadsheets/file.html", context)

"""Importing a file, and its report, where the EW remaps pieces."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse

from adventures import importers, library
from adventures.content.store import content_of
from adventures.importers import AnyImport, BadFile, picture, receipts
from adventures.importers.forms import MOST_SWAPS, RemapForm, ReportForm, UploadForm, choices_in
from adventures.importers.receipts import Receipt
from adventures.library import both_games, quests
from adventures.printing.plan import plan
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.model.adventure import Adventure
from tqt.invocation import command_line
from tqt.site.forms import cleaned_or_400
from tqt.site.guards.bodies import takes_upload

uploaded = Signal()
"""Sent with `request` and `data`. A receiver that knows the file, as a pack, returns the answer."""


@takes_upload(importers.MAX_BYTES)
def upload(request: HttpRequest) -> HttpResponse:
    sent, form, refusal = cleaned_or_400(ReportForm(request.POST)), UploadForm(), ""
    try:
        if token := sent["receipt"]:
            return _report(request, receipts.redeem(account_of(request), token), sent["onward"])
        if request.method == "POST":
            form = UploadForm(request.POST, request.FILES)
            if form.is_valid():
                receipt = Receipt(*form.cleaned_data["file"])
                for _receiver, answer in uploaded.send(None, request=request, data=receipt.data):
                    if isinstance(answer, HttpResponse):
                        return answer
                return _report(request, receipt, sent["onward"], form.cleaned_data["page"] or 1)
    except BadFile as error:
        refusal = str(error)
    return render(request, "adventures/upload.html", {"upload": form, "refusal": refusal})


def _report(request: HttpRequest, receipt: Receipt, onward: str, page: int = 1) -> HttpResponse:
    account = account_of(request)
    content = content_of(account)
    choices = choices_in(request.POST.items())
    imported = importers.read(receipt.data, receipt.name, content, choices, page)
    with transaction.atomic():
        entry = _keep(account, imported, receipt)
        picture.keep_page(account, entry.id, imported)
    # A picture has nothing to report before its corners are placed.
    if onward == "edit" or imported.photo:
        return redirect("adventure-edit", entry.id)
    if onward == "play":
        return HttpResponseRedirect(reverse("play", args=[entry.id]), preserve_request=True)
    context: dict[str, Any] = {"entry": entry, "report": imported, "before": receipt.id}
    if isinstance(entry.adventure, Adventure):
        with_its_cards = entry.content(content)
        context["drawn"] = with_its_cards
        context["plan"] = plan(entry.adventure, with_its_cards)
        context["draft"] = library.is_draft(entry.adventure, with_its_cards)
    if imported.swaps:
        context["receipt"] = receipts.issue(account, receipt.name, receipt.data, entry.id)
        context["remap"] = RemapForm(imported.swaps, content)
        context["partial"] = len(imported.swaps) > MOST_SWAPS or not context["receipt"]
        # On a hosted site, the EW has no terminal and is not told where the files are.
        if not settings.SITE:
            options = "--map", "PIECE=KIND", f"--account={account.username}"
            context["command"] = command_line("import", f"./{receipt.name}", *options)
    return render(request, "adventures/imported.html", context)


def _keep(account: Account, imported: AnyImport, receipt: Receipt) -> library.Entry[Any]:
    adventure = imported.adventure
    if isinstance(adventure, Adventure):
        if receipt.is_for(adventure) and (as_it_is := library.find(account, receipt.id)):
            return as_it_is
        if stored := receipt.untouched(account):
            library.change(account, stored.slug, adventure, stored.edition)
    # Reloading the report sends the file again.
    twins: list[library.Entry[Any]]
    if isinstance(adventure, Adventure):
        twins = library.duplicates(account, adventure)
    else:
        twins = [entry for entry in quests.entries(account) if entry.adventure == adventure]
    twins.sort(key=lambda entry: entry.id != receipt.id)
    return twins[0] if twins else both_games.add(account, adventure)

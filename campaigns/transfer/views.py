"""Downloading a campaign, and the page that takes one in."""

from django import forms
from django.contrib import messages
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from adventures.formats.errors import BadFile
from campaigns.transfer import checks, files
from campaigns.transfer.exporting import damaged_games, pack
from campaigns.transfer.importing import Imported, unpack
from tqt.accounts.views import account_of
from tqt.backups import automatic
from tqt.site import downloads
from tqt.site.guards.bodies import takes_upload


class ImportForm(forms.Form):
    file = forms.FileField(
        allow_empty_file=True, error_messages={"required": gettext_lazy("Choose a file.")}
    )
    existing = forms.ChoiceField(choices=[("back", "back"), ("copy", "copy")], required=False)


@require_safe
@never_cache
def export(request: HttpRequest, pk: int) -> HttpResponseBase:
    campaign = get_object_or_404(account_of(request).campaigns, pk=pk)
    # The rest of the campaign is worth rescuing from a damaged database.
    trouble = automatic.trouble()
    damaged = damaged_games(campaign) if trouble and trouble.damaged else []
    try:
        file = files.write(pack(campaign, without=damaged))
    except BadFile as error:
        messages.error(request, str(error))
        return redirect("campaign", pk)
    if damaged:
        left_out = _("The export has every result, but not the moves of the damaged games.")
        messages.error(request, left_out)
    name = f"{slugify(campaign.name)[:60] or 'campaign'}_{timezone.localdate()}.tqt-campaign.zip"
    return downloads.attachment(request, file, name)


@takes_upload(files.MOST_BYTES)
def import_(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    as_copy = form["existing"].value() == "copy"
    refusal = " ".join(str(error) for errors in form.errors.values() for error in errors)
    if form.is_valid():
        try:
            export = files.read(form.cleaned_data["file"])
            checks.check(export)
            imported = unpack(account_of(request), export, as_copy=as_copy)
        except BadFile as error:
            refusal = str(error)
        except DatabaseError as error:
            refusal = _("The campaign could not be stored: %s.") % error
        else:
            messages.success(request, _success_text(imported))
            if imported.campaign.file_cards:
                apart = _("It plays with the file's cards, and yours are unchanged. See Cards.")
                messages.success(request, apart)
            return redirect("campaign", imported.campaign.pk)
    context = {"refusal": refusal, "as_copy": as_copy}
    return render(
        request, "campaigns/transfer/import.html", context, status=400 if refusal else 200
    )


def _success_text(imported: Imported) -> str:
    if imported.set_aside:
        message = _("The campaign is back to the file. The hall can bring back “%s”.")
        return message % imported.set_aside.name
    if imported.is_copy:
        return _("The campaign is imported as a copy.")
    return _("The campaign is imported.")

"""Deleting an adventure from the library, unless a campaign's diagram still uses it."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from adventures import library
from adventures.library import tabs
from campaigns.models import Chapter
from tqt.accounts.views import account_of


@transaction.atomic
def delete(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    entry = library.find_or_404(account, adventure)
    chapters = Chapter.objects.filter(campaign__owner=account, adventure=entry.id)
    needed = chapters.filter(campaign__discarded=False).select_related("campaign")
    if needed or request.method != "POST":
        context = {"entry": entry, "key": stored.key, "chapters": needed}
        status = 409 if request.method == "POST" else 200
        return render(request, "campaigns/delete_adventure.html", context, status=status)
    # The id is free again, and nothing may take the next adventure to have it for this one.
    chapters.update(adventure="")
    account.tables.filter(playtest=entry.id).update(playtest="")
    library.remove(account, entry)
    messages.success(request, _("“%s” is deleted.") % entry.adventure.title)
    return redirect("library")

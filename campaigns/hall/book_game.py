"""A game from the printed Book, outside any campaign: a table with no map."""

from django import forms
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods

from adventures import library
from adventures.compendium import shortages
from campaigns.pages.switch_form import SwitchForm
from campaigns.services import preferences, resending
from campaigns.services.scenarios import scenario_for
from tqt.accounts.views import account_of
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.rules import switches
from tqt.site.forms import posted
from tqt.tables.models import new_key
from tqt.tables.storage import history

UNTITLED = gettext_noop("An adventure from the Book")


class BookGameForm(SwitchForm):
    title = forms.CharField(
        label=_("Title"),
        help_text=_("You can leave it empty. The players learn it when the adventure begins."),
        max_length=200,
        required=False,
    )


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest) -> HttpResponse:
    """A bare POST starts at once, by the Basic Rules."""
    account = account_of(request)
    content = preferences.content_for(account)
    if refusal := shortages.refusal(request, content):
        return refusal
    form = BookGameForm(posted(request), switches.DEFAULT)
    if not form.is_valid():
        nonce = resending.nonce_in(request.POST or request.GET) or resending.new_nonce()
        context = {"form": form, "nonce": nonce, "shortages": shortages.of(content)}
        return render(request, "campaigns/book.html", context)
    title = form.cleaned_data["title"] or UNTITLED
    adventure = Adventure.from_the_book(title)
    scenario = scenario_for(account, adventure, content, form.cleaned_data["switches"])
    key = _key_for(request)
    try:
        history.open_table(account, library.TSEUQUEST, title, scenario, phones_act=True, key=key)
    except IntegrityError:
        if not account.tables.filter(key=key).exists():
            raise
    return redirect("table", key)


def _key_for(request: HttpRequest) -> str:
    """The same form sent twice gives the same key, which only one table can have."""
    if not resending.nonce_in(request.POST):
        return new_key()
    sent = f"{request.user.pk} {resending.digest_of(request.POST)}"
    return salted_hmac("table-key", sent, algorithm="sha256").hexdigest()[: len(new_key())]

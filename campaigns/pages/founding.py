"""Founding a campaign, changing its options, and deleting it."""

from functools import partial

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from adventures.compendium import shortages
from adventures.content.store import content_of
from campaigns.models import Campaign
from campaigns.pages.access import page
from campaigns.pages.forms import attempt, edited, remember_initials
from campaigns.pages.viewer import Viewer
from campaigns.services import resending, roster
from campaigns.services.chronicle import writing
from tqt.accounts.views import account_of
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules.switches import DEFAULT, PRESETS
from tqt.site.forms import posted
from tqt.tables.live import registry


class OptionsForm(forms.Form):
    name = forms.CharField(label=_("Name of the campaign"), max_length=80)
    automatic = forms.BooleanField(
        label=_("The app plays the Warlock"),
        help_text=_("Play alone or all together. The adventures to come stay secret from you too."),
        required=False,
    )


class FoundingForm(OptionsForm):
    own_diagram = forms.BooleanField(
        label=_("We play the printed Book, or our own adventures"),
        help_text=_("The diagram starts empty, and you name each adventure as you come to it."),
        required=False,
    )
    preset = forms.ChoiceField(
        label=_("Rules"),
        help_text=_(
            "Rookie is the Basic Rules with liquid silver. You can pick rule by rule later."
        ),
        choices=[(name, _(name)) for name in PRESETS],
        required=False,
    )
    party = forms.MultipleChoiceField(error_messages={"required": _("Choose who sets out first.")})

    def __init__(self, data: QueryDict | None, content: Content) -> None:
        super().__init__(data, initial={"party": content.default_party})
        self.sheets = content.roster
        field = self.fields["party"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(kind, kind) for kind in self.sheets]


def found(request: HttpRequest) -> HttpResponse:
    owner = account_of(request)
    content = content_of(owner)
    if refusal := shortages.refusal(request, content):
        return refusal
    form = FoundingForm(posted(request), content)
    nonce = resending.nonce_in(request.POST or request.GET) or resending.new_nonce()
    if form.is_valid():
        name, party, preset = (form.cleaned_data[key] for key in ("name", "party", "preset"))
        rules = PRESETS.get(preset, DEFAULT)
        ticks = {key: form.cleaned_data[key] for key in ("own_diagram", "automatic")}
        begin = partial(roster.found, owner, name, party, rules, **ticks)
        try:
            return redirect("campaign", resending.found_once(owner, request.POST, begin).pk)
        except resending.Resent as resent:
            if resent.unchanged:
                return redirect("campaign", resent.campaign.pk)
            context = {"form": form, "nonce": resending.new_nonce(), "begun": resent.campaign}
            return render(request, "campaigns/pages/found.html", context, status=409)
    return render(request, "campaigns/pages/found.html", {"form": form, "nonce": nonce})


@page
def options(viewer: Viewer) -> HttpResponse:
    campaign = viewer.campaign
    initial = {name: getattr(campaign, name) for name in OptionsForm.base_fields}
    form = OptionsForm(posted(viewer.request), initial=initial)
    remember_initials(form)

    def store() -> None:
        with writing(campaign):
            Campaign.objects.filter(pk=campaign.pk).update(**edited(form))

    if attempt(form, store):
        messages.success(viewer.request, gettext("Saved."))
        return redirect(viewer.url())
    return viewer.render("options", form=form)


@require_POST
def discard(request: HttpRequest, pk: int) -> HttpResponse:
    mine = account_of(request).campaigns.filter(pk=pk)
    campaign, undo = get_object_or_404(mine), "undo" in request.POST
    mine.update(discarded=not undo, edition=F("edition") + 1)
    if undo:
        return redirect("campaign", pk)
    messages.success(request, gettext("“%s” is deleted. You can bring it back below.") % campaign)
    return redirect("home")


@require_POST
def purge(request: HttpRequest, pk: int) -> HttpResponse:
    """Delete for good a campaign that is deleted already, with its games."""
    account = account_of(request)
    campaign = get_object_or_404(account.campaigns, pk=pk)
    if not campaign.discarded:
        messages.error(request, gettext("“%s” has been brought back, so it stays.") % campaign)
        return redirect("home")
    for table in account.tables.filter(outing__campaign=campaign).defer("scenario"):
        async_to_sync(registry.delete_table)(table)
    campaign.delete()
    messages.success(request, gettext("“%s” is deleted for good.") % campaign)
    return redirect("home")

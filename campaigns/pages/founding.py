"""Founding a campaign, changing its options, and deleting it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from adventures import library
from adventures.compendium import shortages
from adventures.content.store import content_of
from campaigns.models import Campaign, InstalledPack
from campaigns.packs import diagrams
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

    def __init__(
        self, data: QueryDict | None, content: Content, packs: Iterable[InstalledPack] = ()
    ) -> None:
        super().__init__(data, initial={"party": content.default_party})
        self.packs = {str(pack.pk): pack for pack in packs}
        self.fields["pack"] = forms.TypedChoiceField(
            label=_("A pack's diagram"),
            help_text=_("It takes the place of the bundled story, or of the empty diagram."),
            choices=[("", _("No pack")), *((pk, pack.title) for pk, pack in self.packs.items())],
            coerce=self.packs.__getitem__,
            error_messages={"invalid_choice": _("That pack is no longer installed.")},
            required=False,
        )
        self.sheets = content.roster
        field = self.fields["party"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(kind, kind) for kind in self.sheets]


def found(request: HttpRequest) -> HttpResponse:
    owner = account_of(request)
    content = content_of(owner)
    if refusal := shortages.refusal(request, content):
        return refusal
    form = FoundingForm(posted(request), content, diagrams.installed(owner))
    form.initial["own_diagram"] = library.has_retired_bundled(owner)
    form.initial["pack"] = request.GET.get("pack")
    nonce = resending.nonce_in(request.POST or request.GET) or resending.new_nonce()
    if form.is_valid():
        begin = partial(_begin, request, form.cleaned_data)
        try:
            return redirect("campaign", resending.found_once(owner, request.POST, begin).pk)
        except resending.Resent as resent:
            if resent.unchanged:
                return redirect("campaign", resent.campaign.pk)
            context = {"form": form, "nonce": resending.new_nonce(), "begun": resent.campaign}
            return render(request, "campaigns/pages/found.html", context, status=409)
    return render(request, "campaigns/pages/found.html", {"form": form, "nonce": nonce})


def _begin(request: HttpRequest, values: dict[str, Any]) -> Campaign:
    pack = values["pack"]
    campaign = roster.found(
        account_of(request),
        values["name"],
        values["party"],
        PRESETS.get(values["preset"], DEFAULT),
        own_diagram=bool(values["own_diagram"] or pack),
        automatic=values["automatic"],
    )
    if pack and (lost := diagrams.lay_out(campaign, pack)):
        message = ngettext(
            "You have deleted the map of %s of its adventures, so it is played from the Book.",
            "You have deleted the maps of %s of its adventures, so they are played from the Book.",
            lost,
        )
        messages.error(request, message % lost)
    return campaign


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

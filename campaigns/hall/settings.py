"""The page on which an EW sets the readings and the dice."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns.hall import tapped_dice
from campaigns.hall.settings_form import DIE_NAMES, ButtonForm, SettingsForm, values_of
from campaigns.services import preferences
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.dungeon.content import bundled
from tqt.dungeon.model.content import Readings
from tqt.dungeon.model.dice import GENTLE_COMBAT_DIE, GENTLE_MOVEMENT_DIE
from tqt.site.forms import cleaned_or_400, merge_edits


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    stored = values_of(preferences.content_for(account))
    context: dict[str, Any] = {"form": SettingsForm(stored), "seen": urlencode(stored)}
    if request.method != "POST":
        return render(request, "campaigns/settings.html", context)
    sent, typed = cleaned_or_400(ButtonForm(request.POST)), request.POST.dict()
    button = sent["do"] or "save"
    if button != "preview":
        typed = merge_edits(QueryDict(sent["seen"]).dict(), typed, stored)
    if button == "tapped":
        weights, context["tapped"] = _from_real_dice(account)
        typed |= {name: str(weight) for name, weight in weights.items()}
    form = _filled(typed, button)
    if button == "save" and form.is_valid():
        preferences.store(account, form.content())
        messages.success(request, _("Saved for your next game."))
        return redirect("settings")
    template = "settings/preview" if button == "preview" else "settings"
    return render(request, f"campaigns/{template}.html", context | {"form": form, "unsaved": True})


def _filled(typed: dict[str, Any], button: str) -> SettingsForm:
    """Presets only fill in the form, so a stray tap loses nothing that was saved."""
    if button == "defaults":
        return SettingsForm(values_of(bundled()))
    if button == "rare-ends":
        dice = {"combat": GENTLE_COMBAT_DIE, "movement": GENTLE_MOVEMENT_DIE}
        readings = {name: typed.get(name) for name in Readings.__struct_fields__}
        return SettingsForm(values_of(preferences.customised(Readings(), dice)) | readings)
    return SettingsForm(typed)


def _from_real_dice(account: Account) -> tuple[dict[str, int], list[str]]:
    """The weights of each die that has been rolled often enough, and a line about either die."""
    weights, lines, tapped = dict[str, int](), [], tapped_dice.tapped_faces(account)
    for name, usual in preferences.dice_of(bundled()).items():
        if die := tapped_dice.weighted_as(usual, tapped[name]):
            weights |= {f"{name}_{face}": n for face, n in zip(die.faces, die.weights, strict=True)}
            line = _("%(die)s: weights from the %(n)s faces that you have tapped in.")
        else:
            line = _("%(die)s: unchanged. It needs %(least)s faces tapped in, and has %(n)s.")
        least = tapped_dice.FEWEST_FACES
        lines.append(line % {"die": DIE_NAMES[name], "n": tapped[name].total(), "least": least})
    return weights, lines

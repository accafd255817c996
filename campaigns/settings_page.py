"""The page on which an EW sets the readings and the dice."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaigns import preferences
from campaigns.forms import SettingsForm, values_of
from tqt.accounts.views import account_of
from tqt.dungeon.content import Readings, bundled
from tqt.dungeon.odds import with_rare_ends


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    if request.method != "POST":
        form = SettingsForm(values_of(preferences.content_for(account)))
        return render(request, "campaigns/settings.html", {"form": form})
    wish = request.POST.get("do", "save")
    form = _filled(request, wish)
    if wish == "save" and form.is_valid():
        preferences.store(account, form.content())
        messages.success(request, _("Saved for your next game."))
        return redirect("settings")
    template = "settings/preview" if wish == "preview" else "settings"
    return render(request, f"campaigns/{template}.html", {"form": form, "unsaved": True})


def _filled(request: HttpRequest, wish: str) -> SettingsForm:
    """Presets only fill in the form, so a stray tap loses nothing that was saved."""
    typed = request.POST.dict()
    if wish == "defaults":
        return SettingsForm(values_of(bundled()))
    if wish == "rare-ends":
        dice = {name: with_rare_ends(die) for name, die in preferences.dice_of(bundled()).items()}
        readings = {name: typed.get(name) for name in Readings.__struct_fields__}
        return SettingsForm(values_of(preferences.customised(Readings(), dice)) | readings)
    return SettingsForm(typed)

"""The pages that retire cards and bring them back."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from adventures import library
from adventures.compendium import categories, changes, retiring
from adventures.compendium.categories import CATEGORIES, RETIRED
from adventures.content import store
from tqt.accounts.views import account_of
from tqt.site.forms import posted


class KindsForm(forms.Form):
    kind = forms.MultipleChoiceField(choices={id: id for id in CATEGORIES}, required=False)
    adventures = forms.BooleanField(required=False)

    def clean(self) -> None:
        if not (self.errors or any(self.cleaned_data.values())):
            self.add_error("kind", _("Tick at least one."))


@never_cache
def every(request: HttpRequest) -> HttpResponse:
    account, form = account_of(request), KindsForm(posted(request))
    try:
        if "bring_back" in request.POST:
            if request.POST["bring_back"] != "adventures":
                count = retiring.bring_back_all(account)
                news = ngettext("%s card is back.", "%s cards are back.", count)
                messages.success(request, news % count)
            if library.has_retired_bundled(account):
                library.bring_back_bundled(account)
                messages.success(request, _("The bundled adventures are back."))
            return redirect("compendium")
        if form.is_valid():
            if chosen := form.cleaned_data["kind"]:
                count = retiring.retire_all(account, chosen)
                news = ngettext("%s stand-in is retired.", "%s stand-ins are retired.", count)
                messages.success(request, news % count)
            if form.cleaned_data["adventures"]:
                library.retire_bundled(account)
                messages.success(request, _("The bundled adventures are retired."))
            return redirect("compendium")
    except changes.Refused as refusal:
        messages.error(request, str(refusal))
    found = retiring.stand_ins(store.content_of(account))
    kinds = [
        (id, category.name, len(found[id]), id not in retiring.SPARED and not form.is_bound)
        for id, category in CATEGORIES.items()
        if id in found
    ]
    adventures = 0 if library.has_retired_bundled(account) else len(library.bundled())
    context = {"kinds": kinds, "form": form, "adventures": adventures}
    return render(request, "adventures/compendium/retire.html", context)


@require_POST
def one(request: HttpRequest, section: str, card: str) -> HttpResponse:
    account, ref, comes_back = account_of(request), (section, card), "bring_back" in request.POST
    if section not in store.TYPES:
        raise Http404
    content = store.content_of(account)
    if (present := store.card_in(content, ref)) is None:
        messages.success(request, _("That card has been deleted already."))
        return redirect("compendium")
    following = categories.following(content, ref)
    try:
        retiring.mark(account, [ref], retired=not comes_back)
    except changes.Refused as refusal:
        messages.error(request, str(refusal))
    else:
        news = _("“%s” is back.") if comes_back else _("“%s” is retired.")
        messages.success(request, news % _(present.name))
    if comes_back and retiring.retired(store.content_of(account)):
        return redirect(categories.address(RETIRED))
    category = categories.category_of(ref, present)
    return redirect(categories.address(category, ref if comes_back else following))

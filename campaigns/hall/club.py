"""The keeper's page: invitations, and the accounts of the site."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tqt.accounts import administration, invitations
from tqt.accounts.forms import ClubButtonForm, InvitationForm
from tqt.accounts.models import Account
from tqt.accounts.views import keeper_only
from tqt.invocation import command_line
from tqt.site.address import site_for_phones


@keeper_only
@never_cache
def club(request: HttpRequest) -> HttpResponse:
    link, form = "", InvitationForm(request.POST if "days" in request.POST else None)
    if form.is_valid():
        # Shown in this answer alone, since a redirect would have to store it somewhere.
        link = site_for_phones(request) + invitations.invite(**form.cleaned_data)
        form = InvitationForm()
    elif request.method == "POST" and not form.is_bound:
        try:
            messages.success(request, _carry_out(ClubButtonForm(request.POST)))
        except administration.Refused as error:
            messages.error(request, str(error))
        return redirect("club")
    context = {
        "form": form,
        "link": link,
        "reset": command_line("changepassword"),
        "invitations": invitations.waiting(),
        "accounts": Account.objects.order_by("pk"),
    }
    return render(request, "accounts/club.html", context)


def _carry_out(form: ClubButtonForm) -> str:
    for errors in form.errors.values():
        raise administration.Refused(errors[0])
    if account := form.cleaned_data["suspend"]:
        administration.suspend(account)
        return _("%s is suspended, and signed out everywhere.") % str(account)
    if account := form.cleaned_data["reinstate"]:
        administration.reinstate(account)
        return _("%s can sign in again.") % str(account)
    if not invitations.revoke(form.cleaned_data["revoke"]):
        raise administration.Refused(_("That invitation has been used, revoked or has expired."))
    return _("The invitation is revoked.")

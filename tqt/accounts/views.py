from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tqt.accounts import administration, invitations
from tqt.accounts.claiming import claim_token
from tqt.accounts.forms import ClaimForm, PasswordForm
from tqt.accounts.models import Account
from tqt.site.forms import posted
from tqt.site.guards.rates import Limit, limited

# Without a limit, whoever borrows a signed-in laptop could guess the password here.
CHANGES = Limit("password-change", 15, gettext_lazy("The password has been tried too often."))


@login_not_required
@transaction.atomic
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    expected = claim_token()
    if expected is None and request.user.is_authenticated:
        return redirect("home")
    if expected is None or not constant_time_compare(token, expected):
        return render(request, "accounts/link_spent.html", status=404)
    form = ClaimForm(posted(request), instance=Account.first(), label_suffix="")
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form})
    login(request, form.save())
    return redirect("home")


@login_not_required
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Looking does not spend it, as chat apps open links to preview them."""
    if not invitations.is_open(token):
        return render(request, "accounts/invitation_spent.html", status=404)
    form = ClaimForm(posted(request), label_suffix="")
    if form.is_valid():
        # Hashing is slow, so it is done before the database is held.
        guest = form.save(commit=False)
        try:
            with transaction.atomic():
                if not invitations.spend(token):
                    return render(request, "accounts/invitation_spent.html", status=404)
                guest.save()
        except IntegrityError:
            form.add_error("username", form.name_taken)
        else:
            login(request, guest)
            return redirect("home")
    return render(request, "accounts/invitation.html", {"form": form})


@never_cache
@limited
def account(request: HttpRequest) -> HttpResponse:
    owner = account_of(request)
    if request.method == "POST":
        CHANGES.spend(str(owner.pk))
    form = PasswordForm(owner, posted(request))
    if not form.is_valid():
        return render(request, "accounts/account.html", {"form": form})
    administration.set_password(owner, form.cleaned_data["new_password"])
    update_session_auth_hash(request, owner)
    messages.success(request, _("The password is changed, and your other devices are signed out."))
    return redirect("account")


@login_not_required
@require_safe
@never_cache
def signed_in(request: HttpRequest) -> HttpResponse:
    """A page asks before it sends what was typed, which a redirect to the sign-in would lose."""
    return JsonResponse({"account": request.user.pk, "token": get_token(request)})


def keeper_only(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not account_of(request).is_keeper:
            raise Http404
        return view(request, **route)

    return guarded


def account_of(request: HttpRequest) -> Account:
    """The signed-in account, in a view that the login middleware guards."""
    assert isinstance(request.user, Account)
    return request.user

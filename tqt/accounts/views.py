from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare

from tqt.accounts.claiming import claim_token
from tqt.accounts.forms import ClaimForm
from tqt.accounts.models import Account


@login_not_required
@transaction.atomic
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    expected = claim_token()
    if expected is None and request.user.is_authenticated:
        return redirect("home")
    if expected is None or not constant_time_compare(token, expected):
        return render(request, "accounts/link_spent.html", status=404)
    data = request.POST if request.method == "POST" else None
    form = ClaimForm(data, instance=Account.first(), label_suffix="")
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form})
    login(request, form.save())
    return redirect("home")


def account_of(request: HttpRequest) -> Account:
    """The signed-in account, in a view that the login middleware guards."""
    assert isinstance(request.user, Account)
    return request.user

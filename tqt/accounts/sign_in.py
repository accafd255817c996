"""The sign-in page."""

from typing import Any

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from tqt.accounts.models import Account
from tqt.invocation import command_line
from tqt.site.guards.signing_in import limit_passwords


def _as_stored(name: str) -> str:
    account = Account.called(name)
    return account.username if account else name


def _is_own(request: HttpRequest) -> bool:
    """Whether it comes from this machine, by loopback or to the machine's address on the Wi-Fi."""
    return request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1", request.META["SERVER_NAME"])


class SignInForm(AuthenticationForm):
    error_messages = {
        "invalid_login": _("That name and password do not match an account."),
        "inactive": _("This account is suspended. Ask the keeper of this site."),
    }

    def clean_username(self) -> str:
        return _as_stored(self.cleaned_data["username"])

    def clean(self) -> dict[str, Any]:
        """Only somebody who knows the password learns of a suspension."""
        name, password = self.cleaned_data.get("username"), self.cleaned_data.get("password")
        suspended = Account.objects.filter(username=name, is_active=False).first()
        if not (suspended and password):
            return super().clean()
        if suspended.check_password(password):
            raise ValidationError(self.error_messages["inactive"], code="inactive")
        raise self.get_invalid_login_error()


class _SignIn(LoginView):
    template_name = "accounts/login.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        # The command tells where the files are, which is no business of another device.
        hosted = bool(settings.SITE)
        reset = command_line("changepassword") if not hosted and _is_own(self.request) else ""
        return super().get_context_data(hosted=hosted, reset=reset, **context)


sign_in = limit_passwords(_SignIn.as_view(), _as_stored)

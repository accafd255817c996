from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from tqt.accounts import administration, invitations
from tqt.accounts.models import Account


def _new_password(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=_("At least 8 characters. It keeps the players out of your secrets."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class ClaimForm(forms.ModelForm):  # type: ignore[type-arg]
    name_taken = _("Somebody here has that name already.")
    new_password = _new_password(_("Password"))

    class Meta:
        model = Account
        fields = ["username"]
        labels = {"username": _("Name")}
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}
        help_texts = {"username": _("One word, to sign in with.")}

    def clean_username(self) -> str:
        name: str = Account.normalize_username(self.cleaned_data["username"])
        if any(each.pk != self.instance.pk for each in Account.namesakes(name)):
            raise forms.ValidationError(self.name_taken)
        return name

    def save(self, commit: bool = True) -> Account:
        account: Account = self.instance
        account.set_password(self.cleaned_data["new_password"])
        super().save(commit)
        return account


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Present password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    new_password = _new_password(_("New password"))
    again = forms.CharField(
        label=_("New password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def __init__(self, account: Account, data: Any) -> None:
        super().__init__(data)
        self._account = account

    def clean_password(self) -> None:
        if not self._account.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your present password."))

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.data.get("new_password"):
            raise forms.ValidationError(_("The two new passwords differ."))


class InvitationForm(forms.Form):
    note = forms.CharField(label=_("Whom it is for"), max_length=80, required=False)
    days = forms.IntegerField(
        label=_("Days until it expires"),
        min_value=1,
        max_value=invitations.MOST_DAYS,
        initial=invitations.USUAL_DAYS,
    )


class AccountField(forms.Field):
    """An account, given by its name."""

    def to_python(self, value: Any) -> Account | None:
        try:
            return administration.named(value) if value else None
        except administration.Refused as error:
            raise forms.ValidationError(str(error)) from error


class ClubButtonForm(forms.Form):
    """The keeper's buttons, each of which sends one of these fields."""

    suspend = AccountField(required=False)
    reinstate = AccountField(required=False)
    revoke = forms.IntegerField(required=False)

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from tqt.accounts.models import Account


class ClaimForm(forms.ModelForm):  # type: ignore[type-arg]
    new_password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters. It keeps the players out of your secrets."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    class Meta:
        model = Account
        fields = ["username"]
        labels = {"username": _("Name")}
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}
        help_texts = {"username": _("One word, to sign in with.")}

    def save(self, commit: bool = True) -> Account:
        account: Account = self.instance
        account.set_password(self.cleaned_data["new_password"])
        super().save(commit)
        return account

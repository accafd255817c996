from django import forms
from django.utils.translation import gettext_lazy as _

from tqt.tables.models import Table


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Table code"),
        max_length=20,
        widget=forms.TextInput(
            {
                "autocapitalize": "characters",
                "autocomplete": "off",
                "class": "code",
                "autofocus": True,
            }
        ),
    )

    def clean_code(self) -> str:
        code = "".join(letter for letter in self.cleaned_data["code"].upper() if letter.isalnum())
        if not Table.objects.filter(code=code).exists():
            raise forms.ValidationError(_("No table has that code. It is on the host's screen."))
        return code


class JoinForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=40, required=False)

from django import forms
from django.utils.translation import gettext_lazy as _

from adventures import importers


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Quest file"), allow_empty_file=True)

    def clean_file(self) -> importers.AnyImport:
        file = self.cleaned_data["file"]
        try:
            # One byte past the limit is enough for the importer to name it.
            return importers.read(file.read(importers.MAX_BYTES + 1), file.name)
        except importers.BadFile as error:
            raise forms.ValidationError("%(cause)s", params={"cause": error}) from error

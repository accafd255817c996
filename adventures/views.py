from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from adventures import library
from adventures.forms import UploadForm
from tqt.accounts.views import account_of


def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if not form.is_valid():
        return render(request, "adventures/upload.html", {"upload": form})
    imported = form.cleaned_data["file"]
    # Reloading the report sends the file again.
    account = account_of(request)
    twins = (
        entry for entry in library.everything(account) if entry.adventure == imported.adventure
    )
    entry = next(twins, None) or library.shelve(account, imported.adventure)
    return render(request, "adventures/imported.html", {"entry": entry, "report": imported})

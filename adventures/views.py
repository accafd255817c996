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
    entry = library.add(account_of(request), imported.adventure)
    return render(request, "adventures/imported.html", {"entry": entry, "report": imported})

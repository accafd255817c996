from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import include, path


@login_not_required
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("tqt.accounts.urls")),
    path("", include("tqt.tables.urls")),
    path("", include("campaigns.urls")),
    path("compendium/", include("adventures.compendium.urls")),
    path("adventures/", include("adventures.urls")),
]

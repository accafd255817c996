from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import set_language

from tqt.site.health import healthz

handler400 = "tqt.site.storage_faults.pages.bad_request"
handler500 = "tqt.site.storage_faults.pages.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("language/", login_not_required(set_language), name="language"),
    path("", include("tqt.accounts.urls")),
    path("", include("tqt.tables.urls")),
    path("", include("campaigns.urls")),
    path("compendium/", include("adventures.spreadsheets.urls")),
    path("compendium/", include("adventures.compendium.urls")),
    path("boards/", include("adventures.boards.urls")),
    path("adventures/", include("adventures.urls")),
]

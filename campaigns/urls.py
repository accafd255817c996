from django.urls import include, path

from campaigns.hall import (
    backups_page,
    club_page,
    delete_adventure,
    lab_page,
    quick_game,
    reference,
    settings_page,
    views,
)

urlpatterns = [
    path("", views.home, name="home"),
    path("play/<slug:adventure>/", quick_game.play, name="play"),
    path("play/<slug:adventure>/test/", quick_game.playtest, name="adventure-playtest"),
    path("play/<slug:adventure>/delete/", delete_adventure.delete, name="adventure-delete"),
    path("play/<slug:adventure>/lab/", lab_page.lab, name="lab"),
    path("", include("campaigns.pages.urls")),
    path("campaigns/", include("campaigns.transfer.urls")),
    path("cards/", include("campaigns.cards.urls")),
    path("rules/", reference.reference, name="rules"),
    path("settings/", settings_page.settings, name="settings"),
    path("club/", club_page.club, name="club"),
    path("backups/", backups_page.backups, name="backups"),
    path("backups/restored/", backups_page.restored, name="backup-restored"),
    path("backups/<str:name>/restore/", backups_page.restore, name="backup-restore"),
    path("backups/<str:name>", backups_page.download, name="backup-file"),
]

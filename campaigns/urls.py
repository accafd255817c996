from django.urls import include, path

from campaigns.hall import (
    backups,
    book_game,
    campaign_lab,
    club,
    delete_adventure,
    home,
    lab,
    quick_game,
    reference,
    save_map,
    settings,
    table_files,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("book/", book_game.play, name="play-book"),
    path("play/<slug:adventure>/", quick_game.play, name="play"),
    path("play/<slug:adventure>/test/", quick_game.playtest, name="adventure-playtest"),
    path("play/<slug:adventure>/delete/", delete_adventure.delete, name="adventure-delete"),
    path(f"play/{campaign_lab.RUN}/lab/", campaign_lab.campaign_lab, name="campaign-lab"),
    path("play/<slug:adventure>/lab/", lab.lab, name="lab"),
    path("t/<slug:key>/save-map/", save_map.save_map, name="table-save-map"),
    path("t/<slug:key>/show/files/", table_files.change_files, name="table-files"),
    path("", include("campaigns.pages.urls")),
    path("campaigns/", include("campaigns.transfer.urls")),
    path("cards/", include("campaigns.cards.urls")),
    path("packs/", include("campaigns.packs.urls")),
    path("rules/", reference.reference, name="rules"),
    path("settings/", settings.settings, name="settings"),
    path("club/", club.club, name="club"),
    path("backups/", backups.backups, name="backups"),
    path("backups/restored/", backups.restored, name="backup-restored"),
    path("backups/<str:name>/restore/", backups.restore, name="backup-restore"),
    path("backups/<str:name>", backups.download, name="backup-file"),
]

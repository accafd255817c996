from django.urls import path

from tqt.tables.pages import media, views
from tqt.tables.pages.pictures import picture
from tqt.tables.replay.pages import replay

urlpatterns = [
    path("join/", views.enter_code, name="enter-code"),
    path("j/<str:code>/", views.join, name="join"),
    path("t/<slug:key>/", views.screen, {"role": "master"}, name="table"),
    path("t/<slug:key>/phone/", views.screen, {"role": "phone"}, name="table-phone"),
    path("t/<slug:key>/tv/", views.tv, name="table-tv"),
    # Beside each screen, so that a game can name a picture without knowing the table.
    path("t/<slug:key>/picture/<name>", picture, {"role": "master"}, name="table-picture"),
    path("t/<slug:key>/phone/picture/<name>", picture, {"role": "phone"}, name="phone-picture"),
    path("t/<slug:key>/tv/picture/<name>", picture, {"role": "tv"}, name="tv-picture"),
    *(
        path(f"t/<slug:key>/{screen}replay/{part}", replay, {"role": role}, name=name + suffix)
        for screen, role, name in (
            ("", "master", "table-replay"),
            ("phone/", "phone", "phone-replay"),
            ("tv/", "tv", "tv-replay"),
        )
        for part, suffix in (("", ""), ("picture/<name>", "-picture"))
    ),
    *(
        path(f"t/<slug:key>/{screen}media/<digest>", media.file, {"role": role}, name=name)
        for screen, role, name in (
            ("", "master", "table-media"),
            ("phone/", "phone", "phone-media"),
            ("tv/", "tv", "tv-media"),
        )
    ),
    path("t/<slug:key>/show/", media.shelves, name="table-show"),
    path("t/<slug:key>/qr.svg", views.qr_code, name="table-qr"),
    path("t/<slug:key>/delete/", views.delete, name="table-delete"),
]

from django.urls import path

from tqt.tables import views

urlpatterns = [
    path("join/", views.enter_code, name="enter-code"),
    path("j/<str:code>/", views.join, name="join"),
    path("t/<slug:key>/", views.screen, {"role": "master"}, name="table"),
    path("t/<slug:key>/phone/", views.screen, {"role": "phone"}, name="table-phone"),
    path("t/<slug:key>/tv/", views.screen, {"role": "tv"}, name="table-tv"),
    path("t/<slug:key>/qr.svg", views.qr_code, name="table-qr"),
    path("t/<slug:key>/delete/", views.delete, name="table-delete"),
]

from django.urls import path

from campaigns.cards import views

urlpatterns = [
    path("", views.lobby, name="cards"),
    path("play/<slug:adventure>/", views.play, name="cards-play"),
    path("characters/<slug:character>/afresh/", views.afresh, name="cards-afresh"),
]

from django.urls import path

from campaigns import views

urlpatterns = [
    path("", views.home, name="home"),
    path("play/<slug:adventure>/", views.play, name="play"),
]

from django.urls import path

from adventures.compendium import views

urlpatterns = [
    path("", views.browse, name="compendium"),
    path("portraits/<slug:portrait>.webp", views.portrait, name="portrait"),
    path("decks/<slug:deck>/", views.deck, name="compendium-deck"),
    path("<slug:section>/<slug:card>/", views.edit, name="compendium-edit"),
    path("<slug:section>/<slug:card>/copy/", views.edit, {"copying": True}, name="compendium-copy"),
    path("<slug:section>/<slug:card>/remove/", views.remove, name="compendium-remove"),
]

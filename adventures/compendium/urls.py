from django.urls import path

from adventures.compendium import portrait_folder, retiring_pages, views

urlpatterns = [
    path("", views.browse, name="compendium"),
    path("portraits/<slug:portrait>.webp", views.portrait, name="portrait"),
    path("portraits/", portrait_folder.page, name="compendium-portraits"),
    path("retire/", retiring_pages.every, name="compendium-retire-all"),
    path("new/<slug:blank>/", views.new, name="compendium-new"),
    path("fumbles/<slug:table>/reset/", views.reset_table, name="compendium-reset-table"),
    path("decks/<slug:deck>/", views.deck, name="compendium-deck"),
    path("<slug:section>/<slug:card>/", views.edit, name="compendium-edit"),
    path("<slug:section>/<slug:card>/copy/", views.edit, {"copying": True}, name="compendium-copy"),
    path("<slug:section>/<slug:card>/remove/", views.remove, name="compendium-remove"),
    path("<slug:section>/<slug:card>/retire/", retiring_pages.one, name="compendium-retire"),
]

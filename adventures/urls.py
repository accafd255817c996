from django.urls import path

from adventures.cards import views as cards
from adventures.compendium import file_cards_page
from adventures.editor import media
from adventures.editor import views as editor
from adventures.importers import views
from adventures.library import backdrop_page, cookbook
from adventures.photos import camera
from adventures.photos import views as photos
from adventures.printing import views as printing

urlpatterns = [
    path("print/cards/", printing.cards, name="print-cards"),
    path("<slug:adventure>/print/", printing.book, name="adventure-print"),
    path("<slug:adventure>/picture.jpg", backdrop_page.picture, name="adventure-picture"),
    path("import/", views.upload, name="import"),
    path("cards/", cards.new, name="quest-new"),
    path("cards/<slug:quest>/", cards.edit, name="quest-edit"),
    path("cards/<slug:quest>/card/", cards.card, name="quest-write"),
    path("cards/<slug:quest>/card/<slug:key>/", cards.card, name="quest-card"),
    path("cards/<slug:quest>/file/", cards.export, name="quest-export"),
    path("cards/<slug:quest>/delete/", cards.delete, name="quest-delete"),
    path("<slug:adventure>/cards/", file_cards_page.of_adventure, name="adventure-cards"),
    path("<slug:adventure>/cards/print/", printing.adventure_cards, name="adventure-print-cards"),
    path("", editor.index, name="library"),
    path("cookbook/", cookbook.page, name="cookbook"),
    path("new/", editor.new, name="adventure-new"),
    path("look/", editor.look, name="adventure-look"),
    path("<slug:adventure>/edit/", editor.edit, name="adventure-edit"),
    path("<slug:adventure>/pages/", photos.photos, name="adventure-photos"),
    path("<slug:adventure>/pages/<slug:digest>/", photos.photo, name="adventure-photo"),
    path("<slug:adventure>/media/", media.upload, name="adventure-media"),
    path("<slug:adventure>/media/<slug:digest>/", media.preview, name="adventure-media-file"),
    path("<slug:adventure>/outline/<slug:digest>/", photos.outline, name="adventure-outline"),
    path("<slug:adventure>/camera/", camera.link, name="adventure-camera"),
    path("import/camera/<str:token>/", camera.page, name="camera"),
    path("<slug:adventure>/file/", editor.export, name="adventure-export"),
]

from django.urls import path

from campaigns.transfer import cards_page, views

urlpatterns = [
    path("<int:pk>/export/", views.export, name="campaign-export"),
    path("<int:pk>/cards/", cards_page.cards, name="campaign-cards"),
    path("<int:pk>/cards/print/", cards_page.printable, name="campaign-print-cards"),
    path("import/", views.import_, name="campaign-import"),
]

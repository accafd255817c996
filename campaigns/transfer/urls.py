from django.urls import path

from campaigns.transfer import card_views, views

urlpatterns = [
    path("<int:pk>/export/", views.export, name="campaign-export"),
    path("<int:pk>/cards/", card_views.cards, name="campaign-cards"),
    path("<int:pk>/cards/print/", card_views.printable, name="campaign-print-cards"),
    path("import/", views.import_, name="campaign-import"),
]

from django.urls import path

from campaigns.transfer import views

urlpatterns = [
    path("<int:pk>/export/", views.export, name="campaign-export"),
    path("import/", views.import_, name="campaign-import"),
]

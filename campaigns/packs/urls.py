from django.urls import path

from campaigns.packs import views

urlpatterns = [
    path("", views.index, name="packs"),
    path("new/", views.make, name="pack-new"),
    path("made/<int:made>/", views.make, name="pack-make"),
    path("made/<int:made>/file/", views.export, name="pack-export"),
    path("made/<int:made>/delete/", views.delete, name="pack-delete"),
    path("review/<slug:digest>/", views.review, name="pack-review"),
    path("<int:installed>/remove/", views.remove, name="pack-remove"),
]

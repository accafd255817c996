from django.urls import path

from adventures.boards import views

urlpatterns = [
    path("", views.index, name="boards"),
    path("from/<slug:adventure>/", views.save, name="board-save"),
    path("<int:board>/delete/", views.delete, name="board-delete"),
]

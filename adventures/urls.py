from django.urls import path

from adventures import views

urlpatterns = [path("import/", views.upload, name="import")]

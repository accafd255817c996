from django.contrib.auth.views import LogoutView
from django.urls import path

from tqt.accounts import views
from tqt.accounts.sign_in import sign_in

urlpatterns = [
    path("welcome/<str:token>/", views.welcome, name="welcome"),
    path("login/", sign_in, name="login"),
    path("invitation/<str:token>/", views.invitation, name="invitation"),
    path("account/", views.account, name="account"),
    path("signed-in/", views.signed_in, name="signed-in"),
    path("logout/", LogoutView.as_view(), name="logout"),
]

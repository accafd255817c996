from django.conf import settings
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from tqt.accounts import views
from tqt.guards.signing_in import limit_passwords

urlpatterns = [
    path("welcome/<str:token>/", views.welcome, name="welcome"),
    path(
        "login/",
        limit_passwords(
            LoginView.as_view(
                template_name="accounts/login.html", extra_context={"hosted": bool(settings.SITE)}
            )
        ),
        name="login",
    ),
    path("invitation/<str:token>/", views.invitation, name="invitation"),
    path("account/", views.account, name="account"),
    path("signed-in/", views.signed_in, name="signed-in"),
    path("logout/", LogoutView.as_view(), name="logout"),
]

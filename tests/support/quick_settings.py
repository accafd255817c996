"""The product's settings, but for a password hash that takes no time, and fixed luck."""

from tqt.settings import *  # noqa: F403
from tqt.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.luck.FixedLuck"]

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]

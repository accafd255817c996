"""Settings for one laptop on a home network, or with `TQT_SITE` for a hosted site."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import fontpkg_alegreya_sans
import fontpkg_cinzel

from tqt import datadir
from tqt.site import deployment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries its own copy of templates/ and static/.
ASSETS = PACKAGE / "_assets" if (PACKAGE / "_assets").is_dir() else PACKAGE.parent

SECRET_KEY = datadir.secret_key()
DEBUG = False
# Phones reach the laptop by whatever address or name the router has given it.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "tqt.accounts",
    "tqt.tables",
    "adventures",
    "campaigns",
    # After ours, whose `changepassword` takes the place of its own.
    "django.contrib.auth",
]

MIDDLEWARE = [
    "tqt.site.guards.policy.ContentPolicy",
    "django.middleware.security.SecurityMiddleware",
    "tqt.site.assets.CompressedStatic",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "tqt.site.timezones.ReadersZone",
    "tqt.site.storage_faults.uploads.RaiseUploadFault",
    "tqt.site.guards.bodies.RefuseLargeBodies",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "tqt.urls"
ASGI_APPLICATION = "tqt.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "tqt.tables.templatetags.table",
                "campaigns.templatetags.campaign",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": datadir.folder() / datadir.DATABASE,
        "OPTIONS": {
            # A command that anybody has seen survives a power cut. On macOS that takes fullfsync.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
        },
    },
}
if os.environ.get("DATABASE_URL"):
    # Each page is served on a new thread, so only a pool can reuse connections and limit them.
    DATABASES["default"] = dj_database_url.config(engine="tqt.site.postgresql")
    _pool = {"min_size": 2, "max_size": 10, "timeout": 10}
    _given = DATABASES["default"].get("OPTIONS", {})
    DATABASES["default"]["OPTIONS"] = {"pool": _pool, "connect_timeout": 5, **_given}
    SESSION_ENGINE = "tqt.site.postgresql.sessions"
    # By this name a restore sees that tqt is running on another machine.
    DATABASES["default"]["OPTIONS"].setdefault("application_name", "tqt")

# Not named "default", or Channels would subscribe once for every socket.
CHANNEL_LAYERS: dict[str, Any] = {}
if os.environ.get("REDIS_URL"):
    _redis = {"address": os.environ["REDIS_URL"], "health_check_interval": 10}
    CHANNEL_LAYERS["workers"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_redis], "prefix": "tqt"},
    }

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The counts of the rate limits. The local one stands in while Redis is down.
_in_memory = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 10_000},
}
CACHES: dict[str, Any] = {"default": _in_memory, "local": _in_memory}
if os.environ.get("REDIS_URL"):
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": os.environ["REDIS_URL"],
        "KEY_PREFIX": "tqt",
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }
# Of any request's body, unless its view `takes_upload`.
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_500_000
# A deck's page has two fields for each card, and a compendium may hold a thousand of its own.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

AUTH_USER_MODEL = "accounts.Account"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "login"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies ignore the port, so Django's default names would clash with other local apps.
SESSION_COOKIE_NAME = "tqt_session"
CSRF_COOKIE_NAME = "tqt_csrf"
# Over plain HTTP browsers ignore this header and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

SITE = deployment.site()
# The server itself reads X-Forwarded-*, and only from these. Django would take anybody's word.
PROXIES = deployment.proxies() if SITE else []
if SITE:
    ALLOWED_HOSTS = [str(urlsplit(SITE).hostname)]
    CSRF_TRUSTED_ORIGINS = [SITE]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    MIDDLEWARE.insert(0, "tqt.site.health.HealthFirst")

# Seconds between the commands of a bot at a table.
BOT_PAUSE = float(os.environ.get("TQT_BOT_PAUSE", "0.8"))

# Seconds between a worker's polls of its tables: the most that a lost message delays a screen.
BEAT = float(os.environ.get("TQT_BEAT", "1"))

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = sorted((PACKAGE / "locale").glob("*"))
LANGUAGE_COOKIE_NAME = "tqt_language"
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SECURE = bool(SITE)
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ASSETS / "static",
    ("fonts/cinzel", fontpkg_cinzel.ROOT / "files"),
    ("fonts/alegreya-sans", fontpkg_alegreya_sans.ROOT / "files"),
]
SERVESTATIC_USE_FINDERS = True
# Browsers ask each time whether a file has changed, so an upgrade never runs old scripts.
SERVESTATIC_MAX_AGE = 0

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"brief": {"()": "tqt.site.storage_faults.causes.BriefLog"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["brief"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # It prints a traceback each second that Redis is down. `pubsub.py` says it once.
        "channels_redis": {"level": "CRITICAL"},
        # A mistyped address is no news to the person at the terminal.
        "django.request": {"level": "ERROR"},
        # Nor is a sign-in that came in another install's backup.
        "django.security.SuspiciousSession": {"level": "ERROR"},
    },
}

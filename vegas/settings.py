"""The one settings file, read from the environment."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(env.str("VEGAS_DATA_DIR", "~/.local/share/vegas")).expanduser()
DATA_DIR.mkdir(parents=True, exist_ok=True)
SECRET_KEY = "to be generated"
DEBUG = False

PUBLIC_URL = env.str("VEGAS_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"]
THROTTLE = env.bool("VEGAS_THROTTLE", True)
#: How many proxies of our own stand in front, and so how much of X-Forwarded-For to believe.
TRUSTED_PROXIES = env.int("VEGAS_TRUSTED_PROXIES", 0)
DAILY_DEAL = env.bool("VEGAS_DAILY_DEAL", True)
WEBHOOKS_ALLOW_PRIVATE = env.bool("VEGAS_WEBHOOKS_ALLOW_PRIVATE", False)
MAIL_ENABLED = False

INSTALLED_APPS = [
    "tournaments.desk",
    "unfold.apps.BasicAppConfig",
    "tournaments.desk.apps.DeskSiteConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "vegas",
    "vegas.accounts",
    "vegas.web",
    "games",
    "games.analysis",
    "tournaments",
    "tournaments.people",
    "tournaments.series",
    "tournaments.webhooks",
]
MIDDLEWARE = [
    "vegas.middleware.stamp_replies",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "vegas.middleware.route_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "vegas.urls"
WSGI_APPLICATION = "vegas.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
TIME_ZONE = "UTC"
USE_I18N = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Static files are served from the installed packages, so there is nothing to collect.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

DATABASES: dict[str, Any] = {"default": env.db_url("DATABASE_URL", f"sqlite:///{DATA_DIR}/vegas.sqlite3")}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
else:
    DATABASES["default"]["TEST"] = {"NAME": f"test_vegas_{os.getpid()}"}
CACHES = {"default": env.cache_url("CACHE_URL", "locmemcache://")}

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

CORS_ALLOWED_ORIGINS = env.list("VEGAS_CORS_ORIGINS", default=[])
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "x-request-id"]
CORS_EXPOSE_HEADERS = [
    "ETag",
    "Idempotent-Replayed",
    "RateLimit-Limit",
    "RateLimit-Remaining",
    "RateLimit-Reset",
    "Retry-After",
    "X-Request-ID",
    "X-Server-Time",
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["vegas.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["vegas.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "vegas.api.parsers.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "vegas.api.schema.Schema",
    "EXCEPTION_HANDLER": "vegas.api.errors.handle_exception",
}
#: Decides who besides its player may read a game. The games app cannot know, since it has no tournaments.
GAME_AUDIENCE = "tournaments.access.may_read_game"

CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", "memory://")
CELERY_TASK_DEFAULT_QUEUE = "vegas"
CELERY_TASK_IGNORE_RESULT = True

"""The one settings file, read from the environment. docs/running.md lists the variables."""

from urllib.parse import urlsplit

import django_stubs_ext

from vegas.config import connections, logging
from vegas.config import environment as env

django_stubs_ext.monkeypatch()

PRODUCTION = env.flag("VEGAS_PRODUCTION", False)
if PRODUCTION and not env.text("VEGAS_SECRET_KEY"):
    raise env.CannotStart("VEGAS_SECRET_KEY must be set in production. Make one with: openssl rand -hex 32")
if PRODUCTION and not env.text("VEGAS_PUBLIC_URL").lower().startswith("https://"):
    raise env.CannotStart("VEGAS_PUBLIC_URL must be set in production, to the https:// address that players use.")
DEBUG = env.flag("VEGAS_DEBUG", False)
if PRODUCTION and DEBUG:
    raise env.CannotStart("VEGAS_DEBUG must be off in production, since a debug page can show unseen cards.")

DATA_DIR = env.data_folder()
SECRET_KEY = env.matching("VEGAS_SECRET_KEY", ".{50,}", "50 characters or more") or env.stored_secret(
    DATA_DIR / "secret-key"
)

PUBLIC_URL = env.origin("VEGAS_PUBLIC_URL", env.text("VEGAS_PUBLIC_URL", "http://127.0.0.1:8000"))
_public_host = env.host("VEGAS_PUBLIC_URL", urlsplit(PUBLIC_URL).hostname or "")
_other_hosts = [env.host("VEGAS_ALLOWED_HOSTS", host) for host in env.items("VEGAS_ALLOWED_HOSTS")]
ALLOWED_HOSTS = [_public_host, *_other_hosts, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# The server speaks plain HTTP, so an https address means that a proxy stands in front.
_https = PUBLIC_URL.startswith("https://")
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
# Over plain HTTP a browser ignores it, with an error in its console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
#: How many proxies of our own stand in front, and so how much of X-Forwarded-For to believe.
TRUSTED_PROXIES = int(env.matching("VEGAS_TRUSTED_PROXIES", r"\d", "a number from 0 to 9", "1" if _https else "0"))
SECURE_SSL_REDIRECT = PRODUCTION
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if PRODUCTION else 0
# HSTS for subdomains and the preload list bind other sites, so they are for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

THROTTLE = env.flag("VEGAS_THROTTLE", True)
SIGN_UP = env.flag("VEGAS_SIGN_UP", True)
PUBLIC_EVENTS = env.choice("VEGAS_PUBLIC_EVENTS", ("anyone", "accounts", "staff"), "anyone")
DAILY_DEAL = env.flag("VEGAS_DAILY_DEAL", True)
#: Deals kept ready for each preset and difficulty.
POOL_SIZE = int(env.matching("VEGAS_POOL_SIZE", r"\d{1,4}", "a number from 0 to 9999", "5"))
WEBHOOKS_ALLOW_PRIVATE = env.flag("VEGAS_WEBHOOKS_ALLOW_PRIVATE", False)

_mail = connections.mail()
globals().update(_mail)
MAIL_ENABLED = bool(_mail)
DEFAULT_FROM_EMAIL = env.matching("VEGAS_MAIL_FROM", r".+@.+", "an email address", f"vegas@{_public_host}")

LOGGING = logging.configuration(
    env.choice("VEGAS_LOG_FORMAT", ["text", "json"], "json" if PRODUCTION else "text"),
    env.choice("VEGAS_LOG_LEVEL", ["debug", "info", "warning", "error"], "debug" if DEBUG else "info"),
    own_packages=["vegas", "games", "tournaments"],
)

METRICS_TOKEN = env.matching("VEGAS_METRICS_TOKEN", r"[!-~]{16,}", "16 ASCII characters or more, without spaces")
#: Functions that yield metrics from the database at each scrape.
METRICS_COLLECTORS = ["vegas.monitoring.metrics.heartbeat_ages", "tournaments.metrics.closing"]
#: Functions that return what is wrong with background work, or nothing. Beat logs it, and /healthz repeats it.
HEALTH_WARNINGS = ["tournaments.overdue.overdue_warning"]
#: The task whose last success is the sweep's heartbeat.
SWEEP_TASK = "tournaments.tasks.sweep"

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
    "vegas.events",
    "vegas.partners",
    "vegas.web",
    "games",
    "games.analysis",
    "tournaments",
    "tournaments.competitions",
    "tournaments.duels",
    "tournaments.moderation",
    "tournaments.people",
    "tournaments.series",
    "tournaments.webhooks",
]
MIDDLEWARE = [
    "vegas.http.middleware.stamp_replies",
    "vegas.monitoring.health.answer_probes",
    "vegas.monitoring.metrics.measure_requests",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "vegas.http.load_shedding.LoadSheddingMiddleware",
    "vegas.http.middleware.route_requests",
    "vegas.http.pages_only.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "vegas.http.pages_only.AuthenticationMiddleware",
    "vegas.http.pages_only.MessageMiddleware",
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

_namespace = env.matching("VEGAS_NAMESPACE", r"[\w-]{1,64}", "up to 64 letters, digits, - and _", "vegas")
DATABASES = {"default": connections.database(DATA_DIR)}
CACHES = {"default": connections.cache(_namespace)}

LOGIN_REDIRECT_URL = "admin:index"
AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

CORS_ALLOWED_ORIGINS = [
    env.origin("VEGAS_CORS_ORIGINS", origin, ("http", "https", "capacitor", "tauri"))
    for origin in env.items("VEGAS_CORS_ORIGINS")
    if origin != "*"
]
CORS_ALLOW_ALL_ORIGINS = "*" in env.items("VEGAS_CORS_ORIGINS")
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "authorization",
    "cache-control",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "x-request-id",
]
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
    "DEFAULT_AUTHENTICATION_CLASSES": ["vegas.partners.authentication.TokenOrKeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["vegas.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "vegas.api.parsers.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "vegas.api.schema.Schema",
    "EXCEPTION_HANDLER": "vegas.http.errors.handle_exception",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Vegas",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": ["vegas.api.schema.document.complete"],
}
#: Decides who besides its player may read a game. The games app cannot know, since it has no tournaments.
GAME_AUDIENCE = "tournaments.permissions.may_read_game"
#: Decides what the event stream tells, and to whom.
STREAM_FEED = "tournaments.stream.feed.TournamentFeed"

CELERY_BROKER_URL, CELERY_BROKER_TRANSPORT, CELERY_BROKER_TRANSPORT_OPTIONS = connections.broker(DATA_DIR)
CELERY_BROKER_USE_SSL = connections.redis_broker_tls(CELERY_BROKER_URL)
CELERY_BROKER_CONNECTION_TIMEOUT = 1
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_QUEUES = connections.queues(_namespace)
CELERY_TASK_DEFAULT_QUEUE = "vegas"
CELERY_TASK_IGNORE_RESULT = True
CELERY_IMPORTS = ["vegas.monitoring.heartbeats", "vegas.server.recycling"]
CELERY_BEAT_SCHEDULER = "vegas.server.scheduler:Scheduler"
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_MAX_MEMORY_PER_CHILD = 50_000  # in kB, as vegas/server/recycling.py counts them
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_PROC_ALIVE_TIMEOUT = 60

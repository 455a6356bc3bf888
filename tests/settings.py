"""The real settings, in a scratch folder. Only DATABASE_URL is taken from the environment."""

import atexit
import gc
import os
import secrets
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("VEGAS_", "CELERY_")) or name in ("CACHE_URL", "EMAIL_URL"):
        del os.environ[name]
os.environ["VEGAS_DATA_DIR"] = tempfile.mkdtemp(prefix="vegas-test-")
atexit.register(shutil.rmtree, os.environ["VEGAS_DATA_DIR"], ignore_errors=True)
# Collecting garbage as often as Python does by default slows every test.
gc.set_threshold(50_000)

from vegas.settings import *  # noqa: E402, F403
from vegas.settings import DATA_DIR, DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # In a file, so that threads can race on it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
else:
    DATABASES["default"]["TEST"] = {"NAME": f"test_vegas_{secrets.token_hex(6)}"}
    DATABASES["default"]["OPTIONS"]["connect_timeout"] = 60

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
THROTTLE = False
CELERY_BROKER_URL, CELERY_BROKER_TRANSPORT, CELERY_BROKER_TRANSPORT_OPTIONS = "memory://", None, {}
# Finds a static file when it is asked for, instead of listing them all for each test.
WHITENOISE_AUTOREFRESH = True

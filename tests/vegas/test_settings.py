import os
import runpy
import socket
import stat
from importlib.util import find_spec
from types import SimpleNamespace

import psutil
import pytest

from vegas.config.environment import CannotStart
from vegas.server.addresses import Address

PRODUCTION = {"VEGAS_PRODUCTION": "on", "VEGAS_SECRET_KEY": "k" * 64, "VEGAS_PUBLIC_URL": "https://cards.example.org"}


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "share")})

    def load(**variables):
        os.environ.update(variables)
        return SimpleNamespace(**runpy.run_path(find_spec("vegas.settings").origin))

    return load


def test_the_default_is_embedded_private_and_throttled(load, tmp_path):
    settings = load()
    assert tmp_path / "share" / "vegas" == settings.DATA_DIR
    assert stat.S_IMODE(settings.DATA_DIR.stat().st_mode) == 0o700
    assert stat.S_IMODE((settings.DATA_DIR / "secret-key").stat().st_mode) == 0o600
    assert settings.DATABASES["default"]["NAME"].parent == settings.DATA_DIR
    assert (settings.DEBUG, settings.THROTTLE, settings.MAIL_ENABLED, settings.TRUSTED_PROXIES) == (0, 1, 0, 0)
    assert settings.SECURE_PROXY_SSL_HEADER is None


def test_each_data_folder_keeps_a_secret_key_of_its_own(load, tmp_path):
    key = load().SECRET_KEY
    assert key == load().SECRET_KEY != load(VEGAS_DATA_DIR=str(tmp_path / "other")).SECRET_KEY
    assert key == load(VEGAS_SECRET_KEY=key).SECRET_KEY


@pytest.mark.parametrize(
    ("text", "value"), [("off", False), (" OFF\r", False), ("0", False), ("yes", True), ("", True)]
)
def test_a_flag_is_read_as_people_write_it(load, text, value):
    assert load(VEGAS_THROTTLE=text).THROTTLE is value


@pytest.mark.parametrize(
    ("text", "url", "host"),
    [
        ("HTTPS://Cards.Example.org:443/", "https://cards.example.org", "cards.example.org"),
        ("http://bücher.example:8080", "http://xn--bcher-kva.example:8080", "xn--bcher-kva.example"),
        ("http://[fd00:0::1]:8000", "http://[fd00::1]:8000", "[fd00::1]"),
    ],
)
def test_the_public_url_is_written_as_a_browser_sends_it(load, text, url, host):
    settings = load(VEGAS_PUBLIC_URL=text)
    assert (url, [url], host) == (settings.PUBLIC_URL, settings.CSRF_TRUSTED_ORIGINS, settings.ALLOWED_HOSTS[0])


def test_an_https_address_means_secure_cookies_behind_one_proxy(load):
    settings = load(VEGAS_PUBLIC_URL="https://cards.example.org")
    assert (settings.SESSION_COOKIE_SECURE, settings.CSRF_COOKIE_SECURE, settings.TRUSTED_PROXIES) == (True, True, 1)
    assert settings.SECURE_PROXY_SSL_HEADER == ("HTTP_X_FORWARDED_PROTO", "https")


def test_serving_every_network_offers_the_local_one_and_allows_each_name(load, monkeypatch):
    def interface(address, broadcast=None):
        return [SimpleNamespace(family=socket.AF_INET, address=address, broadcast=broadcast)]

    found = {"lo": interface("127.0.0.1"), "vpn": interface("10.8.0.2"), "wifi": interface("192.168.1.7", "yes")}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, SimpleNamespace(isup=True)))
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop")
    Address("0.0.0.0", 8123).offer_as_default("0.0.0.0")
    settings = load()
    assert settings.PUBLIC_URL == "http://192.168.1.7:8123"
    assert {"10.8.0.2", "laptop", "laptop.local", "localhost"} < set(settings.ALLOWED_HOSTS)


def test_a_public_url_that_is_set_wins_over_the_address_served(load):
    os.environ["VEGAS_PUBLIC_URL"] = "https://cards.example.org"
    Address("127.0.0.1", 8123).offer_as_default("127.0.0.1")
    assert load().PUBLIC_URL == "https://cards.example.org"


def test_a_database_url_gives_its_parts_and_options(load):
    database = load(DATABASE_URL="postgresql://me:p%40ss@db:6432/cards?sslmode=require").DATABASES["default"]
    assert [database[key] for key in ("USER", "PASSWORD", "HOST", "PORT", "NAME")] == [
        *("me", "p@ss", "db", "6432", "cards")
    ]
    assert database["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize(
    ("hosts", "host", "port"),
    [("one:5432,two:5433", "one,two", "5432,5433"), ("one:5432,[fd00::1]:5433", "one,fd00::1", "5432,5433")],
)
def test_a_database_url_may_list_hosts_and_the_one_that_writes_is_taken(load, hosts, host, port):
    database = load(DATABASE_URL=f"postgres://me:p,ss@{hosts}/cards").DATABASES["default"]
    assert [database[key] for key in ("PASSWORD", "HOST", "PORT")] == ["p,ss", host, port]
    assert database["OPTIONS"]["target_session_attrs"] == "read-write"


def test_debugging_logs_whole_tracebacks_and_is_refused_in_production(load):
    settings = load(VEGAS_DEBUG="on")
    assert settings.DEBUG
    assert not settings.LOGGING["formatters"]["plain"]["discreet"]
    with pytest.raises(CannotStart, match="VEGAS_DEBUG must be off in production"):
        load(**PRODUCTION)


def test_an_email_url_turns_mail_on(load):
    settings = load(EMAIL_URL="smtp+tls://me%40example.org:p%2Fss@mail.example.org")
    assert (settings.MAIL_ENABLED, settings.EMAIL_USE_TLS, settings.EMAIL_PORT) == (True, True, 587)
    assert (settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD) == ("me@example.org", "p/ss")


def test_cors_takes_a_list_of_origins_or_a_star(load):
    settings = load(VEGAS_CORS_ORIGINS="https://App.example.org/, capacitor://localhost")
    assert settings.CORS_ALLOWED_ORIGINS == ["https://app.example.org", "capacitor://localhost"]
    assert not settings.CORS_ALLOW_ALL_ORIGINS
    assert load(VEGAS_CORS_ORIGINS="*").CORS_ALLOW_ALL_ORIGINS


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("VEGAS_THROTTLE", "of"),
        ("VEGAS_TRUSTED_PROXIES", "-1"),
        ("VEGAS_POOL_SIZE", "many"),
        ("VEGAS_LOG_FORMAT", "xml"),
        ("VEGAS_NAMESPACE", "../up"),
        ("VEGAS_SECRET_KEY", "hunter2"),
        ("VEGAS_METRICS_TOKEN", "hunter2"),
        ("VEGAS_DATA_DIR", f"{__file__}/data"),
        ("VEGAS_DATA_DIR", "~nobody-at-all/data"),
        ("VEGAS_PUBLIC_URL", "cards.example.org"),
        ("VEGAS_PUBLIC_URL", "https://example.org/cards"),
        ("VEGAS_PUBLIC_URL", "https://me:hunter2@example.org"),
        ("VEGAS_PUBLIC_URL", "https://example.org:99999"),
        ("VEGAS_ALLOWED_HOSTS", "https://example.org"),
        ("VEGAS_CORS_ORIGINS", "example.org"),
        ("DATABASE_URL", "mysql://me:hunter2@db/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@db"),
        ("DATABASE_URL", "postgres://me:hunter2/x@db/cards"),
        ("DATABASE_URL", "postgres://me:hunter2%zz@db/cards"),
        ("DATABASE_URL", "postgres://me:x@hunter2@db/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@db/cards?colour=red"),
        ("CELERY_BROKER_URL", "redis://:hunter2@cache/first"),
        ("DATABASE_URL", "postgres://me:hunter2@one:5432,two:port/cards"),
        ("CELERY_BROKER_URL", "amqps://me:hunter2@rabbit?ssl_cert_reqs=maybe"),
        ("CACHE_URL", "amqp://me:hunter2@rabbit"),
        ("EMAIL_URL", "smtp://"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it_and_no_password(load, name, value):
    with pytest.raises(CannotStart) as refusal:
        load(**{name: value})
    [line] = str(refusal.value).splitlines()
    assert line.startswith(f"Error: {name} ")
    assert "hunter2" not in line


@pytest.mark.parametrize("missing", ["VEGAS_SECRET_KEY", "VEGAS_PUBLIC_URL"])
def test_production_does_not_guess(load, missing):
    with pytest.raises(CannotStart, match=f"{missing} must be set in production"):
        load(**PRODUCTION | {missing: ""})

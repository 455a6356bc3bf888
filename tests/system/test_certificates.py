"""The broker and the cache over TLS, with a certificate for `localhost` from a private authority."""

import shutil
import socket
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from tests.system.client import wait_until
from tests.system.faults.services import RabbitMQ, Redis, rabbitmq_program, reserve_port
from tests.system.scenes import play_a_tournament
from tests.system.servers import Server, needs_postgres

pytestmark = [
    needs_postgres,
    pytest.mark.skipif(
        not (shutil.which("openssl") and shutil.which("redis-server") and rabbitmq_program()),
        reason="needs openssl, redis-server and rabbitmq-server",
    ),
]

CHECK = "from vegas.server import startup; startup.check_broker_and_cache()"


class TlsRedis(Redis):
    def __init__(self, keys):
        self.keys = keys

    def command(self):
        files = ["--tls-cert-file", self.keys / "server.pem", "--tls-key-file", self.keys / "server.key"]
        return [*super().command(), "--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no", *files]

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class TlsRabbitMQ(RabbitMQ):
    def __init__(self, keys):
        self.keys = keys

    def prepare(self, cleanup):
        super().prepare(cleanup)
        # Erlang's schedulers otherwise spin as they wait, and it starts very slowly on a busy machine.
        self.options["env"]["RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS"] = "+S 1 +sbwt none +sbwtdcpu none +sbwtdio none"
        self.tls_port = cleanup.enter_context(reserve_port()).getsockname()[1]
        with (self.folder / "rabbitmq.conf").open("a") as settings:
            print(f"listeners.ssl.only = 127.0.0.1:{self.tls_port}", file=settings)
            print(f"ssl_options.certfile = {self.keys / 'server.pem'}", file=settings)
            print(f"ssl_options.keyfile = {self.keys / 'server.key'}", file=settings)


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    common = "openssl req -x509 -newkey rsa:2048 -nodes -days 1"
    for arguments in (
        "-subj /CN=authority -keyout ca.key -out ca.pem -addext keyUsage=critical,keyCertSign",
        "-subj /CN=localhost -keyout server.key -out server.pem -CA ca.pem -CAkey ca.key "
        "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ):
        subprocess.run(f"{common} {arguments}".split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def redis_url(keys):
    """With a place for the host."""
    with TlsRedis(keys) as redis:
        yield f"rediss://{{}}:{redis.port}/0"


@pytest.fixture(scope="module")
def amqp_url(keys):
    with TlsRabbitMQ(keys) as rabbitmq:
        yield f"amqps://{{}}:{rabbitmq.tls_port}//"


@pytest.fixture
def url(request, scheme):
    return request.getfixturevalue(f"{scheme}_url")


@pytest.fixture
def idle():
    with closing(Server()) as server:
        yield server


@pytest.mark.parametrize(
    ("variable", "scheme"), [("CELERY_BROKER_URL", "redis"), ("CELERY_BROKER_URL", "amqp"), ("CACHE_URL", "redis")]
)
def test_a_certificate_is_checked_and_each_way_on_that_the_refusal_names_works(idle, url, keys, variable):
    named, misnamed = url.format("localhost"), url.format("127.0.0.1")
    trusting = {"SSL_CERT_FILE": str(keys / "ca.pem")}

    def errors(url, **env):
        env = idle.env | env | {variable: url}
        return subprocess.run([sys.executable, "-c", CHECK], env=env, capture_output=True, text=True).stderr

    [line] = errors(misnamed, **trusting).splitlines()
    assert f"at {variable}: IP address mismatch" in line
    assert "?ssl_check_hostname=false" in line
    assert errors(f"{misnamed}?ssl_check_hostname=false", **trusting) == ""
    assert "Cannot trust the certificate" in errors(named)
    assert errors(f"{named}?ssl_ca_certs={keys / 'ca.pem'}") == ""
    assert errors(f"{misnamed}?ssl_cert_reqs=none") == ""


def test_a_worker_refuses_a_bad_certificate_and_the_web_role_says_so_and_starts(idle, redis_url):
    idle.env["CELERY_BROKER_URL"] = redis_url.format("localhost")
    done = idle.run("worker", check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "?ssl_cert_reqs=none" in done.stderr
    idle.spawn("web", "--port", str(idle.port), "--processes", "1")
    wait_until(lambda: "?ssl_cert_reqs=none" in idle.log)
    wait_until(lambda: answers(idle))


def answers(server):
    with suppress(OSError), socket.create_connection(("127.0.0.1", server.port)):
        return server.client().get(f"{server.url}/livez").status == 200
    return False


@pytest.mark.parametrize("scheme", ["redis", "amqp"])
def test_a_tournament_closes_over_a_checked_connection(url, keys):
    with Server(env={"CELERY_BROKER_URL": url.format("localhost"), "SSL_CERT_FILE": str(keys / "ca.pem")}) as server:
        play_a_tournament(server.player(), server.player())

"""The supervisor."""

import re
import signal
import socket
from contextlib import closing, suppress

import psutil
import pytest

from tests.system.client import wait_until
from tests.system.scenes import play_a_tournament
from tests.system.servers import Server, is_running, needs_postgres

ROLES = ("web", "worker", "solver", "beat")


@pytest.fixture
def own():
    with Server() as server:
        wait_until(lambda: "Vegas is ready" in server.log)
        # The tether and one process of the pool.
        wait_until(lambda: all(len(server.role(name).children()) >= 2 for name in ("worker", "solver")))
        yield server


@pytest.mark.once
def test_the_first_start_prints_its_addresses_and_an_admin_password_that_works_once_only(own):
    assert f"{own.url}/admin/" in own.log
    login = {"username": "admin", "password": own.admin_password}
    token = own.client().post("/auth/login/", login, expect=200)["token"]
    key = (own.data_dir / "secret-key").read_text()
    assert own.stop() == 0

    own.start()
    wait_until(lambda: own.log.count("Vegas is ready") == 2)
    assert own.log.count("Password") == 1
    assert (own.data_dir / "secret-key").read_text() == key
    own.client().get("/me/", headers={"Authorization": f"Bearer {token}"}, expect=200)
    assert not re.search("ERROR|WARNING|Traceback", own.log)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
@pytest.mark.once
def test_no_process_outlives_the_supervisor(own, number):
    family = own.processes()
    own.process.send_signal(number)
    assert own.process.wait() == (-number if number == signal.SIGKILL else 0)
    wait_until(lambda: not any(map(is_running, family)))
    socket.create_server(("127.0.0.1", own.port)).close()


@pytest.mark.once
def test_a_killed_role_is_restarted_and_leaves_no_orphan(own):
    family = own.processes()
    for name in ROLES:
        own.role(name).kill()
    wait_until(lambda: not any(map(is_running, family)))
    wait_until(lambda: all(own.log.count(f"Started {name} ") == 2 for name in ROLES))
    wait_until(own.is_ready)
    play_a_tournament(own.player(), own.player())


@pytest.mark.once
def test_a_request_in_hand_is_answered_during_a_stop(own):
    body = b'{"deal": {"pysol": "1"}, "moves": "AS>F"}'
    head = b"POST /api/v1/replays/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", own.port)) as connection, connection.makefile("rb") as reply:
        connection.sendall(head + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body))
        assert b"100 Continue" in reply.readline()
        own.process.terminate()
        wait_until(lambda: not own.is_ready())
        connection.sendall(body)
        assert b'"score":-47' in reply.read()
    assert own.process.wait() == 0


def test_it_listens_on_loopback_only_and_the_solver_yields_to_play(server):
    listening = set()
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            listening |= {link.laddr for link in process.net_connections() if link.status == psutil.CONN_LISTEN}
    assert listening == {("127.0.0.1", server.port)}
    wait_until(lambda: server.role("solver").nice() == min(19, server.role("web").nice() + 10))


@pytest.mark.once
def test_a_port_that_another_vegas_holds_gets_one_line(server):
    with closing(Server()) as second:
        done = second.run("serve", "--port", str(server.port), check=False)
    assert done.returncode == 1
    assert done.stderr == f"Error: Port {server.port} is taken on 127.0.0.1. Choose another with --port.\n"


@pytest.mark.parametrize(
    ("variable", "url"),
    [
        ("DATABASE_URL", "postgres://vegas:hunter2@{}/vegas"),
        ("CELERY_BROKER_URL", "redis://:hunter2@{}/0"),
        ("CELERY_BROKER_URL", "amqp://vegas:hunter2@{}//"),
        ("CACHE_URL", "redis://:hunter2@{}/0"),
    ],
)
@pytest.mark.once
def test_a_service_out_of_reach_gets_one_line_without_its_password(variable, url):
    with socket.socket() as deaf, closing(Server()) as server:
        deaf.bind(("127.0.0.1", 0))
        env = {variable: url.format(f"127.0.0.1:{deaf.getsockname()[1]}")}
        done = server.run("serve", "--port", str(server.port), env=env, check=False)
    assert done.returncode == 1
    assert re.fullmatch(f"Error: Cannot reach the \\w+ at {variable}: .*refused.*\n", done.stderr)
    assert "hunter2" not in done.stdout + done.stderr


@needs_postgres
@pytest.mark.parametrize("broker", ["redis", "rabbitmq"])
def test_two_servers_share_a_broker_without_taking_each_others_work(broker):
    with closing(Server(postgres=True, broker=broker)) as idle, Server(postgres=True, broker=broker) as busy:
        idle.run("migrate")
        idle.spawn("worker", "--processes", "1")
        play_a_tournament(busy.player(), busy.player())
        code = "from vegas.models import Heartbeat; print(Heartbeat.objects.count())"
        assert idle.manage("shell", "-v0", "-c", code) == "0\n"

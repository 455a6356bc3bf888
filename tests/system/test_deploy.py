"""The files in deploy/: linted, and their own commands and variables run against local services."""

import json
import os
import re
import secrets
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import urllib3
import yaml

from tests.system.client import PASSWORD, PATIENCE, Client, wait_until
from tests.system.scenes import play_a_tournament
from tests.system.servers import Server, free_port, needs_postgres
from tests.system.streams import events_in

DEPLOY = Path(__file__).parents[2] / "deploy"
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
EXAMPLE = dict(re.findall(r"^(\w+)=(.*)$", (DEPLOY / "example.env").read_text(), re.MULTILINE))
URLS = {"DATABASE_URL", "CELERY_BROKER_URL", "CACHE_URL"}
ROLES = ["web", "worker", "solver", "beat"]


def tool(name):
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return shutil.which(name, path=search) or pytest.skip(f"needs {name}")


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def filled_in(public_url):
    blanks = ["VEGAS_SECRET_KEY", "VEGAS_METRICS_TOKEN", "POSTGRES_PASSWORD"]
    return EXAMPLE | {"VEGAS_PUBLIC_URL": public_url} | {name: secrets.token_hex(32) for name in blanks}


def compose_commands():
    return {name: SERVICES[name]["command"] for name in ["migrate", *ROLES]}


def systemd_commands():
    def command(unit, role=""):
        return re.search(r"ExecStart=\S+/vegas (.*)", (DEPLOY / "systemd" / unit).read_text())[1].replace("%i", role)

    roles = re.findall(r"vegas@(\w+)", (DEPLOY / "systemd" / "vegas.target").read_text())
    return {"migrate": command("vegas-migrate.service").split()} | {
        role: command("vegas@.service", role).split() for role in roles
    }


@pytest.mark.once
def test_the_dockerfile_lints():
    assert not output(tool("hadolint"), DEPLOY / "Dockerfile").stdout


@pytest.mark.once
def test_the_compose_file_is_valid_and_its_urls_name_its_own_services(tmp_path):
    shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns(".env"))
    variables = filled_in("https://localhost")
    (tmp_path / "deploy" / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    config = output(tool("docker-compose"), "config", cwd=tmp_path / "deploy", env={"PATH": os.defpath}).stdout
    services = yaml.safe_load(config)["services"]
    database = services["postgres"]["environment"]
    for role in ["migrate", *ROLES]:
        environment = services[role]["environment"]
        assert {urlsplit(environment[name]).hostname for name in URLS} == {"postgres", "redis"}
        assert environment["DATABASE_URL"] == (
            "postgres://{POSTGRES_USER}:{POSTGRES_PASSWORD}@postgres/{POSTGRES_DB}".format(**database)
        )
        assert environment["VEGAS_SECRET_KEY"] == variables["VEGAS_SECRET_KEY"]


@pytest.mark.once
def test_the_systemd_units_verify(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/vegas/bin/vegas", sys.executable))
    assert "vegas" not in output(tool("systemd-analyze"), "verify", *tmp_path.iterdir()).stderr


@pytest.mark.once
def test_the_example_environment_refuses_to_start_until_filled_in_and_then_checks_clean():
    with closing(Server()) as server:
        assert "VEGAS_SECRET_KEY must be set" in server.run("migrate", env=EXAMPLE, check=False).stderr
        server.env |= filled_in("https://localhost") | dict.fromkeys(URLS, "")
        assert "no issues" in server.manage("check", "--deploy", "--fail-level", "WARNING")


def start_proxy(stack, server):
    """Caddy on the real Caddyfile, kept to loopback and to a certificate authority of its own, which it returns."""
    env = server.env | dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(server.folder))
    env["VEGAS_UPSTREAM"] = f"127.0.0.1:{server.port}"
    config = json.loads(output(tool("caddy"), "adapt", "--config", DEPLOY / "Caddyfile", env=env).stdout)
    config["admin"] = {"disabled": True}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    [site] = config["apps"]["http"]["servers"].values()
    site |= {"listen": [f"127.0.0.1{site['listen'][0]}"], "automatic_https": {"disable_redirects": True}}
    (server.folder / "caddy.json").write_text(json.dumps(config))
    log = stack.enter_context((server.folder / "log").open("ab"))
    command = [tool("caddy"), "run", "--config", server.folder / "caddy.json"]
    stack.callback(stack.enter_context(subprocess.Popen(command, env=env, stderr=log)).kill)
    wait_until(lambda: "certificate obtained" in server.log)
    return ssl.create_default_context(cafile=server.folder / "caddy/pki/authorities/local/root.crt")


def secure_client(url, authority):
    client = Client(url)
    client.pool = urllib3.PoolManager(retries=False, timeout=PATIENCE, ssl_context=authority)

    def answers():
        with suppress(urllib3.exceptions.HTTPError):
            return client.get(f"{url}/healthz").status == 200

    wait_until(answers)
    return client


@needs_postgres
@pytest.mark.parametrize("read_commands", [compose_commands, systemd_commands])
def test_the_roles_hold_a_tournament_behind_the_proxy_log_no_secret_and_stop_cleanly(read_commands):
    commands, url = read_commands(), f"https://localhost:{free_port()}"
    with closing(Server(postgres=True)) as server, ExitStack() as stack:
        server.env |= {name: value for name, value in filled_in(url).items() if name not in URLS}
        server.run(*commands["migrate"])
        commands["web"] = [*commands["web"], "--host", "127.0.0.1", "--port", str(server.port)]
        processes = [server.spawn(*commands[role]) for role in ROLES]
        server.wait_until_ready(processes[0])
        _, _, *healthcheck = SERVICES["web"]["healthcheck"]["test"]
        output(sys.executable, *(part.replace("8000", str(server.port)) for part in healthcheck))
        assert server.client().get("/me/").status == 301

        authority = start_proxy(stack, server)
        first, second = (secure_client(url, authority).register() for _ in range(2))
        asking = {"Authorization": f"Bearer {first.token}", "Accept-Encoding": "gzip"}
        stream = first.pool.request("GET", f"{url}/api/v1/events/", headers=asking, preload_content=False)
        events = events_in(stream)
        assert next(events)["type"] == "ready"
        tournament = first.get(play_a_tournament(first, second) + "/")
        assert any(event["type"] == "tournament.closed" for event in events)
        assert "max-age" in tournament.headers["Strict-Transport-Security"]
        assert tournament["invite_url"].startswith(url)
        assert "Secure" in first.get(f"{url}/admin/login/", expect=200).headers["Set-Cookie"]
        second.post(f"/invites/{tournament['invite_code']}/nowhere/", expect=404)
        scraper = {"Authorization": f"Bearer {server.env['VEGAS_METRICS_TOKEN']}"}
        wait_until(lambda: b" +Inf" not in first.get(f"{url}/metrics", headers=scraper, expect=200).body)

        for process in processes:
            process.terminate()
        assert [process.wait(PATIENCE) for process in processes] == [0, 0, 0, 0]
        records = [json.loads(line) for line in server.log.splitlines()]
        assert any(record.get("message") == "POST unrouted answered 404" for record in records)
        assert not [record for record in records if record["level"] == "error"]
        for secret in (PASSWORD, first.token, tournament["invite_code"], server.env["VEGAS_SECRET_KEY"]):
            assert secret not in server.log

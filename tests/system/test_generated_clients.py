"""Clients that other people's generators make from the served schema."""

import importlib
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from secrets import token_hex

import pytest

from tests.contract.files import ROOT
from tests.system.client import PASSWORD, PATIENCE, wait_until
from tests.system.outside import program

NPM_PACKAGES = ["openapi-typescript@7.13.0", "typescript@5.9.3", "openapi-fetch@0.17.0"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=5 * PATIENCE)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def folder(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    (folder / "schema.json").write_bytes(server.client().get("/schema/", expect=200).body)
    return folder


class Generated:
    """Calls one player's operations, named like `games.send_moves`, and gives the parsed reply."""

    def __init__(self, url):
        package, self.models = map(importlib.import_module, ["vegas_client", "vegas_client.models"])
        options = {"base_url": url, "raise_on_unexpected_status": True, "timeout": PATIENCE}
        self.client = package.Client(**options)
        session = self("auth.register", body=self.models.RegisterBody(f"player-{token_hex(5)}", PASSWORD))
        self.id, self.client = session.user.id, package.AuthenticatedClient(token=session.token, **options)

    def __call__(self, name, *ids, **options):
        return self.detailed(name, *ids, **options).parsed

    def detailed(self, name, *ids, **options):
        return importlib.import_module(f"vegas_client.api.{name}").sync_detailed(*ids, client=self.client, **options)


@pytest.fixture(scope="module")
def python_client(folder):
    [config] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/clients.md").read_text("utf-8"), re.DOTALL)
    (folder / "config.yaml").write_text(f"{config}post_hooks: []")  # they would only format the code
    options = ["--path", "schema.json", "--config", "config.yaml", "--meta", "none", "--fail-on-warning"]
    run(sys.executable, "-m", "openapi_python_client", "generate", *options, cwd=folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("vegas_client.models")


def test_a_generated_python_client_plays_a_whole_tournament(server, python_client):
    models, ann, bob = python_client, Generated(server.url), Generated(server.url)
    terms = models.TournamentBody(
        name="Friday ♠ night",
        closes_at=datetime.now(UTC) + timedelta(hours=1),
        rules=models.CustomRules(preset=models.Preset.VEGAS, undo=models.RulesUndo.SAFE),
        deals=[models.DealByPysol("1"), models.DealBySeed("friday night")],
    )
    event, again = (ann("tournaments.create_tournament", body=terms, idempotency_key="friday") for _ in range(2))
    assert event == again
    assert bob("tournaments.get_tournament", event.id).code == models.ErrorCode.NOT_FOUND

    for player, lines in [(ann, ["AS>F", "D"]), (bob, [["AS>F", "AH>F"], "D D D D D D D D AH>F"])]:
        player("tournaments.accept_invite", event.invite_code)
        for number, moves in enumerate(lines, 1):
            game = player("tournaments.start_game", event.id, number)
            assert game.board.stock == [None] * 24
            game = player("games.send_moves", game.id, body=models.MovesBody(0, moves))
            refusal = player("games.send_moves", game.id, body=models.MovesBody(game.move_count, "R"))
            assert (refusal.reason, refusal.game) == (models.IllegalMoveReason.NO_REDEAL, game)
            assert player("games.finish_game", game.id).status == models.GameStatus.FINISHED

    ann("tournaments.close_tournament", event.id)
    wait_until(lambda: bob("tournaments.get_standings", event.id).final, what="the close")
    reply = bob.detailed("tournaments.get_standings", event.id)
    rows = [(row.rank, row.player.id, row.points, row.scores) for row in reply.parsed.results]
    assert rows == [(1, bob.id, -89, [-42, -47]), (2, ann.id, -99, [-47, -52])]
    assert bob.detailed("tournaments.get_standings", event.id, if_none_match=reply.headers["ETag"]).status_code == 304
    assert bob("tournaments.get_deal", event.id, 2).seed == "friday night"
    assert bob("games.get_game", reply.parsed.results[1].games[0]).moves == "AS>F"
    archive = bob("tournaments.get_archive", event.id).payload.read().decode()
    assert "Verified" in server.run("verify", "-", input=archive).stdout


@pytest.fixture(scope="module")
def node(folder):
    node, npm = program("node"), program("npm")
    (folder / "package.json").write_text('{"type": "module"}')
    run(npm, "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", *NPM_PACKAGES, cwd=folder)
    run(node, "node_modules/openapi-typescript/bin/cli.js", "schema.json", "--output", "vegas.ts", cwd=folder)
    return node


@pytest.mark.once
def test_the_generated_typescript_compiles_and_its_types_are_exact(folder, node):
    (folder / "usage.ts").write_bytes((ROOT / "tests/contract/usage.ts").read_bytes())
    options = ["--strict", "--noEmit", "--lib", "es2022", "--target", "es2022", "--moduleResolution", "bundler"]
    assert run(node, "node_modules/typescript/bin/tsc", *options, "usage.ts", cwd=folder) == ""


_NEW_KEY = """
from vegas.partners import keys
admin, app = User(is_superuser=True), App.objects.create(name="Manual")
keys.allow_organizing(admin, app.pk, True)
print(keys.issue_key(admin, app.pk))
"""
_APP = """
import * as app from "./app.js";
const [url, key] = process.argv.slice(2);
const backend = app.connect(url, key);
const { token, user } = await app.signIn(backend, "42", "Zoë");
const [device, series] = [app.connect(url, token), await app.startDaily(backend)];
await device.PATCH("/api/v1/me/", { body: { metadata: { flag: "fr" } } });
await app.addPlayer(backend, series, user.id);
const [duel, [row]] = [await app.playNow(device), await app.playToday(device, series)];
console.log(duel.status, duel.move_count, row.rank, row.player.name, row.metadata.flag);
"""


@pytest.mark.once
def test_the_manuals_app_plays_now_and_runs_a_daily_deal(server, folder, node):
    blocks = re.findall(r"```ts\n(.*?)```", (ROOT / "docs/apps.md").read_text("utf-8"), re.DOTALL)
    (folder / "app.ts").write_text("".join(blocks), "utf-8")
    (folder / "main.js").write_text(_APP, "utf-8")
    options = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    run(node, "node_modules/typescript/bin/tsc", *options, "app.ts", cwd=folder)
    key = server.manage("shell", "-v0", "-c", _NEW_KEY).strip()
    assert run(node, "main.js", server.url, key, cwd=folder).splitlines()[0] == "finished 1 1 Zoë fr"

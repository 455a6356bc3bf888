"""The code in docs/clients.md and examples/bot.py, against a real server."""

import json
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from games.klondike import Deal
from tests.contract.files import ROOT
from tests.system.client import PATIENCE, Client
from tests.system.outside import program
from tests.system.scenes import close, open_tournament
from tests.system.servers import bare_environment

BOT = ROOT / "examples/bot.py"


@pytest.fixture
def javascript(tmp_path):
    """`javascript(body, name=value)` runs a function's body after the guide's code, and gives what it returns."""
    node = program("node")
    guide = "\n".join(re.findall(r"```js\n(.*?)```", (ROOT / "docs/clients.md").read_text("utf-8"), re.DOTALL))

    def run(body, **values):
        call = f"(async ({{ {', '.join(values)} }}) => {{ {body} }})({json.dumps(values)})"
        (tmp_path / "guide.mjs").write_text(f"{guide}\nconsole.log(JSON.stringify(await {call}));", "utf-8")
        return json.loads(output_of([node, tmp_path / "guide.mjs"]))

    return run


@pytest.fixture
def lossy(server):
    """The address of a way to the server that loses the reply to the first guest made, and to the first moves."""
    losing = {"guest", "moves"}

    class Relay(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {
                name: self.headers[name] for name in ("Authorization", "Idempotency-Key") if name in self.headers
            }
            reply = Client(server.url).send(self.command, server.url + self.path, body or None, headers=headers)
            if (route := self.path.split("/")[-2]) in losing:
                losing.remove(route)
                return
            self.send_response_only(reply.status)
            self.end_headers()
            self.wfile.write(reply.body)

        do_GET = do_POST

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_port}"
        relay.shutdown()
    assert not losing


def output_of(command, **variables):
    env = bare_environment() | {"no_proxy": "127.0.0.1", **variables}
    done = subprocess.run(command, capture_output=True, text=True, env=env, timeout=3 * PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout


def invitation(organizer, **terms):
    tournament = open_tournament(organizer, **terms)
    return tournament, organizer.get(f"{tournament}/", expect=200)["invite_code"]


def test_live_play_survives_lost_replies_mistakes_and_a_second_device(server, lossy, javascript):
    tournament, code = invitation(organizer := server.player())
    counts = javascript(
        """
        const call = await newGuest(server, "Zoë");
        const start = await enter(call, code);
        const moved = await send(call, start, "AS>F");
        const mistaken = await send(call, moved, "AH>F KS>F D");
        const behind = await send(call, start, "D");
        const [resumed] = await resume(call);
        const late = await send(call, await finish(call, resumed), "D");
        return [start, moved, mistaken, behind, resumed, late].map((game) => [game.move_count, game.status]);
        """,
        server=lossy,
        code=code,
    )
    assert counts == [[0, "playing"], [1, "playing"], *[[2, "playing"]] * 3, [2, "finished"]]
    [row] = organizer.get(f"{tournament}/standings/", expect=200)["results"]
    assert (row["player"]["name"], row["points"]) == ("Zoë", -42)


def test_an_error_is_thrown_with_its_code(server, javascript):
    body = 'return enter(await newGuest(server, "Zoë"), "WRONG").catch((problem) => problem.code);'
    assert javascript(body, server=server.url) == "not_found"


def test_an_offline_log_is_uploaded_whole_however_much_of_it_arrived_before(server, javascript):
    _, code = invitation(server.player(), play="offline")
    stock, game = javascript(
        """
        const call = await newGuest(server, "Zoë");
        const game = await enter(call, code);
        await send(call, game, log.slice(0, 2));
        await upload(call, game.id, log);
        return [game.board.stock, await upload(call, game.id, log)];
        """,
        server=server.url,
        code=code,
        log=["AS>F", "AH>F", "D", "D", "AC>F"],
    )
    assert stock == list(Deal.from_pysol(1).layout.stock)
    assert (game["status"], game["moves"], game["score"]) == ("finished", "AS>F AH>F D D AC>F", -37)


@pytest.mark.once
def test_the_shuffle_deals_what_the_server_deals(javascript):
    seeds = ["friday night", "42", "Zoe\u0308 ♠ 🃏", " padded "]
    layouts = javascript("return Promise.all(seeds.map(shuffle));", seeds=seeds)
    assert layouts == [Deal.from_seed(seed).layout.as_json() for seed in seeds]


def test_a_commitment_proves_its_own_deal_and_no_other(server, javascript):
    organizer = server.player()
    tournament = open_tournament(organizer, deals=[{"seed": "one"}, {"seed": "two"}])
    promised = organizer.get(f"{tournament}/", expect=200)["commitments"]
    close(organizer, tournament)
    deal = organizer.get(f"{tournament}/deals/1/", expect=200).json
    body = "return Promise.all(promised.map((commitment) => isHonest(commitment, deal)));"
    assert javascript(body, promised=promised, deal=deal) == [True, False]


def test_the_bot_is_short_and_enters_the_daily_deal_as_a_guest(lossy):
    assert len(BOT.read_text().splitlines()) < 100
    said = output_of([sys.executable, "-I", "-S", BOT, lossy])
    cards, score = re.fullmatch(r"Daily deal.*: (\d+) cards home in \d+ moves, score (-?\d+)\.\n", said).groups()
    assert int(score) == 5 * int(cards) - 52


def test_the_bot_resumes_a_players_game_and_plays_it_out(server):
    player = server.player()
    daily = player.get("/daily/", expect=200)["id"]
    player.post(f"/tournaments/{daily}/entries/", expect=201)
    game = f"/games/{player.post(f'/tournaments/{daily}/deals/1/games/', expect=201)['id']}"
    player.post(f"{game}/moves/", {"at": 0, "moves": "D"}, expect=200)
    output_of([sys.executable, BOT, server.url], VEGAS_TOKEN=player.token)
    played = player.get(f"{game}/", expect=200)
    assert (played["status"], played["board"]["stock"]) == ("finished", [])

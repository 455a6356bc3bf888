// One of my duels: the wait for a rival, and after my game the result.

import { get, nullIf, request } from "../core/api.js";
import { h, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { every, secondsUntil } from "../core/time.js";
import { button } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";
import { duelResult } from "./result.js";
import { playDuel, termsOf } from "./starting.js";

const LONGEST_WAIT = 15;

export async function duelPage({ id, signal }) {
  const duel = await get(`/duels/${id}/`);
  signal.throwIfAborted();
  if (!duel.game) return waitingRoom(duel, signal);
  if (duel.game.status === "playing") return go(`/games/${duel.game.id}`, { replace: true });
  return resultPage(duel, signal);
}

function waitingRoom(duel, signal) {
  const { id, created_at } = duel.tournament;
  const address = location.pathname;
  let waiting = true;

  async function look() {
    const latest = waiting && (await get(`/duels/${id}/`).catch(nullIf("not_found")));
    if (!waiting || signal.aborted || (latest && !latest.game)) return;
    waiting = false;
    await go(latest ? `/games/${latest.game.id}` : "/", { replace: true });
  }
  /** False if a rival came first, so that the clock is running. */
  async function stopWaiting() {
    waiting = false;
    try {
      await request("DELETE", `/tournaments/${id}/entries/me/`).catch(nullIf("not_found"));
      return true;
    } catch (error) {
      waiting = true;
      if (error.code !== "already_started") throw error;
      return false;
    }
  }
  const instead = (action) => async () => ((await stopWaiting()) ? action() : reload());

  const seconds = h("p.amount", { role: "timer" });
  function tick() {
    const left = Math.max(0, Math.ceil(LONGEST_WAIT + secondsUntil(created_at)));
    seconds.textContent = Math.min(left, LONGEST_WAIT);
    // Asking ends a wait that is over, whatever the worker is doing.
    if (left <= 1) return look();
  }
  tick();
  every(0.5, signal, tick);
  follow({ tournaments: [id], signal, refresh: look, seconds: 1 });
  // Nobody should be dealt a game that they will not see.
  signal.addEventListener("abort", () => waiting && location.pathname !== address && stopWaiting().catch(() => {}));

  const playTheHouse = () => playDuel({ ...termsOf(duel), opponent: "bot" }, { replace: true });
  return welcome(
    "Looking for a rival…",
    seconds,
    h("p.quiet", "If nobody comes, you race the house. Most cards home in five minutes wins, and then the faster."),
    h(
      "div.actions",
      button("Play the house now", instead(playTheHouse)),
      button(
        "Stop looking",
        instead(() => go("/", { replace: true })),
        ".bare",
      ),
    ),
  );
}

async function resultPage(duel, signal) {
  const { id } = duel.tournament;
  const page = h("div.page.narrow");
  const headline = h("h1", { "aria-live": "polite" });
  const body = h("div.stack");
  const draw = redrawing(body, ({ latest, progress }) => {
    const { title, parts } = duelResult(latest, progress);
    headline.textContent = title;
    return parts;
  });
  async function show(latest) {
    const watched = latest.tournament.watch !== "none" && !latest.rival_game;
    const rows = watched ? (await get(`/tournaments/${id}/progress/`)).results : [];
    draw({ latest, progress: rows.find(({ player }) => player.id === latest.rival.id) });
  }
  await show(duel);
  if (duel.tournament.status !== "closed") {
    const refresh = async () => show(await get(`/duels/${id}/`));
    follow({ tournaments: [id], signal, refresh, onEvent: (_, refreshSoon) => refreshSoon(), seconds: 2 });
  }
  page.append(h("p.eyebrow", "Duel"), headline, body);
  return page;
}

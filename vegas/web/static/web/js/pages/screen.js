// Standings for a projector. It shows only what the public may see, whoever is signed in.

import { get } from "../core/api.js";
import { h, icon, named, redrawing } from "../core/dom.js";
import { every } from "../core/time.js";
import { count } from "../core/words.js";
import { isRunning, when } from "../tournaments/terms.js";
import { pointsColumn, rankedTable } from "../results/standings.js";
import { button } from "../ui/controls.js";
import { empty } from "../ui/parts.js";

const REFRESH_EVERY = 2;
const ROWS_A_COLUMN = 10;

export async function screenPage({ id, signal }) {
  const body = h("div.stage");
  const show = redrawing(body, stage);
  // The desk's link has a key after the #, which opens a private tournament without signing in.
  const key = encodeURIComponent(location.hash.slice(1));
  async function load() {
    const { tournament, leaders } = await get(`/tournaments/${id}/screen/${key && `?key=${key}`}`);
    show({ tournament, rows: leaders, state: when(tournament) });
  }
  await load();
  every(REFRESH_EVERY, signal, load);
  const back = h("a.button.bare", { href: `/tournaments/${id}`, "aria-label": "Back to the tournament" }, icon("back"));
  const enlarge = button([icon("screen"), "Full screen"], () => screen.requestFullscreen(), ".bare");
  const screen = h("div.screen", h("div.heading", key ? h("span") : back, document.fullscreenEnabled && enlarge), body);
  return screen;
}

function whyEmpty(tournament, rows) {
  if (tournament.status === "cancelled") return "There are no results.";
  return rows ? "Scores appear here as games finish." : "Scores stay face down until it closes.";
}

function stage({ tournament, rows, state }) {
  const column = (results) =>
    results.length > 0 && rankedTable({ results }, [pointsColumn(tournament)], (player) => named(player.name));
  const joinable = isRunning(tournament) && tournament.visibility === "public";
  return [
    h("h1", named(tournament.name)),
    h(
      "p.quiet",
      `${tournament.status === "closed" ? "Final standings" : state} · ${count(tournament.entrant_count, "player")}`,
    ),
    rows?.length
      ? h("div.boards", column(rows.slice(0, ROWS_A_COLUMN)), column(rows.slice(ROWS_A_COLUMN)))
      : empty(whyEmpty(tournament, rows)),
    joinable &&
      h(
        "p.address",
        "Play at ",
        h("strong", new URL(tournament.invite_url ?? location).host),
        tournament.invite_code && [" with the code ", h("strong", tournament.invite_code)],
      ),
  ];
}

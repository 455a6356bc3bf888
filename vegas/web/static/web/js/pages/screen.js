// A tournament on a projector. It shows only what a spectator may see, whoever is signed in.

import { bracket, roundColumn } from "../competitions/matches.js";
import { stageTables } from "../competitions/stages.js";
import { get, ROOT } from "../core/api.js";
import { fill, h, icon, named, redrawing } from "../core/dom.js";
import { follow } from "../core/stream.js";
import { every } from "../core/time.js";
import { count } from "../core/words.js";
import { countdown, timeLeft } from "../races/countdown.js";
import { podium } from "../races/podium.js";
import { comeAlong } from "../races/rematch.js";
import { roster } from "../races/waiting.js";
import { wall } from "../races/wall.js";
import { pointsColumn, rankedTable } from "../results/standings.js";
import { isOverdue, isRace, isRunning, restFor, when } from "../tournaments/terms.js";
import { button } from "../ui/controls.js";
import { empty } from "../ui/parts.js";

const REFRESH_EVERY = 2;
const ROWS_A_COLUMN = 10;
const MATCHES_A_COLUMN = 8;

export async function screenPage({ id, signal }) {
  // The desk's link has a key after the #, which opens a private tournament without signing in.
  const key = encodeURIComponent(location.hash.slice(1));
  const path = `/tournaments/${id}/screen/${key && `?key=${key}`}`;
  let reply = await get(path);
  const latest = () => reply.tournament;
  const [stage, still] = [h("div.stage"), h("div.still")];
  const [title, footer] = [h("div.title"), h("div")];
  const drawTitle = redrawing(title, heading);
  const showTitle = () => drawTitle({ tournament: latest(), state: stateOf(latest()) });
  const showStill = redrawing(still, tableau);
  const showFooter = redrawing(footer, footnotes);
  const clock = timeLeft(latest, signal);
  let games, watchingForRematch;

  function show() {
    const { tournament, leaders, entrants, progress, boards, rounds, table } = reply;
    const live = Boolean(progress) && (progress.length > 0 || isRace(tournament));
    showTitle();
    showStill(live ? null : { tournament, leaders, entrants, rounds, table });
    showFooter({ tournament, boardsWithheld: live && tournament.watch === "boards" && !boards });
    clock.hidden = !(isRace(tournament) && tournament.status === "open");
    stage.classList.toggle("live", live);
    if (live && !games) still.after((games = wall(tournament)).element);
    if (games) games.element.hidden = !live;
    if (live) games.show(reply);
    // A key opens one tournament, and no other.
    if (isRace(tournament) && tournament.status === "closed" && !key && !watchingForRematch) {
      watchingForRematch = true;
      comeAlong(tournament, signal, "/screen");
    }
  }
  async function refresh() {
    reply = await get(path);
    if (!signal.aborted) show();
  }
  fill(stage, h("div.top", title, clock), still, footer);
  show();
  const refreshSoon = follow({
    ...(key
      ? { source: { url: `${ROOT}/tournaments/${id}/screen/events/`, headers: { Authorization: `Bearer ${key}` } } }
      : { tournaments: [id] }),
    signal,
    onEvent: (event, refreshSoon) => event.tournament === id && refreshSoon(),
    refresh,
    seconds: REFRESH_EVERY,
    rest: restFor(latest()),
  });
  every(1, signal, () => (isOverdue(latest()) ? refreshSoon() : showTitle()));

  const back = h("a.button.bare", { href: `/tournaments/${id}`, "aria-label": "Back to the tournament" }, icon("back"));
  const enlarge = button([icon("screen"), "Full screen"], () => screen.requestFullscreen(), ".bare");
  const controls = h("div.heading", key ? h("span") : back, document.fullscreenEnabled && enlarge);
  const screen = h("div.screen", controls, stage, isRace(latest()) && countdown(latest, signal, refreshSoon));
  return screen;
}

function stateOf(tournament) {
  if (tournament.status === "closed") return "Final standings";
  return isRace(tournament) && tournament.status === "open" ? "Live" : when(tournament);
}

const heading = ({ tournament, state }) => [
  h("h1", named(tournament.name)),
  h("p.quiet", `${state} · ${count(tournament.entrant_count, "player")}`),
];

function whyEmpty(tournament, rows) {
  if (tournament.status === "cancelled") return "There are no results.";
  return rows ? "Scores appear here as games finish." : "Scores stay face down until it closes.";
}

/** What shows while no game is being watched. */
function tableau(view) {
  if (!view) return null;
  const { tournament, leaders, entrants } = view;
  if (view.rounds?.length && view.rounds[0].format !== "field") return stageOnScreen(view);
  const race = isRace(tournament);
  if (race && ["preparing", "scheduled"].includes(tournament.status)) return roster(entrants, tournament.entrant_count);
  if (!leaders?.length) return empty(whyEmpty(tournament, leaders));
  const column = (results) =>
    results.length > 0 && rankedTable({ results }, view.rounds ? [] : [pointsColumn(tournament)], (player) => named(player.name));
  const [first, second] = [leaders.slice(0, ROWS_A_COLUMN), leaders.slice(ROWS_A_COLUMN)];
  if (race && tournament.status === "closed") return h("div.boards.final", podium(tournament, leaders), column(first));
  return h("div.boards", column(first), column(second));
}

/** Of a bracket, the last rounds, since those fit. */
function stageOnScreen({ tournament, leaders, rounds, table }) {
  const { format } = rounds[0];
  const champion = tournament.status === "closed" && leaders[0] && h("p.champion", "Champion: ", named(leaders[0].player.name));
  if (format === "knockout") {
    const fitting = rounds.filter(({ match_count }) => match_count <= MATCHES_A_COLUMN);
    return [champion, fitting.length ? bracket(fitting) : roundColumn(rounds.at(-1))];
  }
  const results = format === "swiss" ? table.slice(0, 2 * ROWS_A_COLUMN) : table;
  const tables = stageTables(format, { results }, (player) => named(player.name));
  return [champion, h("div.paired", h("div.groups", tables), roundColumn(rounds.at(-1)))];
}

const footnotes = ({ tournament, boardsWithheld }) => [
  boardsWithheld && h("p.quiet.fine", "The boards are hidden, because whoever is signed in here has a game left."),
  isRunning(tournament) &&
    tournament.visibility === "public" &&
    h(
      "p.address",
      "Play at ",
      h("strong", new URL(tournament.invite_url ?? location).host),
      tournament.invite_code && [" with the code ", h("strong", tournament.invite_code)],
    ),
];

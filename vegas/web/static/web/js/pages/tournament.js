import { create, get, getAll, nullIf } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { every } from "../core/time.js";
import { points } from "../core/words.js";
import { countdown } from "../races/countdown.js";
import { podium } from "../races/podium.js";
import { raceOn } from "../races/racing.js";
import { comeAlong } from "../races/rematch.js";
import { waitingRoom } from "../races/waiting.js";
import { watchingPanel } from "../races/watching.js";
import { sideBySide } from "../results/abreast.js";
import { revealedPanel } from "../results/revealed.js";
import { linkTo, streakWith, tournamentResult } from "../results/sharing.js";
import { liveTable, scoreColumns } from "../results/standings.js";
import { teamsPanel } from "../results/teams.js";
import { showRules } from "../table/rules.js";
import { announcementsPanel } from "../tournaments/announcements.js";
import { closeEarly } from "../tournaments/closing.js";
import { absenceNote, dealsPanel, standingsShow } from "../tournaments/deals.js";
import { entryActions, entryNotes } from "../tournaments/entering.js";
import { invitePanel } from "../tournaments/inviting.js";
import { join, playDeal } from "../tournaments/starting.js";
import { byline, isCompetition, isOverdue, isRace, isRunning, isWatched, restFor, termChips, warnings } from "../tournaments/terms.js";
import { button, linkButton } from "../ui/controls.js";
import { copyButton } from "../ui/copying.js";
import { empty, panel } from "../ui/parts.js";

const REFRESH_EVERY = 3;
const MAX_REMATCH_PLAYERS = 200;

/** What the page is laid out for. */
const phase = ({ status, entry, waiting, revision, watch, start }) => `${status} ${entry} ${waiting} ${revision} ${watch} ${start}`;

export async function tournamentPage({ id, signal }) {
  const path = `/tournaments/${id}/`;
  let tournament = await get(path);
  if (isCompetition(tournament)) return go(`/competitions/${id}`, { replace: true });
  // Someone may be in one round of a group that they cannot see.
  const series = tournament.series && (await get(`/series/${tournament.series}/`).catch(nullIf("not_found")));
  const streak = series && tournament.entry && (await streakWith(tournament));
  const entered = tournament.entry === "entered";
  const deals = entered && isRunning(tournament) ? await getAll(`${path}deals/?limit=100`) : [];
  const [race, open] = [isRace(tournament), tournament.status === "open"];
  // The clock of a race is running, so whoever has yet to sit down is dealt in.
  if (race && open && deals.length > 0 && deals.every(({ games }) => !games.length)) {
    const first = deals.find((deal) => deal.attempts_left);
    if (first) await playDeal(tournament, first.number, { replace: true }).catch(nullIf("not_open"));
    signal.throwIfAborted();
  }

  const room = race && isRunning(tournament) && !open && waitingRoom(refresh);
  const watched = open && isWatched(tournament);
  // Until a race is over, its bars say more than its standings do.
  const ranked = !room && !(race && watched);
  const inWords = (total) => (["total", "wins"].includes(tournament.ranking) ? points(total, tournament.ranking) : total.toFixed(2));
  const [standings, watching, news] = await Promise.all([
    ranked ? standingsOf(tournament, deals, signal) : null,
    watched && watchingPanel(() => tournament, deals, signal),
    !tournament.duel && announcementsPanel(tournament, signal),
    room && room.load(tournament),
  ]);
  const teams = standings && (await teamsPanel(tournament, inWords, following(tournament), signal));
  const header = h("div.banner");
  const show = redrawing(header, () => banner(tournament, standings, series, streak));
  const showBanner = () => show([tournament, byline(tournament).at(-1)]);
  let leaving = false;
  async function refresh() {
    const latest = await get(path).catch(nullIf("not_found"));
    if (signal.aborted || leaving) return;
    if (!latest || phase(latest) !== phase(tournament)) return reload();
    tournament = latest;
    showBanner();
    if (room) await room.load(latest);
  }
  showBanner();
  const refreshSoon = follow({ ...following(tournament), signal, refresh, seconds: REFRESH_EVERY });
  every(1, signal, () => (isOverdue(tournament) ? refreshSoon() : showBanner()));
  function onStart() {
    leaving = entered;
    if (entered) raceOn(tournament, signal);
    else refreshSoon();
  }

  const shown = standings && h("div.stack", standings.element, teams);
  const table = ranked && tournament.status !== "cancelled" && (shown ?? hiddenStandings(tournament));
  if (tournament.status === "closed") return h("div.page", header, news, await results(tournament, standings, table, signal));
  const invite = isRunning(tournament) && !tournament.competition && linkTo(tournament, series) && invitePanel(linkTo(tournament, series), tournament);
  if (room) {
    const body = h(invite ? "div.split.even" : "div", room.element, invite);
    return h(
      "div.page",
      header,
      news,
      body,
      countdown(() => tournament, signal, onStart),
    );
  }
  const own = [deals.length > 0 && dealsPanel(tournament, deals), invite].filter(Boolean);
  const columns = table ? [own.length > 0 && h("div.stack", own), table].filter(Boolean) : own;
  const body = h(columns.length > 1 ? "div.split.even" : "div", columns);
  return h("div.page", header, news, watching, body);
}

const following = (tournament) => ({ tournaments: [tournament.id], rest: restFor(tournament) });

async function results(tournament, standings, table, signal) {
  const [final, race] = [standings.latest(), isRace(tournament)];
  const [replays, revealed] = await Promise.all([
    (race || tournament.duel) && sideBySide(tournament, final, signal),
    revealedPanel(tournament, final.me, signal),
  ]);
  if (race) comeAlong(tournament, signal);
  return [race && podium(tournament, final.results), replays, h("div.split", table, revealed)];
}

function standingsOf(tournament, deals, signal) {
  if (tournament.status === "cancelled" || !standingsShow(tournament, deals)) return null;
  return liveTable({
    path: `/tournaments/${tournament.id}/standings/`,
    title: tournament.status === "closed" ? "Final standings" : "Standings",
    columns: scoreColumns(tournament),
    whenEmpty:
      tournament.status === "closed" ? "Nobody played." : "Nobody has played yet. Scores appear as games finish.",
    note: absenceNote(tournament),
    divisions: tournament.divisions,
    following: following(tournament),
    signal,
  }).catch(nullIf("standings_hidden"));
}

function hiddenStandings(tournament) {
  const until = tournament.standings === "after_play" && isRunning(tournament) ? "you have played" : "it closes";
  return panel("Standings", empty(`Scores stay face down until ${until}, so that none gives a deal away.`));
}

function banner(tournament, standings, series, streak) {
  const rules = () => showRules(tournament.rules, tournament.ranking_explained);
  const onScreen = (tournament.visibility === "public" || isRace(tournament)) && tournament.status !== "cancelled";
  return [
    h("h1", named(tournament.name)),
    h("p.quiet", byline(tournament)),
    termChips(tournament),
    warnings(tournament),
    entryNotes(tournament),
    h(
      "div.actions",
      tournament.competition && linkButton("Back to the competition", `/competitions/${tournament.competition}`, ".primary"),
      entryActions(tournament, joinButton(tournament)),
      rematchButton(tournament),
      standings?.latest().me &&
        copyButton("Copy result", () => tournamentResult(tournament, standings.latest(), series, streak), ".small"),
      series && linkButton(series.daily ? "Season table" : "Back to the group", `/series/${series.id}`, ".small"),
      button("Rules", rules, ".small"),
      onScreen && linkButton("Big screen", `/tournaments/${tournament.id}/screen`, ".small"),
      onScreen &&
        tournament.organizing &&
        tournament.visibility !== "public" &&
        copyButton("Screen link", () => screenLink(tournament), ".small"),
      tournament.organizing &&
        tournament.status === "open" &&
        button("Close now", () => closeEarly(tournament), ".small"),
    ),
  ];
}

function joinButton(tournament) {
  // Nobody's clock should start before they have seen that there is one.
  const straightToTable = tournament.status === "open" && !tournament.time_limit;
  return straightToTable
    ? button("Join and play", () => playDeal(tournament, 1), ".primary")
    : button("Join", async () => (await join(tournament)) && reload(), ".primary");
}

/** It opens a private race on a projector that nobody has signed in on. */
const screenLink = async (tournament) => (await get(`/tournaments/${tournament.id}/screen/`)).url;

function rematchButton(tournament) {
  if (tournament.status !== "closed" || !(tournament.entry === "entered" || tournament.organizing)) return null;
  if (!tournament.organizer || tournament.competition || tournament.entrant_count > MAX_REMATCH_PLAYERS) return null;
  const ask = async () => go(`/tournaments/${(await create(`/tournaments/${tournament.id}/rematch/`)).id}`);
  return button(tournament.rematch ? "Go to the rematch" : "Rematch", ask, ".primary");
}

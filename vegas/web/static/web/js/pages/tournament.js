import { create, get, getAll, nullIf, post, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { every } from "../core/time.js";
import { dealsPanel, standingsShow } from "../tournaments/deals.js";
import { invitePanel } from "../tournaments/inviting.js";
import { refusal } from "../tournaments/joining.js";
import { join, playDeal } from "../tournaments/starting.js";
import { byline, isRunning, termChips, warnings } from "../tournaments/terms.js";
import { revealedPanel } from "../results/revealed.js";
import { tournamentResult } from "../results/sharing.js";
import { liveTable, scoreColumns } from "../results/standings.js";
import { showRules } from "../table/rules.js";
import { button, linkButton } from "../ui/controls.js";
import { copyButton } from "../ui/copying.js";
import { confirm } from "../ui/dialogs.js";
import { empty, panel } from "../ui/parts.js";

const REFRESH_EVERY = 3;
const MAX_REMATCH_PLAYERS = 200;

export async function tournamentPage({ id, signal }) {
  const path = `/tournaments/${id}/`;
  const tournament = await get(path);
  const deals = tournament.entry === "entered" && isRunning(tournament) ? await getAll(`${path}deals/?limit=100`) : [];
  const standings = await standingsOf(tournament, deals, signal);
  const mine = standings?.latest().me;

  const header = h("div.banner");
  const show = redrawing(header, ({ latest }) => banner(latest, standings));
  async function refresh(latest) {
    const phase = ({ status, entry, revision }) => `${status} ${entry} ${revision}`;
    if (!latest || phase(latest) !== phase(tournament)) return reload();
    show({ latest, byline: byline(latest).at(-1) });
  }
  refresh(tournament);
  every(REFRESH_EVERY, signal, async () => {
    const latest = await get(path).catch(nullIf("not_found"));
    if (!signal.aborted) await refresh(latest);
  });

  const own = [
    deals.length > 0 && dealsPanel(tournament, deals),
    isRunning(tournament) && inviteLink(tournament) && invitePanel(inviteLink(tournament), tournament),
  ].filter(Boolean);
  const table = tournament.status !== "cancelled" && (standings?.element ?? hiddenStandings(tournament));
  const body =
    tournament.status === "closed"
      ? h("div.split", table, await revealedPanel(tournament, mine, signal))
      : h(own.length ? "div.split.even" : "div", own.length > 0 && h("div.stack", own), table);
  return h("div.page", header, body);
}

const inviteLink = (tournament) =>
  tournament.invite_url ?? (tournament.visibility === "public" && `${location.origin}/tournaments/${tournament.id}`);

function standingsOf(tournament, deals, signal) {
  if (tournament.status === "cancelled" || !standingsShow(tournament, deals)) return null;
  return liveTable({
    path: `/tournaments/${tournament.id}/standings/`,
    title: tournament.status === "closed" ? "Final standings" : "Standings",
    columns: scoreColumns(tournament),
    whenEmpty:
      tournament.status === "closed" ? "Nobody played." : "Nobody has played yet. Scores appear as games finish.",
    signal,
  }).catch(nullIf("standings_hidden"));
}

function hiddenStandings(tournament) {
  const until = tournament.standings === "after_play" && isRunning(tournament) ? "you have played" : "it closes";
  return panel("Standings", empty(`Scores stay face down until ${until}, so that none gives a deal away.`));
}

function banner(tournament, standings) {
  const rules = () => showRules(tournament.rules, tournament.ranking_explained);
  const onScreen = tournament.visibility === "public" && tournament.status !== "cancelled";
  const outside = !tournament.entry && isRunning(tournament);
  const refused = outside && refusal(tournament);
  return [
    h("h1", named(tournament.name)),
    h("p.quiet", byline(tournament)),
    termChips(tournament),
    warnings(tournament),
    refused,
    h(
      "div.actions",
      outside && !refused && joinButton(tournament),
      outside && tournament.invited && button("Decline", () => decline(tournament), ".small"),
      rematchButton(tournament),
      standings?.latest().me &&
        copyButton("Copy result", () => tournamentResult(tournament, standings.latest()), ".small"),
      button("Rules", rules, ".small"),
      onScreen && linkButton("Big screen", `/tournaments/${tournament.id}/screen`, ".small"),
      tournament.organizing && tournament.status === "open" && button("Close now", () => close(tournament), ".small"),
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

const decline = (tournament) => request("DELETE", `/tournaments/${tournament.id}/entries/me/`).then(() => go("/"));

function rematchButton(tournament) {
  if (tournament.status !== "closed" || !(tournament.entry === "entered" || tournament.organizing)) return null;
  if (!tournament.organizer || tournament.entrant_count > MAX_REMATCH_PLAYERS) return null;
  const ask = async () => go(`/tournaments/${(await create(`/tournaments/${tournament.id}/rematch/`)).id}`);
  return button(tournament.rematch ? "Go to the rematch" : "Rematch", ask, ".primary");
}

async function close(tournament) {
  const text = "Games in play end as they stand, and nobody else can start. The deals and results are then revealed.";
  if (!(await confirm("Close it now?", text, { yes: "Close and reveal", no: "Leave it open" }))) return;
  await post(`/tournaments/${tournament.id}/close/`);
  await reload();
}

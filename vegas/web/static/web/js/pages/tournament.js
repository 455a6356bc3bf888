import { create, get, getAll, nullIf, post, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { every } from "../core/time.js";
import { dealsPanel, standingsShow } from "../events/deals.js";
import { invitePanel } from "../events/inviting.js";
import { refusal } from "../events/joining.js";
import { join, playDeal } from "../events/starting.js";
import { byline, isRunning, termChips, warnings } from "../events/terms.js";
import { revealedPanel } from "../results/revealed.js";
import { eventResult } from "../results/sharing.js";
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
  const event = await get(path);
  const deals = event.entry === "entered" && isRunning(event) ? await getAll(`${path}deals/?limit=100`) : [];
  const standings = await standingsOf(event, deals, signal);
  const mine = standings?.latest().me;

  const header = h("div.banner");
  const show = redrawing(header, ({ latest }) => banner(latest, standings));
  async function refresh(latest) {
    const phase = ({ status, entry, revision }) => `${status} ${entry} ${revision}`;
    if (!latest || phase(latest) !== phase(event)) return reload();
    show({ latest, byline: byline(latest).at(-1) });
  }
  refresh(event);
  every(REFRESH_EVERY, signal, async () => {
    const latest = await get(path).catch(nullIf("not_found"));
    if (!signal.aborted) await refresh(latest);
  });

  const own = [
    deals.length > 0 && dealsPanel(event, deals),
    isRunning(event) && inviteLink(event) && invitePanel(inviteLink(event), event),
  ].filter(Boolean);
  const table = event.status !== "cancelled" && (standings?.element ?? hiddenStandings(event));
  const body =
    event.status === "closed"
      ? h("div.split", table, await revealedPanel(event, mine, signal))
      : h(own.length ? "div.split.even" : "div", own.length > 0 && h("div.stack", own), table);
  return h("div.page", header, body);
}

const inviteLink = (event) =>
  event.invite_url ?? (event.visibility === "public" && `${location.origin}/tournaments/${event.id}`);

function standingsOf(event, deals, signal) {
  if (event.status === "cancelled" || !standingsShow(event, deals)) return null;
  return liveTable({
    path: `/tournaments/${event.id}/standings/`,
    title: event.status === "closed" ? "Final standings" : "Standings",
    columns: scoreColumns(event),
    whenEmpty: event.status === "closed" ? "Nobody played." : "Nobody has played yet. Scores appear as games finish.",
    signal,
  }).catch(nullIf("standings_hidden"));
}

function hiddenStandings(event) {
  const until = event.standings === "after_play" && isRunning(event) ? "you have played" : "it closes";
  return panel("Standings", empty(`Scores stay face down until ${until}, so that none gives a deal away.`));
}

function banner(event, standings) {
  const rules = () => showRules(event.rules, event.ranking_explained);
  const onScreen = event.visibility === "public" && event.status !== "cancelled";
  const outside = !event.entry && isRunning(event);
  const refused = outside && refusal(event);
  return [
    h("h1", named(event.name)),
    h("p.quiet", byline(event)),
    termChips(event),
    warnings(event),
    refused,
    h(
      "div.actions",
      outside && !refused && joinButton(event),
      outside && event.invited && button("Decline", () => decline(event), ".small"),
      rematchButton(event),
      standings?.latest().me && copyButton("Copy result", () => eventResult(event, standings.latest()), ".small"),
      button("Rules", rules, ".small"),
      onScreen && linkButton("Big screen", `/tournaments/${event.id}/screen`, ".small"),
      event.organizing && event.status === "open" && button("Close now", () => close(event), ".small"),
    ),
  ];
}

function joinButton(event) {
  // Nobody's clock should start before they have seen that there is one.
  const straightToTable = event.status === "open" && !event.time_limit;
  return straightToTable
    ? button("Join and play", () => playDeal(event, 1), ".primary")
    : button("Join", async () => (await join(event)) && reload(), ".primary");
}

const decline = (event) => request("DELETE", `/tournaments/${event.id}/entries/me/`).then(() => go("/"));

function rematchButton(event) {
  if (event.status !== "closed" || !(event.entry === "entered" || event.organizing)) return null;
  if (!event.organizer || event.entrant_count > MAX_REMATCH_PLAYERS) return null;
  const ask = async () => go(`/tournaments/${(await create(`/tournaments/${event.id}/rematch/`)).id}`);
  return button(event.rematch ? "Go to the rematch" : "Rematch", ask, ".primary");
}

async function close(event) {
  const text = "Games in play end as they stand, and nobody else can start. The deals and results are then revealed.";
  if (!(await confirm("Close it now?", text, { yes: "Close and reveal", no: "Leave it open" }))) return;
  await post(`/tournaments/${event.id}/close/`);
  await reload();
}

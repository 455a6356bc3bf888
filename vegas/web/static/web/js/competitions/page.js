import { get, getAll, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { every, secondsUntil } from "../core/time.js";
import { count, moment, span } from "../core/words.js";
import { liveTable } from "../results/standings.js";
import { teamsPanel } from "../results/teams.js";
import { ruleLabels } from "../table/rules.js";
import { announcementsPanel } from "../tournaments/announcements.js";
import { entryActions, entryNotes } from "../tournaments/entering.js";
import { invitePanel } from "../tournaments/inviting.js";
import { inviteLink, isRunning, restFor, warnings } from "../tournaments/terms.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { chips, linkRow, panel } from "../ui/parts.js";
import { myDeals, myPart } from "./next.js";
import { stagePanel, stageSummary } from "./stages.js";

const REFRESH_EVERY = 5;

export function competitionState({ status, opens_at, closed_at }) {
  if (status === "scheduled") return opens_at ? `Opens ${moment(opens_at)}` : "Waiting for the start";
  return { open: "Under way", closed: closed_at && `Ended ${moment(closed_at)}`, cancelled: "Cancelled" }[status];
}

export const competitionRow = (each) =>
  linkRow(`/competitions/${each.id}`, named(each.name), `${competitionState(each)} · ${count(each.entrant_count, "player")}`);

const phase = ({ status, entry, waiting, revision }) => `${status} ${entry} ${waiting} ${revision}`;

export async function competitionPage({ id, signal }) {
  const path = `/competitions/${id}/`;
  let competition = await get(path);
  const following = { tournaments: [id], rest: restFor(competition) };
  const [standings, teams, announcements] = await Promise.all([
    competition.status !== "cancelled" &&
      liveTable({
        path: `${path}standings/`,
        title: { scheduled: "Entrants, by seed", open: "Places so far", closed: "Final places" }[competition.status],
        columns: [],
        whenEmpty: "Nobody has entered yet.",
        divisions: competition.divisions,
        following,
        signal,
      }),
    competition.status !== "cancelled" && teamsPanel(competition, String, following, signal),
    announcementsPanel(competition, signal),
  ]);
  const [header, mine, stages] = [h("div.banner"), h("section.panel.next", { "aria-live": "polite" }), h("div.stack")];
  const [showBanner, showMine] = [redrawing(header, banner), redrawing(mine, myPart)];
  const panels = new Map();
  let [rounds, deals] = [[], []];

  function tick() {
    const round = rounds.at(-1);
    const next = round ? (round.status === "open" ? round.closes_at : round.opens_at) : competition.opens_at;
    mine.hidden = competition.entry !== "entered" || competition.status === "cancelled";
    const clock = next && span(secondsUntil(next));
    if (!mine.hidden) showMine({ competition, rounds, deals, place: standings.latest().me, clock });
    return isRunning(competition) && next && secondsUntil(next) <= 0;
  }

  async function load() {
    rounds = await getAll(`${path}rounds/?limit=200`);
    deals = await myDeals(competition, rounds.at(-1));
    for (const number of new Set(rounds.map(({ stage }) => stage))) {
      if (!panels.has(number)) stages.prepend(panels.set(number, stagePanel(competition, number)).get(number).element);
      await panels.get(number).load(rounds.filter(({ stage }) => stage === number));
    }
    showBanner(competition);
    tick();
  }

  async function refresh() {
    const latest = await get(path);
    if (signal.aborted) return;
    if (phase(latest) !== phase(competition)) return reload();
    competition = latest;
    await load();
  }

  await load();
  // Its players hear of its rounds too, since those are their own tournaments.
  const onEvent = ({ type }, refreshSoon) => type.startsWith("tournament.") && refreshSoon();
  const refreshSoon = follow({ ...following, signal, onEvent, refresh, seconds: REFRESH_EVERY });
  every(2, signal, () => tick() && refreshSoon());
  const link = competition.takes_entries && inviteLink(competition, "competitions");
  const aside = [link && invitePanel(link, competition), teams, isRunning(competition) && plan(competition)].filter(Boolean);
  const tables = h(aside.length ? "div.split.even" : "div", standings?.element, aside.length > 0 && h("div.stack", aside));
  return h("div.page", header, mine, announcements, stages, tables);
}

export function plan({ stages, outlook }) {
  const line = (stage, index) => h("li", stageSummary(stage, outlook[index]), " ", outlook[index].note);
  return panel("How it is played", h("ol.sentences", stages.map(line)));
}

function banner(competition) {
  const { id, organizer, entry, status } = competition;
  async function withdraw() {
    const text = status === "open" ? "You keep what you have won, but are paired no more." : "You can join again later.";
    if (!(await confirm("Withdraw?", text, { yes: "Withdraw", no: "Stay in" }))) return;
    await request("DELETE", `/competitions/${id}/entries/me/`);
    await (status === "open" || competition.visibility === "public" ? reload() : go("/"));
  }
  return [
    h("h1", named(competition.name)),
    h("p.quiet", "Hosted by ", named(organizer.name), ` · ${count(competition.entrant_count, "player")} · ${competitionState(competition)}`),
    chips(ruleLabels(competition.stages[0].rules)),
    entryNotes(competition),
    warnings(competition),
    competition.note && h("p.notice", competition.note),
    h(
      "div.actions",
      entryActions(competition),
      status !== "cancelled" && linkButton("Big screen", `/tournaments/${id}/screen`, ".small"),
      entry === "entered" && isRunning(competition) && !competition.withdrawn && button("Withdraw", withdraw, ".small"),
    ),
  ];
}

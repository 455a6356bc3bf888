// A closed tournament's deals: the spread against par, the par line, the commitment and late play.

import { get, nullIf } from "../core/api.js";
import { h, redrawing } from "../core/dom.js";
import { me } from "../core/session.js";
import { every } from "../core/time.js";
import { ordinal, points } from "../core/words.js";
import { playLate } from "../tournaments/starting.js";
import { button, choice, linkButton } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { commitmentCheck } from "./commitment.js";
import { spreadPlot } from "./plots.js";
import { replayer } from "./replay.js";

const ASK_FOR_PAR_EVERY = 2;

/** One deal at a time. `mine` is my row of the standings, if I have one. */
export async function revealedPanel(tournament, mine, signal) {
  const body = h("div.stack");
  const show = redrawing(body, (deal) => dealReport(tournament, deal, mine));
  let number = 1;
  let shown;
  async function load() {
    const deal = await get(`/tournaments/${tournament.id}/deals/${number}/`);
    if (deal.number === number) show((shown = deal));
  }
  await load();
  every(ASK_FOR_PAR_EVERY, signal, () => (shown.par && shown.number === number) || load());
  if (tournament.deal_count === 1) return h("section.panel", h("h2", "The deal"), body);

  const numbers = Array.from({ length: tournament.deal_count }, (_, index) => [index + 1, `Deal ${index + 1}`]);
  const picker = choice(h("span.unseen", "Deal"), "deal", Object.fromEntries(numbers));
  picker.addEventListener("change", ({ target }) => {
    number = Number(target.value);
    load().catch((problem) => toast(problem.detail));
  });
  return h("section.panel", h("div.heading", h("h2", "The deals"), picker), body);
}

function dealReport(tournament, deal, mine) {
  const myGame = mine?.games[deal.number - 1];
  return [
    deal.void && h("p.notice", "This deal was voided and counts for nobody."),
    spreadPlot(deal, mine?.cards[deal.number - 1], tournament.rules),
    h(
      "div.actions",
      myGame && linkButton("My review", `/games/${myGame}`, ".small"),
      deal.par && button("Par line", () => showParLine(deal, tournament.rules), ".small"),
      button("Play it unranked", () => playLate(tournament, deal.number), ".small"),
    ),
    commitmentCheck({ tournament: tournament.id, deal_number: deal.number, deal }),
  ];
}

function showParLine(deal, rules) {
  const draw = (_, signal) => {
    const { element, show } = replayer(deal.layout, rules, signal);
    show(deal.par.moves);
    return element;
  };
  dialog(`The par line of deal ${deal.number}`, draw, ".felt");
}

export async function latePlacing(tournament) {
  const placing =
    me() && (await get(`/tournaments/${tournament.id}/late-placing/`).catch(nullIf("not_finished", "throttled")));
  if (!placing) return null;
  const place = `${ordinal(placing.rank)} of ${placing.field}`;
  return h("p", `Your unranked play would have come ${place}, with ${points(placing.points, tournament.ranking)}.`);
}

// One stage of a competition: its bracket, or its tables and rounds.
import { getPages } from "../core/api.js";
import { h, redrawing } from "../core/dom.js";
import { count, span } from "../core/words.js";
import { rankedTable } from "../results/standings.js";
import { button, choice, linkButton } from "../ui/controls.js";
import { bracket, roundColumn } from "./matches.js";

const NAMES = { field: "All play together", knockout: "Knockout", swiss: "Swiss", round_robin: "Groups" };
const TIEBREAKS = { swiss: "Rivals", round_robin: "Cards" };
const NOTES = {
  swiss: "A win or a bye is 1 point, and a draw ½. Ties go by the points of the rivals met.",
  round_robin: "A win or a bye is 1 point, and a draw ½. Ties go by the matches among those tied, and then by cards.",
};
/** The most matches of a round that a wide screen shows as a bracket. */
const WIDEST_BRACKET = 32;

export function stageSummary(stage, outlook) {
  const goOn = stage.advance && `the best ${stage.advance}${stage.group_size ? " of each group" : ""} go on`;
  const rounds = outlook.round_count > 0 && `${count(outlook.round_count, "round")} of up to ${span(stage.open_for)}`;
  return [NAMES[stage.format], rounds, count(stage.deal_count, "deal"), goOn].filter(Boolean).join(" · ");
}

/** `table` is a page of a stage's table. `name` draws a player. */
export function stageTables(format, table, name) {
  const half = (points) => `${points >= 1 || !points ? Math.floor(points) : ""}${points % 1 ? "½" : ""}`;
  const columns = [
    ["Points", (row) => h("strong", half(row.points))],
    [TIEBREAKS[format], (row) => half(row.tiebreak)],
  ];
  const groups = [...new Set(table.results.map(({ group }) => group))];
  return groups.map((group) => {
    const results = table.results.filter((row) => row.group === group);
    const mine = table.me?.group === group ? table.me : null;
    return h("div.group", groups.length > 1 && h("h3", `Group ${group}`), rankedTable({ results, me: mine }, columns, name));
  });
}

/** Returns the `element`, and `load(rounds)`, which takes this stage's rounds. */
export function stagePanel(competition, number) {
  const { format } = competition.stages[number - 1];
  const body = h("div.stack");
  let [rounds, pages, chosen, table] = [[], 1, null, null];
  const draw = redrawing(body, ({ shown }) => [
    table && [h("div.groups", stageTables(format, table)), h("p.quiet.fine", NOTES[format])],
    table?.next && button("Show more", () => load(rounds, pages + 1), ".bare"),
    format === "field" ? fieldRound(rounds[0]) : roundsOf(shown),
  ]);
  const show = () => draw({ rounds, table, shown: chosen ?? rounds.length });

  function roundsOf(shown) {
    const names = Object.fromEntries(rounds.map(({ number, name }) => [number, name]));
    const picker = rounds.length > 1 && choice(h("span.unseen", "Round"), "round", names, String(shown));
    const one = h("div.stack.one-round", picker, roundColumn(rounds[shown - 1]));
    if (format !== "knockout" || rounds[0].match_count > WIDEST_BRACKET) return one;
    const region = { tabindex: 0, role: "region", "aria-label": "Bracket" };
    return h("div.either", one, h("div.scroller", region, bracket(rounds)));
  }

  body.addEventListener("change", ({ target }) => {
    chosen = Number(target.value);
    show();
    body.querySelector("select").focus();
  });

  async function load(latest, wanted = pages) {
    [rounds, pages] = [latest, wanted];
    if (NOTES[format]) table = await getPages(`/competitions/${competition.id}/stages/${number}/table/?limit=64`, pages);
    show();
  }

  const title = competition.stages.length > 1 ? `Stage ${number}: ${NAMES[format]}` : NAMES[format];
  return { element: h("section.panel", h("h2", title), body), load };
}

const fieldRound = ({ tournament }) => h("div.actions", linkButton("Its standings", `/tournaments/${tournament}`, ".small"));

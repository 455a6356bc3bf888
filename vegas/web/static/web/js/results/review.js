// A finished game against par.

import { moveName } from "../cards/names.js";
import { cardsHome, framesOf } from "../cards/piles.js";
import { get, Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { sleep } from "../core/time.js";
import { count, parText, worth } from "../core/words.js";
import { button } from "../ui/controls.js";
import { row } from "../ui/parts.js";
import { reviewPlot } from "./plots.js";
import { movesOf } from "./replay.js";

const ASK_EVERY = 1;

/** Fills in once the solver answers. `watch(log, at, label)` shows a line of play. */
export function review(game, watch, signal) {
  const element = h("div.stack", h("p.pending", "Working out the best line…"));
  awaitReview(game, signal).then(
    (found) => found && fill(element, report(found, game, watch)),
    (error) => (error instanceof Problem ? fill(element, h("p.notice", error.detail)) : reportError(error)),
  );
  return element;
}

async function awaitReview(game, signal) {
  while (!signal.aborted) {
    try {
      const reply = await get(`/games/${game.id}/review/`);
      if (reply.par) return reply;
    } catch (error) {
      if (!error.passing || error.code === "throttled") throw error;
    }
    await sleep(ASK_EVERY);
  }
}

function report({ par, left_on_table, reachable, exact, turning_points: turns, note }, game, watch) {
  const { rules } = game;
  const actual = framesOf(game.deal.layout, movesOf(game.moves), rules).map(cardsHome);
  const best = actual.map((_, moves) => turns.find((turn) => turn.move_index >= moves)?.before ?? reachable);
  const turnRow = (turn, index) =>
    row(
      [h("span.marker", index + 1), ` Move ${turn.move_index + 1}: ${moveName(turn.move)}`],
      `The best fell from ${parText({ cards: turn.before, exact: turn.exact }, rules)} to ${worth(turn.after, rules)}. ` +
        `Better: ${moveName(turn.better)}.`,
      button("Show", () => watch(game.moves, turn.move_index, "Replay"), ".small"),
    );
  const shortfall = left_on_table ? `${count(left_on_table, "card")} more than this game` : "and this game reached it";
  return [
    h("p", "Par is ", h("strong", parText(par, rules)), `, ${shortfall}.`),
    reviewPlot(best, actual, turns, rules),
    turns.length > 0 && h("ul.rows", turns.map(turnRow)),
    reachable > game.cards &&
      h("p", `At the finish, ${parText({ cards: reachable, exact }, rules)} was still within reach.`),
    !exact && h("p.quiet.fine", "The search ran out, so the best reachable may be higher than shown."),
    h("p.quiet.fine", note),
    button("Watch the par line", () => watch(par.moves, 0, "The par line")),
  ];
}

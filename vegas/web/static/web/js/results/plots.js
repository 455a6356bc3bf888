// Small charts. Lines stretch to any width, and labels are ordinary text placed by percentage.

import { h, setVariables, svg } from "../core/dom.js";
import { count, parText, worth } from "../core/words.js";

const placed = (element, across, up = 0) => setVariables(element, { across: `${100 * across}%`, up: `${100 * up}%` });

/** The least share of a plot's width between two markers. On a phone it is a little over the width of one. */
const MARKER_GAP = 0.11;

/** Rising places from 0 to 1, pushed apart where they would overlap. */
function spaced(places) {
  let last = -MARKER_GAP;
  return places.map((place, index) => {
    last = Math.min(Math.max(place, last + MARKER_GAP), 1 - (places.length - 1 - index) * MARKER_GAP);
    return last;
  });
}

/** `best` and `actual` hold the cards within reach, and at home, before the first move and after each. */
export function reviewPlot(best, actual, mistakes, rules) {
  const [moves, most] = [Math.max(best.length - 1, 1), Math.max(...best, ...actual, 2)];
  const steps = (values) =>
    `M0 ${most - values[0]}${values.map((cards, move) => `H${move}V${most - cards}`).join("")}H${moves}`;
  const tick = (cards) => placed(h("span.tick", worth(cards, rules)), 0, cards / most);
  const marker = (across, index) => placed(h("span.marker", index + 1), across);
  const summary = `The best reachable score went from ${worth(best[0], rules)} to ${worth(best.at(-1), rules)}.`;
  return h(
    "figure.figure",
    h(
      "div.plot",
      { role: "img", "aria-label": summary },
      [0, Math.round(most / 2), most].map(tick),
      svg(
        "svg",
        { viewBox: `0 0 ${moves} ${most}`, preserveAspectRatio: "none" },
        svg("path.reach", { d: `${steps(best)}V${most}H0z` }),
        svg("path.best", { d: steps(best) }),
        svg("path.actual", { d: steps(actual) }),
      ),
      spaced(mistakes.map(({ move_index }) => move_index / moves)).map(marker),
    ),
    h(
      "figcaption",
      h("span.key.best", "Best reachable"),
      h("span.key.actual", "Score"),
      h("span", count(best.length - 1, "move")),
    ),
  );
}

/** `values` are percentages, oldest first. */
export function accuracyPlot(values) {
  const tick = (percent) => placed(h("span.tick", `${percent}%`), 0, percent / 100);
  const line = values.map((value, index) => `${index ? "L" : "M"}${index} ${100 - value}`).join("");
  return h(
    "figure.figure",
    h(
      "div.plot",
      { role: "img", "aria-label": `Accuracy, oldest first: ${values.map(Math.round).join("%, ")}%.` },
      [0, 50, 100].map(tick),
      svg("svg", { viewBox: `0 0 ${values.length - 1} 100`, preserveAspectRatio: "none" }, svg("path.best", { d: line })),
    ),
    h("figcaption", h("span.key", `${count(values.length, "reviewed game")}, oldest first`)),
  );
}

/** How many players ended on each score, against par. `mine` is my cards, if I played. */
export function spreadPlot({ spread, par }, mine, rules) {
  const widest = Math.max(10, par?.cards ?? 0, ...spread.map(({ cards }) => cards));
  const most = Math.max(...spread.map(({ players }) => players));
  const across = (cards) => (cards + 0.5) / (widest + 1);
  const told = ({ cards, players }) => `${count(players, "player")} at ${worth(cards, rules)}`;
  const bar = (bin) =>
    placed(
      h(bin.cards === mine ? "span.bar.mine" : "span.bar", { title: told(bin) }),
      across(bin.cards),
      bin.players / most,
    );
  const label = (cards) => placed(h("span.label", worth(cards, rules)), across(cards));
  const plot = h(
    "div.spread",
    { role: "img", "aria-label": spread.map(told).join(", ") || "Nobody played it." },
    spread.map(bar),
    par && placed(h("span.par"), across(par.cards)),
    [0, Math.round(widest / 2), widest].map(label),
  );
  return h(
    "figure.figure",
    setVariables(plot, { bins: widest + 1 }),
    h(
      "figcaption",
      h("span.key.crowd", "Players"),
      mine != null && h("span.key.mine", `You: ${worth(mine, rules)}`),
      h("span.key.par", par ? `Par: ${parText(par, rules)}` : "Par is being worked out"),
    ),
  );
}

// A player's accuracy over time.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { accuracyPlot } from "../results/plots.js";
import { empty, figures, panel } from "../ui/parts.js";

const SHOWN = 50;
const RECENT = 10;

const average = (values) => `${Math.round(values.reduce((sum, value) => sum + value) / values.length)}%`;

export async function accuracyPanel(playerId) {
  const { results } = await get(`/players/${playerId}/accuracy/?limit=${SHOWN}`);
  if (!results.length) return panel("Accuracy", empty("Finish a game without hints, and its review will count here."));
  const values = results.map(({ accuracy }) => accuracy);
  const recent = values.slice(0, RECENT);
  return panel(
    "Accuracy",
    figures({
      "Last game": average(values.slice(0, 1)),
      ...(recent.length > 1 && { [`Last ${recent.length}`]: average(recent) }),
      ...(values.length > RECENT && { [`Last ${values.length}`]: average(values) }),
    }),
    values.length > 1 && accuracyPlot([...values].reverse()),
    h("p.quiet.fine", "It rates choices and not results. 100% is as good as an expert who saw the same cards."),
  );
}

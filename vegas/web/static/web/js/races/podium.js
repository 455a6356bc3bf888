import { h, named } from "../core/dom.js";
import { points } from "../core/words.js";

const STEPS = 3;

/** `rows` are the first of the final standings. Players who tie stand equally high. */
export function podium(tournament, rows) {
  const step = ({ rank, player, points: value }) =>
    h(
      `li.step-${rank}`,
      h("strong.who", named(player.name)),
      h("span.quiet", points(value, tournament.ranking)),
      h("span.block", h(`span.rank.rank-${rank}`, rank)),
    );
  return rows.length > 0 && h("ol.podium", { "aria-label": "Podium" }, rows.slice(0, STEPS).map(step));
}

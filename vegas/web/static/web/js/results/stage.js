// The board beside a review. It replays the game or another line, or sets a move beside a better one.

import { create, post } from "../core/api.js";
import { fill, h, prefersStillness } from "../core/dom.js";
import { go } from "../core/router.js";
import { button, switcher } from "../ui/controls.js";
import { lineName } from "./judgement.js";
import { movesOf, replayer } from "./replay.js";

/** Returns its `elements`, `watch(log, label)` and `compare({move_index, played, best})`. */
export function stage(game, signal) {
  const [heading, comparison] = [h("h2", "Replay"), h("div.stack", { hidden: true })];
  const replay = replayer(game.deal.layout, game.rules, signal);
  const back = button("Back to the game", () => watch(game.moves, "Replay"), ".small");

  function present(label, below) {
    heading.textContent = label;
    back.hidden = label === "Replay";
    fill(comparison, below).hidden = !below;
    heading.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  }

  function watch(log, label) {
    replay.show(log);
    present(label);
  }

  function compare({ move_index, played, best }) {
    const earlier = movesOf(game.moves).slice(0, move_index);
    const after = (line) => () => replay.show([...earlier, line].join(" "), Infinity);
    function before() {
      replay.show(game.moves, move_index);
      replay.point({ played: movesOf(played).at(-1), hinted: movesOf(best).at(-1) });
    }
    before();
    present(`Move ${move_index + 1}`, [
      h("p", h("span.key.played", `Played: ${lineName(played)}`), h("br"), h("span.key", `Better: ${lineName(best)}`)),
      switcher("Position", { Before: before, Played: after(played), Better: after(best) }),
      button("Play on from here, unranked", () => playOn(game, earlier), ".primary"),
    ]);
  }

  back.hidden = true;
  replay.show(game.moves);
  return { elements: [h("div.heading", heading, back), replay.element, comparison], watch, compare };
}

/** As practice on a named deal, which counts in no total. */
async function playOn({ deal, rules }, moves) {
  const { id } = await create("/games/", { deal: { layout: deal.layout }, rules });
  if (moves.length) await post(`/games/${id}/moves/`, { at: 0, moves });
  await go(`/games/${id}`);
}

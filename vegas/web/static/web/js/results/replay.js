// A game stepped through on its revealed deal, with no request for a frame.

import { Board } from "../cards/board.js";
import { moveName } from "../cards/names.js";
import { asSeen, cardsHome, framesOf } from "../cards/piles.js";
import { elementsOf } from "../cards/pointing.js";
import { fill, h, icon } from "../core/dom.js";
import { worth } from "../core/words.js";

export const MILLISECONDS_A_MOVE = 550;

export const movesOf = (log) => log.split(" ").filter(Boolean);

/** Returns the `element`, `show(log, at)` to put a line of play on it, and `point` to light moves until the next step. */
export function replayer(layout, rules, signal) {
  const board = new Board(rules, signal, () => board.element.clientHeight * 1.25);
  const caption = h("p.caption", { role: "status" });
  const slider = h("input", { type: "range", min: 0, "aria-label": "Move", oninput: () => seek(slider.valueAsNumber) });
  const control = (name, label, onclick) => h("button.button.round", { "aria-label": label, onclick }, icon(name));
  const toggle = control("play", "Play", () => setPlaying(!timer));
  let moves, frames, at, timer;

  function step(to) {
    at = Math.max(0, Math.min(to, moves.length));
    slider.value = at;
    board.show(rules.thoughtful ? frames[at] : asSeen(frames[at]));
    point({});
    const what = at ? `Move ${at} of ${moves.length}: ${moveName(moves[at - 1])}` : "The deal";
    fill(caption, h("span", what), h("strong", worth(cardsHome(frames[at]), rules)));
    if (at === moves.length) setPlaying(false);
  }

  function point({ played, hinted }) {
    board.mark("played", elementsOf(board, frames[at], played));
    board.mark("hinted", elementsOf(board, frames[at], hinted));
  }

  function seek(to) {
    setPlaying(false);
    step(to);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing && setInterval(() => step(at + 1), MILLISECONDS_A_MOVE);
    fill(toggle, icon(playing ? "pause" : "play")).setAttribute("aria-label", playing ? "Pause" : "Play");
    if (playing) step(at === moves.length ? 0 : at + 1);
  }

  function show(log, to = 0) {
    moves = movesOf(log);
    frames = framesOf(layout, moves, rules);
    slider.max = moves.length;
    seek(to);
  }

  signal.addEventListener("abort", () => clearInterval(timer));
  const [back, forward] = [
    control("back", "Step back", () => seek(at - 1)),
    control("next", "Step on", () => seek(at + 1)),
  ];
  const element = h("div.replay", board.element, caption, h("div.transport", back, toggle, forward, slider));
  return { element, show, point };
}

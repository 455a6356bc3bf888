// The score, stock, passes and clock above the table.

import { cardsHome } from "../cards/piles.js";
import { h } from "../core/dom.js";
import { every, secondsUntil } from "../core/time.js";
import { stopwatch, worth } from "../core/words.js";
import { figures } from "../ui/parts.js";

// In seconds.
const COUNT_DOWN_FROM = 3600;
const HURRY = 30;

export function gauges(line, timed, signal) {
  const [score, stock, passes, clockLabel] = [h("span.score"), h("span"), h("span"), h("span")];
  const clock = h("span", { role: "timer" });
  const element = figures({ Score: score, Stock: stock, "Passes left": passes });
  element.append(h("div", h("dt", clockLabel), h("dd", clock)));

  function update() {
    const { game, piles } = line;
    const cards = cardsHome(piles);
    score.textContent = game.rules.scoring === "vegas" ? worth(cards, game.rules) : `${cards}/52`;
    stock.textContent = piles.stock.length;
    passes.textContent = game.redeals_left === null ? "∞" : game.redeals_left + Math.sign(piles.stock.length);
  }

  function tick() {
    const { deadline, started_at, status } = line.game;
    if (status !== "playing") return;
    const left = deadline ? secondsUntil(deadline) : Infinity;
    const countingDown = timed || left < COUNT_DOWN_FROM;
    clockLabel.textContent = countingDown ? "Time left" : "Time";
    clock.textContent = stopwatch(countingDown ? Math.ceil(left) : -secondsUntil(started_at));
    clock.classList.toggle("hurry", left < HURRY);
    if (left <= 0) return line.refresh();
  }

  line.addEventListener("change", update);
  every(0.5, signal, tick);
  update();
  tick();
  return element;
}

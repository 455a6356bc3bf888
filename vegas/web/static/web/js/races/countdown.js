// A race's clocks, which go by the server's time.

import { fill, h } from "../core/dom.js";
import { every, secondsUntil } from "../core/time.js";
import { stopwatch } from "../core/words.js";

// In seconds.
const TICK = 0.1;
const LAST_SECONDS = 10;
const HURRY = 30;

/** Covers the page for the last seconds before the start, and then calls `onStart`. `latest()` gives the race. */
export function countdown(latest, signal, onStart) {
  const number = h("p", { role: "timer", "aria-live": "assertive" });
  const element = h("div.countdown", { hidden: true }, h("p.eyebrow", "The race starts in"), number);
  let started = false;
  function tick() {
    const { status, awaiting_start, opens_at } = latest();
    const left = status === "scheduled" && !awaiting_start ? Math.ceil(secondsUntil(opens_at)) : Infinity;
    element.hidden = left > LAST_SECONDS;
    const text = left > 0 ? String(left) : "Go!";
    if (!element.hidden && text !== number.textContent) fill(number, h("span", text));
    if (left <= 0 && !started) onStart();
    started = left <= 0;
  }
  every(TICK, signal, tick);
  return element;
}

/** What is left of an open race. */
export function timeLeft(latest, signal) {
  const element = h("span.clock", { role: "timer", "aria-label": "Time left" });
  function tick() {
    const left = secondsUntil(latest().closes_at);
    element.textContent = stopwatch(Math.ceil(left));
    element.classList.toggle("hurry", left < HURRY);
  }
  every(5 * TICK, signal, tick);
  tick();
  return element;
}

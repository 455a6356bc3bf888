// Several players' games of one deal, replayed side by side on one clock, at the pace that they were played.

import { Board } from "../cards/board.js";
import { asSeen, cardsHome, framesOf } from "../cards/piles.js";
import { get } from "../core/api.js";
import { fill, h, icon } from "../core/dom.js";
import { count, stopwatch, worth } from "../core/words.js";
import { choice, switcher } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { MILLISECONDS_A_MOVE, movesOf } from "./replay.js";

// In milliseconds.
const TICK = 50;
const LEAD_IN = 1000;
const SPEEDS = [1, 4, 16];

/** `standings` is the reply of a closed tournament. Null unless two have played. */
export async function sideBySide(tournament, { results, me: mine }, signal) {
  const rows = [...new Map([results[0], mine, ...results].filter(Boolean).map((row) => [row.player.id, row])).values()];
  if (rows.length < 2) return null;
  const room = matchMedia("(width >= 56rem)").matches ? 4 : 2;
  const seats = rows.slice(0, room).map((row) => new Seat(tournament, rows, row, signal));
  const clock = transport(seats, signal);
  let deal = 1;
  async function load() {
    await Promise.all(seats.map((seat) => seat.load(deal)));
    clock.rewind();
  }
  await load();

  const numbers = Array.from({ length: tournament.deal_count }, (_, index) => [index + 1, `Deal ${index + 1}`]);
  const picker = numbers.length > 1 && choice(h("span.unseen", "Deal to replay"), "deal", Object.fromEntries(numbers));
  function onchange({ target }) {
    if (target.name === "deal") deal = Number(target.value);
    if (target.matches("select")) load().catch((problem) => toast(problem.detail));
  }
  const boards = seats.map(({ element }) => element);
  return h(
    "section.panel",
    { onchange },
    h("div.heading", h("h2", "Side by side"), picker),
    clock.element,
    h(`div.replays.of-${seats.length}`, boards),
  );
}

/** One board, and the choice of whose game it shows. */
class Seat {
  /** When each move came, on the common clock. */
  times = [];
  #frames = [];
  #at;
  #wanted;
  #caption = h("p.caption");

  constructor(tournament, rows, row, signal) {
    Object.assign(this, { tournament, rows });
    const names = Object.fromEntries(rows.map(({ rank, player }) => [player.id, `${rank}. ${player.name}`]));
    this.picker = choice(h("span.unseen", "Player"), "player", names, row.player.id);
    this.board = new Board(tournament.rules, signal, () => this.board.element.clientHeight * 1.25);
    this.element = h("div.replay", this.picker, this.board.element, this.#caption);
  }

  async load(deal) {
    const row = this.rows.find(({ player }) => player.id === this.picker.control.value);
    const id = (this.#wanted = row.games[deal - 1]);
    const game = id && (await get(`/games/${id}/`));
    if (id !== this.#wanted) return;
    const moves = movesOf(game?.moves ?? "");
    this.#frames = game?.deal.layout ? framesOf(game.deal.layout, moves, game.rules) : [];
    // In a race every game starts at the same moment, so the times line up.
    this.times = game?.move_times ?? moves.map((_, index) => (index + 1) * MILLISECONDS_A_MOVE);
    this.#at = null;
    this.board.element.hidden = !this.#frames.length;
    if (!this.#frames.length) fill(this.#caption, game ? "This deal is still secret." : "Did not play this deal.");
  }

  show(time) {
    const at = this.times.findLastIndex((each) => each <= time) + 1;
    if (at === this.#at || !this.#frames.length) return;
    this.#at = at;
    const [frame, { rules }] = [this.#frames[at], this.tournament];
    this.board.show(rules.thoughtful ? frame : asSeen(frame));
    const moves = `${at} of ${count(this.times.length, "move")}`;
    fill(this.#caption, h("span", moves), h("strong", worth(cardsHome(frame), rules)));
  }
}

function transport(seats, signal) {
  const slider = h("input", { type: "range", "aria-label": "Time", oninput: () => seek(slider.valueAsNumber) });
  const toggle = h("button.button.round", { onclick: () => setPlaying(!timer) });
  const reading = h("span.clock");
  let [start, end, time, speed] = [0, 0, 0, 1];
  let timer, ticked;

  function show(to) {
    time = Math.min(to, end);
    slider.value = time;
    slider.ariaValueText = reading.textContent = stopwatch(time / 1000);
    for (const seat of seats) seat.show(time);
    if (time === end) setPlaying(false);
  }

  function seek(to) {
    setPlaying(false);
    show(to);
  }

  function tick() {
    const elapsed = performance.now() - ticked;
    ticked += elapsed;
    show(time + elapsed * speed);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing && setInterval(tick, TICK);
    ticked = performance.now();
    fill(toggle, icon(playing ? "pause" : "play")).setAttribute("aria-label", playing ? "Pause" : "Play");
    if (playing && time === end) show(start);
  }

  /** To just before the first move, which in a race's later deals is long after the start. */
  function rewind() {
    const played = seats.map(({ times }) => times).filter((times) => times.length);
    end = Math.max(0, ...played.map((times) => times.at(-1)));
    start = Math.max(0, Math.min(end, ...played.map((times) => times[0])) - LEAD_IN);
    Object.assign(slider, { min: start, max: end });
    seek(start);
  }

  signal.addEventListener("abort", () => clearInterval(timer));
  const speeds = switcher("Speed", Object.fromEntries(SPEEDS.map((each) => [`${each}×`, () => (speed = each)])));
  return { element: h("div.transport", toggle, slider, reading, speeds), rewind };
}

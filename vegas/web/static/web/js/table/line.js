// The line to the referee. A move shows at once and is sent until it is acknowledged.
// Only a reply says what is legal next, so input that comes sooner waits its turn as a wish:
// a function from the game and its piles to a legal move, or to nothing.

import { pilesOf, shift } from "../cards/piles.js";
import { get, Problem, request } from "../core/api.js";
import { recall, store } from "../core/storage.js";
import { every, sleep } from "../core/time.js";

// In seconds.
const FIRST_PATIENCE = 3;
const LONGEST_PATIENCE = 30;
const LONGEST_PAUSE = 4;
const CHECK_EVERY = 15;

/** Events: "change", "moved" with the move as `detail`, and "note" with a sentence for the player. */
export class Line extends EventTarget {
  reconnecting = false;
  /** Wishes not yet settled. */
  waiting = 0;
  #turn = Promise.resolve();
  #earlier = [];
  #interruptions = 0;
  #tabs;

  constructor(game, signal) {
    super();
    this.#adopt(game);
    this.#tabs = new BroadcastChannel(`vegas.${game.id}`);
    this.#tabs.onmessage = () => this.refresh();
    signal.addEventListener("abort", () => (this.#tabs.onmessage = null));
    every(CHECK_EVERY, signal, () => this.refresh());
    const unsent = recall(this.#unsentKey);
    if (unsent?.at === game.move_count) this.play(legal(unsent.move));
    else store(this.#unsentKey, null);
  }

  get #unsentKey() {
    return `unsent.${this.game.id}`;
  }

  /** Resolves to the move once the server has it, or to undefined if the wish came to nothing. */
  play(wish) {
    return this.inTurn(() => {
      const move = wish(this.game, this.piles);
      return move && this.#send(move);
    });
  }

  finish() {
    return this.inTurn(async () => this.#adopt(await this.#deliver("finish", { at: this.game.move_count })));
  }

  /** Runs `work` after what is already waiting, unless the game has changed under the player by then. */
  inTurn(work) {
    const interruptions = this.#interruptions;
    this.waiting++;
    this.#turn = this.#turn
      .then(() => (interruptions === this.#interruptions ? work() : undefined))
      .catch((error) => this.#recover(error))
      .finally(() => {
        this.waiting--;
        this.#tell("change");
      });
    return this.#turn;
  }

  /** Catches up with another tab or device, or with a deadline that has moved or passed. */
  async refresh() {
    const seen = this.game;
    const game = await get(`/games/${seen.id}/`).catch(() => null);
    if (!game) return;
    const moved = game.move_count > this.game.move_count;
    if (this.waiting || (!moved && seen !== this.game)) return;
    if (moved) this.#interrupt();
    this.#adopt(game);
    this.#tell("change");
  }

  async #send(move) {
    const at = this.game.move_count;
    if (move !== "U") this.#earlier.push(this.piles);
    this.piles = move === "U" ? (this.#earlier.pop() ?? this.piles) : shift(this.piles, move, this.game.rules);
    store(this.#unsentKey, { at, move });
    this.#tell("change");
    const game = await this.#deliver("moves", { at, moves: move });
    if (game.move_count !== at + 1) this.#interrupt();
    this.#adopt(game);
    this.#tell("moved", move);
    return move;
  }

  /** Sending again is safe: the server knows a retry by `at`. */
  async #deliver(route, body) {
    try {
      for (let tries = 0; ; tries++) {
        const patience = Math.min(FIRST_PATIENCE * 2 ** tries, LONGEST_PATIENCE);
        try {
          return await request("POST", `/games/${this.game.id}/${route}/`, body, { patience });
        } catch (error) {
          if (!error.passing) throw error;
          // Taps at a table that seemed stuck were never shown, and must not all land when it comes back.
          if (!this.reconnecting) this.#interruptions++;
          this.reconnecting = true;
          this.#tell("change");
          await sleep(error.retryAfter || Math.min(2 ** tries / 4, LONGEST_PAUSE));
        }
      }
    } finally {
      this.reconnecting = false;
      store(this.#unsentKey, null);
      this.#tabs.postMessage("changed");
    }
  }

  #recover(error) {
    if (!(error instanceof Problem)) return reportError(error);
    this.#interrupt();
    this.#adopt(error.game ?? this.game);
    this.#tell("note", error.code === "out_of_step" ? "This game moved on elsewhere. Here it is now." : error.detail);
  }

  #interrupt() {
    this.#interruptions++;
    this.#earlier = [];
  }

  #adopt(game) {
    this.game = game;
    this.piles = pilesOf(game.board);
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** The wish for the first of these moves that is legal. */
export function legal(...moves) {
  return (game) => moves.find((move) => game.legal_moves.includes(move));
}

// The line to the referee. A move shows at once and is sent until it is acknowledged.
// Only a reply says what is legal next, so input that comes sooner waits its turn as a wish:
// a function from the game and its piles to a legal move, or to nothing.

import { moveName } from "../cards/names.js";
import { cardsHome, pilesOf, shift } from "../cards/piles.js";
import { get, Problem, request } from "../core/api.js";
import { token } from "../core/session.js";
import { recall, store } from "../core/storage.js";
import { every, sleep } from "../core/time.js";

// In seconds.
const FIRST_PATIENCE = 3;
const LONGEST_PATIENCE = 30;
const LONGEST_PAUSE = 4;
const CHECK_EVERY = 15;

/** Among what is unsent, in the place of a move. */
const FINISH = "finish";

/** Events: "change", "moved" with the move as `detail`, and "note" with a sentence for the player. */
export class Line extends EventTarget {
  reconnecting = false;
  /** Wishes not yet settled. */
  waiting = 0;
  #turn = Promise.resolve();
  #earlier = [];
  /** As last seen whole. Replies to moves leave it out. */
  #log = [];
  #interruptions = 0;
  #tabs;

  constructor(game, signal) {
    super();
    this.#adopt(game);
    this.#tabs = new BroadcastChannel(`vegas.${game.id}`);
    this.#tabs.onmessage = () => this.refresh();
    signal.addEventListener("abort", () => (this.#tabs.onmessage = null));
    every(CHECK_EVERY, signal, () => this.refresh());
    for (const unsent of this.#unsent) this.#resume(unsent);
  }

  /** What any tab has shown or promised, and the server has yet to acknowledge, as `{at, move}`. */
  get #unsent() {
    return [recall(`unsent.${this.game.id}`) ?? []].flat();
  }

  set #unsent(all) {
    store(`unsent.${this.game.id}`, all.length ? all : null);
  }

  /** Stores `unsent` until `work` is over. Signing in again is no reason to forget it. */
  async #keeping(unsent, work) {
    const others = () => this.#unsent.filter(({ at, move }) => at !== unsent.at || move !== unsent.move);
    this.#unsent = [...others(), unsent];
    try {
      return await work();
    } finally {
      if (token()) this.#unsent = others();
    }
  }

  #resume(unsent) {
    const { at, move, cards } = unsent;
    if (move !== FINISH) return this.#keeping(unsent, () => this.#queue(() => this.#sendLate(unsent)));
    // Days may have passed, and much play with them. One move may be its own, which was ahead of it.
    const end = () => this.#end(cards, this.game.move_count - at <= 1);
    return this.#keeping(unsent, () => this.#queue(end));
  }

  /** Resolves to the move once the server has it, or to undefined if the wish came to nothing. */
  play(wish) {
    return this.inTurn(() => {
      const move = wish(this.game, this.piles);
      return move && this.#send(move);
    });
  }

  /** Unlike a wish, it outlives a cut and a move made elsewhere. */
  finish() {
    const unsent = { at: this.game.move_count, move: FINISH, cards: cardsHome(this.piles) };
    return this.#keeping(unsent, () => this.#queue(() => this.#end(unsent.cards)));
  }

  /** Runs `work` after what is already waiting, unless the game has changed under the player by then. */
  inTurn(work) {
    const interruptions = this.#interruptions;
    return this.#queue(() => (interruptions === this.#interruptions ? work() : undefined));
  }

  #queue(work) {
    this.waiting++;
    this.#turn = this.#turn
      .then(work)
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
    this.#tell("change");
    const game = await this.#keeping({ at, move }, () =>
      this.#deliver(`/games/${this.game.id}/moves/`, { at, moves: move }),
    );
    if (!game) return this.#sendLate({ at, move });
    if (game.move_count !== at + 1) this.#interrupt();
    this.#adopt(game);
    this.#tell("moved", move);
    return move;
  }

  /** A move that was made when the game had `at` moves, and which other moves may have overtaken. */
  #sendLate({ at, move }) {
    if (this.#log.includes(move, at)) return;
    // An undo would now take back some other move.
    if (this.game.legal_moves.includes(move) && !(move === "U" && at !== this.game.move_count)) return this.#send(move);
    this.#tell("note", `This game moved on elsewhere, so your move was not played: ${moveName(move)}.`);
  }

  /** The player agreed to finish with `cards` home, and so not with fewer. */
  async #end(cards, stillMeant = true) {
    while (this.game.status === "playing") {
      if (!stillMeant || this.game.cards < cards) {
        return this.#tell("note", "This game moved on elsewhere, so it was not finished.");
      }
      const game = await this.#deliver(`/games/${this.game.id}/finish/`, { at: this.game.move_count });
      if (game) this.#adopt(game);
    }
  }

  /**
   * Sending again is safe: the server knows a retry by `at`.
   * Resolves to null if the game has moved on elsewhere, and has then caught up with it.
   */
  async #deliver(path, body) {
    try {
      for (let tries = 0; ; tries++) {
        const patience = Math.min(FIRST_PATIENCE * 2 ** tries, LONGEST_PATIENCE);
        try {
          return await request("POST", path, body, { patience });
        } catch (error) {
          if (error.code === "out_of_step") {
            this.#interrupt();
            this.#adopt(error.game);
            return null;
          }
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
      this.#tabs.postMessage("changed");
    }
  }

  #recover(error) {
    if (!(error instanceof Problem)) return reportError(error);
    this.#interrupt();
    this.#adopt(error.game ?? this.game);
    this.#tell("note", error.detail);
  }

  #interrupt() {
    this.#interruptions++;
    this.#earlier = [];
  }

  #adopt(game) {
    this.game = game;
    if (game.moves) this.#log = game.moves.split(" ");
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

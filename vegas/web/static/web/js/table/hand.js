// What the player can do at the table, whether by pointer or by key.

import { cardName, moveName, spellCards } from "../cards/names.js";
import { pileOf, targetOf } from "../cards/piles.js";
import { elementsOf } from "../cards/pointing.js";
import { get } from "../core/api.js";
import { prefersStillness } from "../core/dom.js";
import { sleep } from "../core/time.js";
import { speak, toast } from "../ui/messages.js";
import * as wishes from "./wishes.js";

const SEND_UP_PACE = 0.07;

export class Hand {
  /** The card that has been picked up, if any. */
  held = null;
  #board;
  #line;

  constructor(board, line) {
    this.#board = board;
    this.#line = line;
  }

  draw() {
    return this.#play(wishes.draw);
  }

  undo() {
    return this.#play(wishes.undo);
  }

  tap(card) {
    return this.#playCard(card, wishes.tap(card), "has no move");
  }

  put(card, piles) {
    return this.#playCard(card, wishes.moveTo(card, piles), "cannot go there");
  }

  /** Whichever card tops the waste when its turn comes, so that keys may run ahead of a draw. */
  putWaste(piles) {
    return this.#play((game, { waste }) => {
      const card = waste.at(-1)?.card;
      return card && (wishes.moveTo(card, piles)(game) ?? this.#refuse(card, "cannot go there"));
    });
  }

  /** Picks a card up and lights where it may go. Returns its element and those of the cards on it. */
  lift(card) {
    const { game, piles } = this.#line;
    const moves = this.#line.waiting ? [] : game.legal_moves.filter((move) => move.startsWith(`${card}>`));
    const run = this.#runFrom(card);
    this.held = card;
    this.#board.mark("lifted", run);
    this.#board.mark(
      "target",
      moves.map((move) => this.#board.topOf(targetOf(piles, move))),
    );
    return run;
  }

  letGo() {
    this.held = null;
    for (const style of ["lifted", "target", "hinted"]) this.#board.mark(style);
  }

  hint() {
    return this.#line.inTurn(async () => {
      const { move, reason } = await get(`/games/${this.#line.game.id}/hint/`);
      this.letGo();
      if (!move) return toast(reason);
      this.#board.mark("hinted", elementsOf(this.#board, this.#line.piles, move));
      toast(`Hint: ${moveName(move)}. ${spellCards(reason)}`);
    });
  }

  async sendUp() {
    const step = (game, piles) => wishes.isAsGoodAsWon(game, piles) && wishes.sendUp(game);
    for (let moved = true; moved;) [moved] = await Promise.all([this.#line.play(step), sleep(SEND_UP_PACE)]);
  }

  #play(wish) {
    this.letGo();
    return this.#line.reconnecting ? undefined : this.#line.play(wish);
  }

  #playCard(card, wish, excuse) {
    return this.#play((game, piles) => wish(game, piles) ?? this.#refuse(card, excuse));
  }

  #refuse(card, excuse) {
    speak(`The ${cardName(card)} ${excuse}.`);
    if (prefersStillness()) return;
    for (const element of this.#runFrom(card)) element.animate({ rotate: ["0deg", "-3deg", "3deg", "0deg"] }, 240);
  }

  #runFrom(card) {
    const sprites = this.#board.spritesOf(pileOf(this.#line.piles, card));
    return sprites.slice(sprites.findIndex((sprite) => sprite.card === card)).map(({ element }) => element);
  }
}

// Real buttons over the picture, pile by pile: what a finger, a keyboard and a screen reader meet.

import { place } from "../cards/board.js";
import { cardName } from "../cards/names.js";
import { COLUMNS, PILES } from "../cards/piles.js";
import { h, setVariables } from "../core/dom.js";
import { count } from "../core/words.js";

const pileName = (pile) => (COLUMNS.includes(pile) ? `column ${pile}` : pile.replace("F", "foundation "));

export class Handles {
  #groups = Object.fromEntries(PILES.map((pile) => [pile, h("div", { role: "group" })]));
  #tabStop;

  constructor(board, line) {
    this.element = h("div.handles", { role: "group", "aria-label": "Cards" }, Object.values(this.#groups));
    this.element.addEventListener("focusin", ({ target }) => this.#stopAt(target));
    board.element.append(this.element);
    board.addEventListener("drawn", () => {
      for (const pile of PILES) this.#lay(board, pile, line.game);
      if (!this.#tabStop?.isConnected) this.#stopAt(this.of("stock")[0]);
    });
  }

  /** A pile's buttons, bottom first. Each has `dataset.pile`, and `dataset.card` unless it is the stock or a space. */
  of(pile) {
    return [...this.#groups[pile].children];
  }

  /** The whole table is one stop of the Tab key, and the arrows move within it. */
  #stopAt(handle) {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    this.#tabStop = handle;
    handle.tabIndex = 0;
  }

  #lay(board, pile, game) {
    const group = this.#groups[pile];
    const sprites = board.spritesOf(pile);
    const movable = COLUMNS.includes(pile) ? sprites.filter(({ up }) => up) : sprites.slice(-1);
    const spots = movable.length ? movable : [board.size.origins[pile]];
    const hadFocus = group.contains(document.activeElement);
    while (group.children.length < spots.length) group.append(h("button.handle", { tabindex: -1, "data-pile": pile }));
    while (group.children.length > spots.length) group.lastChild.remove();
    if (hadFocus && !group.contains(document.activeElement)) group.lastChild.focus();
    group.setAttribute("aria-label", describePile(pile, sprites, game.rules));
    spots.forEach((spot, index) => {
      const handle = group.children[index];
      const reach = index + 1 < spots.length ? spots[index + 1].y - spot.y : board.size.height;
      setVariables(place(handle, spot), { reach: `${reach}px` });
      handle.dataset.card = (spot.up && spot.card) || "";
      handle.setAttribute("aria-label", pile === "stock" ? describeStock(sprites, game) : describeSpot(pile, spot));
    });
  }
}

const describeSpot = (pile, { card, up }) => `${card ? cardName(card) : up ? "turning" : "empty"}, ${pileName(pile)}`;

function describeStock(sprites, game) {
  if (sprites.length) return `Draw from the stock, ${count(sprites.length, "card")} left`;
  return game.legal_moves.includes("R") ? "Turn the waste over" : "The stock is spent";
}

function describePile(pile, sprites, rules) {
  const name = pileName(pile);
  const listed = (some) => some.map(({ card }) => card && cardName(card)).join(", ");
  if (pile === "waste" && rules.draw > 1) return `${name}: ${listed(sprites.slice(-rules.draw)) || "empty"}`;
  const down = sprites.filter(({ up }) => !up);
  if (!down.length) return name;
  return `${name}, ${down.length} face down${down[0].card ? `: ${listed(down)}` : ""}`;
}

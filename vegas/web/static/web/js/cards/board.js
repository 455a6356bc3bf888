// The picture of a table: 52 card elements that glide to wherever the piles say. It takes no input.

import { fill, h, icon, setVariables } from "../core/dom.js";
import { face } from "./faces.js";
import { INDEX_HEIGHT, measure, spread } from "./geometry.js";
import { COLUMNS, FOUNDATIONS, PILES } from "./piles.js";

const IN_FLIGHT = 100;

export const place = (element, { x, y }) => setVariables(element, { x: `${x}px`, y: `${y}px` });

export class Board extends EventTarget {
  #slots = Object.fromEntries(PILES.map((name) => [name, slot(name)]));
  #sprites = Array.from({ length: 52 }, () => ({ element: h("div.card"), card: null }));
  #piles;

  /** `tallest` gives the height to size the cards for. A "drawn" event follows each drawing. */
  constructor(rules, signal, tallest = () => this.element.clientHeight) {
    super();
    this.rules = rules;
    const cards = this.#sprites.map(({ element }) => element);
    this.element = h("div.board", h("div.picture", { "aria-hidden": "true" }, Object.values(this.#slots), cards));
    const observer = new ResizeObserver(() => this.#resize(tallest()));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  show(piles) {
    this.#piles = piles;
    if (this.size) this.#draw();
  }

  /** The cards of a pile, bottom first, as `{element, card, up, x, y}`. */
  spritesOf(pile) {
    return this.#sprites.filter((sprite) => sprite.pile === pile).sort((a, b) => a.index - b.index);
  }

  /** The element of a pile's top card, or of its outline when it is empty. */
  topOf(pile) {
    return this.spritesOf(pile).at(-1)?.element ?? this.#slots[pile];
  }

  elementOf(card) {
    return this.#sprites.find((sprite) => sprite.card === card).element;
  }

  /** Gives `style` to these elements and no others. */
  mark(style, elements = []) {
    for (const element of this.element.querySelectorAll(`.${style}`)) element.classList.remove(style);
    for (const element of elements) element.classList.add(style);
  }

  #resize(tallest) {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const first = !this.size;
    this.size = measure(clientWidth, clientHeight, tallest);
    setVariables(this.element, { width: `${this.size.width}px`, height: `${this.size.height}px` });
    this.element.classList.toggle("small", this.size.small);
    for (const name of PILES) place(this.#slots[name], this.size.origins[name]);
    if (first) this.#gatherOnStock();
    this.#draw();
  }

  /** So that the first drawing deals the cards out. */
  #gatherOnStock() {
    for (const { element } of this.#sprites) place(element, this.size.origins.stock);
    this.element.getBoundingClientRect();
    this.element.classList.add("ready");
  }

  #draw() {
    const places = PILES.flatMap((pile) => {
      const cards = this.#piles[pile];
      const corners = spread(this.size, pile, cards, this.rules.draw);
      const buried = (index) => corners[index + 2]?.x === corners[index].x && corners[index + 2].y === corners[index].y;
      const showing = cards.filter(({ card }) => card).length;
      const step = showing > 1 ? (corners.at(-1).y - corners.at(-showing).y) / (showing - 1) : Infinity;
      const tight = COLUMNS.includes(pile) && step < INDEX_HEIGHT * this.size.width;
      return cards.map((card, index) => ({ ...card, ...corners[index], pile, index, buried: buried(index), tight }));
    });
    for (const [sprite, next] of pair(this.#sprites, places)) update(sprite, next);
    this.dispatchEvent(new Event("drawn"));
  }
}

function slot(name) {
  return h(`div.slot.slot-${name}`, name === "stock" && icon("redeal"), FOUNDATIONS.includes(name) && "A");
}

/** Unseen cards have no identity, so each place takes the sprite with its card, or else in its spot, or else any. */
function pair(sprites, places) {
  const free = new Set(sprites);
  const pairs = new Map();
  const tests = [
    (sprite, { card }) => card && sprite.card === card,
    (sprite, { pile, index }) => sprite.pile === pile && sprite.index === index,
    () => true,
  ];
  for (const fits of tests) {
    for (const next of places.filter((each) => !pairs.has(each))) {
      const sprite = [...free].find((each) => fits(each, next));
      if (free.delete(sprite)) pairs.set(next, sprite);
    }
  }
  return [...pairs].map(([next, sprite]) => [sprite, next]);
}

function update(sprite, next) {
  const { element } = sprite;
  if (sprite.card !== next.card) fill(element, next.card && face(next.card));
  if (sprite.pile && sprite.pile !== next.pile) {
    element.animate({ zIndex: [IN_FLIGHT + next.index, IN_FLIGHT + next.index] }, 260);
  }
  Object.assign(sprite, next);
  setVariables(place(element, next), { layer: next.index + 1 });
  element.classList.toggle("down", !next.up);
  element.classList.toggle("buried", next.buried);
  element.classList.toggle("tight", next.tight);
}

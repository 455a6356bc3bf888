// A card's face, drawn on a 100 by 140 grid. The top strip alone tells the card, by shape as well as colour.

import { h, setVariables, svg } from "../core/dom.js";
import { rankOf } from "./names.js";

// For each rank from 2: the heights of its pips in the two side columns, and in the middle one.
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

const pip = (suit, x, y, size) =>
  svg("use", { href: `#suit-${suit}`, x: x - size / 2, y: y - size / 2, width: size, height: size });

function pips(suit, rank) {
  const [sides, middle] = PIPS[rank];
  const at = (x) => (height) => pip(suit, x, 55 + 66 * height, rank > 8 ? 19 : 22);
  return [
    svg("g.pips", sides.map(at(27)), middle.map(at(50)), sides.map(at(73))),
    svg("g.emblem", pip(suit, 50, 92, 62)),
  ];
}

function court(letter) {
  const frame = { x: 9, y: 43, width: 82, height: 89 };
  return svg("g.court", svg("rect.portrait", { ...frame, rx: 4 }), svg("use", { ...frame, href: `#court-${letter}` }));
}

export function face(card) {
  const [rank, suit] = [rankOf(card), card[1]];
  return svg(
    `svg.face.suit-${suit}`,
    { viewBox: "0 0 100 140" },
    svg("text", { x: 7, y: 33 }, rank === 10 ? "10" : card[0]),
    svg("g.corner", pip(suit, 78, 20, 27)),
    rank === 1 ? pip(suit, 50, 86, 62) : rank > 10 ? court(card[0]) : pips(suit, rank),
  );
}

/** A hand of cards, as an ornament. */
export function fan(cards) {
  const held = (card, index) => setVariables(h("div.held", face(card)), { turn: index - (cards.length - 1) / 2 });
  return h("div.fan", { "aria-hidden": "true" }, cards.map(held));
}

// What a gesture means, chosen from `legal_moves`.

import { rankOf } from "../cards/names.js";
import { COLUMNS, FOUNDATIONS, pileOf } from "../cards/piles.js";
import { legal } from "./line.js";

export const draw = legal("D", "R");
export const undo = legal("U");

/** To the first of these piles that takes the card. Any foundation stands for the right one. */
export const moveTo = (card, piles) => legal(...piles.map((pile) => `${card}>${pile[0]}`));

/** Home if it can go there, or else to the next column that takes it, so that more taps visit each in turn. */
export function tap(card) {
  return (game, piles) => {
    const after = COLUMNS.indexOf(pileOf(piles, card)) + 1;
    const columns = [...COLUMNS.slice(after), ...COLUMNS.slice(0, after)];
    const spacesLast = columns.sort((a, b) => !piles[a].length - !piles[b].length);
    return moveTo(card, ["F", ...spacesLast])(game);
  };
}

/** The next move in sending up the rest. */
export const sendUp = (game) => game.legal_moves.find((move) => move.endsWith(">F")) ?? draw(game);

/** Whether `sendUp` alone would win, which only decides if it is offered. */
export function isAsGoodAsWon(game, piles) {
  if (game.won || COLUMNS.some((name) => piles[name].some(({ up }) => !up))) return false;
  if (game.rules.draw === 1 && game.redeals_left === null) return true;
  const allKnown = Object.values(piles).every((pile) => pile.every(({ card }) => card));
  return !piles.stock.length && allKnown && peelsInOrder(piles);
}

function peelsInOrder(piles) {
  const home = { C: 0, D: 0, H: 0, S: 0 };
  for (const { card } of FOUNDATIONS.flatMap((name) => piles[name])) home[card[1]]++;
  const left = ["waste", ...COLUMNS].map((name) => piles[name].map(({ card }) => card));
  const topIsNext = (pile) => pile.length && rankOf(pile.at(-1)) === home[pile.at(-1)[1]] + 1;
  for (let pile; (pile = left.find(topIsNext));) home[pile.pop()[1]]++;
  return left.every((pile) => !pile.length);
}

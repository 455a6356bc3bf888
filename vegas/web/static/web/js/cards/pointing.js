// Pointing at a move on the board.

import { pileOf, targetOf } from "./piles.js";

/** The elements to light for a move: its card and where that goes, or else the stock. */
export function elementsOf(board, piles, move) {
  if (!move) return [];
  const [card, target] = move.split(">");
  if (!target) return [board.topOf("stock")];
  const from = pileOf(piles, card);
  // A card that is still to be drawn, or to come round again, is reached through the stock.
  const drawn = from === "stock" || (from === "waste" && piles.waste.at(-1).card !== card);
  return [drawn ? board.topOf("stock") : board.elementOf(card), board.topOf(targetOf(piles, move))];
}

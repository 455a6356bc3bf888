const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const rankOf = (card) => "A23456789TJQK".indexOf(card[0]) + 1;
export const cardName = (card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;

/** Writes out the card codes in a sentence from the server. */
export const spellCards = (text) =>
  text.replace(/\b[2-9TJQKA][CDHS]\b/g, (card, at) => `${at ? "the" : "The"} ${cardName(card)}`);

export function moveName(move) {
  const [card, target] = move.split(">");
  if (!target) return { D: "draw", R: "turn the waste over", U: "undo" }[move];
  return `${cardName(card)} to ${target[0] === "F" ? "its foundation" : `column ${target}`}`;
}

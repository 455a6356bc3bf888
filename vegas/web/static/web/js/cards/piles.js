// The table as thirteen piles of `{card, up}`, bottom first, and how a move shifts them.
// Nothing here judges a move: each comes from `legal_moves` or from a log that the server accepted.

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = ["F1", "F2", "F3", "F4"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

const faceUp = (card) => ({ card, up: true });
const faceDown = (card) => ({ card, up: false });

export function pilesOf({ stock, waste, foundations, tableau }) {
  const columns = tableau.map(({ down, up }) => [...down.map(faceDown), ...up.map(faceUp)]);
  const piles = [stock.map(faceDown).reverse(), ...[waste, ...foundations].map((pile) => pile.map(faceUp)), ...columns];
  return Object.fromEntries(PILES.map((name, index) => [name, piles[index]]));
}

export function dealt({ tableau, stock }) {
  const columns = tableau.map((cards) => ({ down: cards.slice(0, -1), up: cards.slice(-1) }));
  return pilesOf({ stock, waste: [], foundations: [[], [], [], []], tableau: columns });
}

/** With the face-down cards unknown, as the player had them. */
export const asSeen = (piles) =>
  Object.fromEntries(PILES.map((name) => [name, piles[name].map((place) => (place.up ? place : faceDown(null)))]));

export const pileOf = (piles, card) => PILES.find((name) => piles[name].some((place) => place.card === card));
export const cardsHome = (piles) => FOUNDATIONS.reduce((sum, name) => sum + piles[name].length, 0);

/** The pile that a card's move ends on. */
export function targetOf(piles, move) {
  const [card, target] = move.split(">");
  if (target !== "F") return target;
  const ofItsSuit = FOUNDATIONS.find((name) => piles[name][0]?.card[1] === card[1]);
  return ofItsSuit ?? FOUNDATIONS.find((name) => !piles[name].length);
}

/** The piles after any move but an undo. A card that the move shows stays null until the server names it. */
export function shift(piles, move, rules) {
  const { stock, waste } = piles;
  const turned = (places) => places.map(({ card, up }) => ({ card, up: !up })).reverse();
  if (move === "R") return { ...piles, stock: turned(waste), waste: [] };
  if (move === "D") {
    return { ...piles, stock: stock.slice(0, -rules.draw), waste: [...waste, ...turned(stock.slice(-rules.draw))] };
  }
  const card = move.slice(0, 2);
  const [source, target] = [pileOf(piles, card), targetOf(piles, move)];
  const left = [...piles[source]];
  const run = left.splice(left.findIndex((place) => place.card === card));
  if (left.length) left.push(faceUp(left.pop().card));
  return { ...piles, [source]: left, [target]: [...piles[target], ...run] };
}

/** The piles before the first move of a log, and after each. */
export function framesOf(layout, moves, rules) {
  const line = [dealt(layout)];
  const frames = [line[0]];
  for (const move of moves) {
    if (move === "U") line.pop();
    else line.push(shift(line.at(-1), move, rules));
    frames.push(line.at(-1));
  }
  return frames;
}

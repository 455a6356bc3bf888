// Where each pile and card lies, in pixels. A column closes up as it grows, so the longest still fits.

import { COLUMNS, FOUNDATIONS } from "./piles.js";

const ASPECT = 1.4;
const WIDEST = 124;
// In card widths.
const FACE_UP_STEP = { small: 0.56, large: 0.4 };
const FACE_DOWN_STEP = 0.14;
const WASTE_STEP = 0.5;
/** A small card's index needs this much of it to show. With less, it takes a smaller one. */
export const INDEX_HEIGHT = 0.44;

const ON_ITS_SIDE = "(max-height: 480px) and (orientation: landscape)";

/** `tallest` is the height to size the cards for, which stays the same while notes come and go. */
export function measure(width, height, tallest) {
  if (width >= height && matchMedia(ON_ITS_SIDE).matches) return measureOnItsSide(width, height, tallest);
  const card = Math.floor(Math.min(width / 7.6, tallest / 6.6, WIDEST));
  const gap = Math.min((width - 7 * card) / 8, card * 0.2);
  const margin = (width - 7 * card - 6 * gap) / 2;
  const top = Math.max(gap, 8);
  const at = (column, y) => ({ x: Math.round(margin + column * (card + gap)), y: Math.round(y) });
  const origins = { stock: at(0, top), waste: at(1, top) };
  FOUNDATIONS.forEach((name, index) => (origins[name] = at(3 + index, top)));
  COLUMNS.forEach((name, index) => (origins[name] = at(index, top + card * ASPECT + Math.max(gap, 14))));
  return { width: card, height: Math.round(card * ASPECT), floor: height - 6, small: card < 68, origins };
}

/** The stock and waste stand on the left and the foundations on the right, so that the columns have the whole height. */
function measureOnItsSide(width, height, tallest) {
  const card = Math.floor(Math.min(width / 10.1, tallest / 6.3, height / 6.2));
  const [gap, top] = [Math.min((width - 9 * card) / 12, card * 0.2), 6];
  const margin = (width - 9 * card - 10 * gap) / 2;
  const at = (column, row) => ({
    x: Math.round(margin + column * (card + gap) + gap * Math.ceil(column / 7)),
    y: Math.round(top + row * (card * ASPECT + 4)),
  });
  const origins = { stock: at(0, 0), waste: at(0, 1) };
  FOUNDATIONS.forEach((name, index) => (origins[name] = at(8, index)));
  COLUMNS.forEach((name, index) => (origins[name] = at(1 + index, 0)));
  return {
    width: card,
    height: Math.round(card * ASPECT),
    floor: height - 4,
    small: card < 68,
    origins,
    onItsSide: true,
  };
}

/** The corner of each card of a pile. `fanned` is how many waste cards show. */
export function spread(size, name, pile, fanned) {
  const { x, y } = size.origins[name];
  if (COLUMNS.includes(name)) return drops(size, pile, size.floor - y - size.height).map((dy) => ({ x, y: y + dy }));
  const hidden = name === "waste" ? Math.max(0, pile.length - fanned) : Infinity;
  const shift = (index) => Math.round(Math.max(0, index - hidden) * WASTE_STEP * size.width);
  return pile.map((_, index) => (size.onItsSide ? { x, y: y + shift(index) } : { x: x + shift(index), y }));
}

function drops({ width, small }, pile, room) {
  const covered = pile.slice(0, -1);
  const showing = covered.filter(({ card }) => card).length;
  const backs = covered.length - showing;
  const wanted = width * FACE_UP_STEP[small ? "small" : "large"];
  // Backs give way first, since they have nothing to read.
  const back = Math.max(3, Math.min(width * FACE_DOWN_STEP, (room - showing * wanted) / (backs || 1)));
  const step = Math.max(3, Math.min(wanted, (room - backs * back) / (showing || 1)));
  const offsets = [0];
  for (const { card } of covered) offsets.push(offsets.at(-1) + (card ? step : back));
  return offsets.slice(0, pile.length).map(Math.round);
}

// Clicks and keys.

import { cardName } from "../cards/names.js";
import { COLUMNS, PILES } from "../cards/piles.js";
import { speak } from "../ui/messages.js";

const ABOVE = { 1: "stock", 2: "waste", 3: "waste", 4: "F1", 5: "F2", 6: "F3", 7: "F4" };
const BELOW = { stock: "1", waste: "2", F1: "4", F2: "5", F3: "6", F4: "7" };

export const KEYS = {
  Arrows: "Go from card to card",
  Enter: "Play the card, as a tap does",
  Space: "Pick the card up, or put it down here",
  "1 to 7": "Move the card to that column",
  F: "Move the card to its foundation",
  W: "Go to the waste",
  D: "Draw, or turn the waste over",
  U: "Undo",
  H: "Hint, in practice",
  Escape: "Put the card back",
};

/** The two taps of a double tap are within this many milliseconds and pixels of each other. */
const DOUBLE_TAP = { time: 350, distance: 30 };

export function enableTaps({ handles, hand }) {
  let last;
  /** The second would play the card that the first uncovered. Not every phone counts taps, as a mouse does clicks. */
  function isSecond({ detail, pointerType, timeStamp, clientX, clientY, target }) {
    if (!detail) return false; // by a key
    const [first, { pile }] = [last, target.dataset];
    last = { pile, timeStamp, clientX, clientY };
    if (detail === 2 && pointerType === "mouse") return true;
    const near =
      first?.pile === pile && Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.distance;
    const second = near && timeStamp - first.timeStamp < DOUBLE_TAP.time;
    if (second) last = null;
    return second;
  }
  handles.element.addEventListener("click", (event) => {
    const { pile, card } = event.target.dataset;
    if (!pile) return;
    const doubled = isSecond(event);
    if (pile === "stock") hand.draw();
    else if (hand.held) hand.put(hand.held, [pile]);
    else if (card && !doubled) hand.tap(card);
  });
}

export function enableKeys({ handles, hand, line, signal }) {
  const focusOn = (pile) => handles.of(pile).at(-1).focus();
  const anywhere = {
    d: () => hand.draw(),
    u: () => hand.undo(),
    h: () => line.game.kind === "practice" && hand.hint(),
    w: () => focusOn("waste"),
    escape: () => hand.letGo(),
  };

  function onCard(key, handle) {
    const { pile, card } = handle.dataset;
    const beside = (step) => PILES.at((PILES.indexOf(pile) + step) % PILES.length);
    if (key === "f" || COLUMNS.includes(key)) return () => send(handle.dataset, [key.toUpperCase()]);
    return {
      arrowleft: () => focusOn(beside(-1)),
      arrowright: () => focusOn(beside(1)),
      arrowup: () => (handle.previousSibling ? handle.previousSibling.focus() : focusOn(ABOVE[pile] ?? pile)),
      arrowdown: () => (handle.nextSibling ? handle.nextSibling.focus() : focusOn(BELOW[pile] ?? pile)),
      " ": () => (card && !hand.held ? pickUp(card) : handle.click()),
    }[key];
  }

  function send({ pile, card }, targets) {
    if (hand.held) hand.put(hand.held, targets);
    else if (pile === "waste") hand.putWaste(targets);
    else if (card) hand.put(card, targets);
  }

  function pickUp(card) {
    hand.lift(card);
    speak(`Holding the ${cardName(card)}. Go to a pile and press Space.`);
  }

  function actionFor({ key, target, ctrlKey, metaKey, altKey }) {
    key = key.toLowerCase();
    if (ctrlKey || metaKey || altKey) return key === "z" && !altKey && anywhere.u;
    if (target.matches(".handle")) return anywhere[key] ?? onCard(key, target);
    return key.startsWith("arrow") ? () => focusOn("stock") : anywhere[key];
  }

  function press(event) {
    const action = !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key held down would run through the stock, which may be for good.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  }
  addEventListener("keydown", press, { signal });
}

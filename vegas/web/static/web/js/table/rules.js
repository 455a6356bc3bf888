// The rules in force, in words.

import { h } from "../core/dom.js";
import { count } from "../core/words.js";
import { dialog } from "../ui/dialogs.js";
import { KEYS } from "./keys.js";

export const PRESETS = {
  vegas: "Vegas: draw 1, one pass",
  vegas3: "Vegas: draw 3, three passes",
  klondike: "Klondike: draw 1",
  klondike3: "Klondike: draw 3",
  thoughtful: "Thoughtful: all cards shown",
};

const UNDO = {
  unlimited: ["Free undo", "Undo as much as you like."],
  safe: ["Safe undo", "You may undo, but a move that shows a new card is final."],
  none: ["No undo", "Every move is final."],
};

export const gameName = (rules) => (rules.thoughtful ? "Thoughtful" : rules.scoring === "vegas" ? "Vegas" : "Klondike");

export const ruleLabels = (rules) => [
  `${gameName(rules)}, draw ${rules.draw}`,
  rules.passes ? count(rules.passes, "pass", "passes") : "Unlimited passes",
  UNDO[rules.undo][0],
  rules.spaces === "any" && "Any card fills a space",
];

function sentences(rules) {
  const passes = rules.passes ? `You get ${count(rules.passes, "pass", "passes")}` : "You may go again and again";
  return [
    "Move cards to the four foundations, each one suit from ace up to king.",
    rules.scoring === "vegas"
      ? "You start at −$52 and score $5 for each card there when you finish. The dollars only keep score."
      : "Only a win scores: all 52 cards home.",
    `Columns build down in alternating colours. ${rules.spaces === "any" ? "Any card" : "Only a king"} may fill a space.`,
    `The stock turns ${count(rules.draw, "card")} at a time. ${passes} through it.`,
    rules.thoughtful && "Every card is shown, but a shaded one cannot move until it is uncovered.",
    UNDO[rules.undo][1],
    "Tap a card to play it, or drag it where you want it.",
  ];
}

/** `more` is any further sentences, such as how a tournament is ranked. */
export function showRules(rules, ...more) {
  const key = ([name, effect]) => [h("dt", h("kbd", name)), h("dd", effect)];
  dialog("The rules in force", () => [
    h(
      "ul.sentences",
      [...sentences(rules), ...more].map((text) => text && h("li", text)),
    ),
    h("details", h("summary", "Playing by keyboard"), h("dl.keys", Object.entries(KEYS).map(key))),
  ]);
}

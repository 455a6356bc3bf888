// The fields that choose a game's rules, and reading them back.

import { h } from "../core/dom.js";
import { PRESETS } from "../table/rules.js";
import { choice } from "../ui/controls.js";

const UNDO = { unlimited: "Free", safe: "Safe: no peeking", none: "None" };
const PASSES = { ...Object.fromEntries(Array.from({ length: 10 }, (_, n) => [n + 1, `${n + 1}`])), "": "No limit" };

const VEGAS = { draw: "1", passes: "1", spaces: "kings", scoring: "vegas", thoughtful: "" };
const KLONDIKE = { ...VEGAS, passes: "", scoring: "win" };
/** What each of `PRESETS` puts in the fields. */
const FILLINGS = {
  vegas: VEGAS,
  vegas3: { ...VEGAS, draw: "3", passes: "3" },
  klondike: KLONDIKE,
  klondike3: { ...KLONDIKE, draw: "3" },
  thoughtful: { ...KLONDIKE, thoughtful: "yes" },
};

/** A preset, and under it every rule. `undo` is the choice to start from. */
export function ruleFields(undo = "unlimited") {
  const preset = choice("Game", "preset", PRESETS);
  const own = h("option", { value: "", hidden: true, disabled: true }, "My own rules");
  preset.control.append(own);
  preset.addEventListener("change", ({ target: { form, value } }) => {
    for (const [name, filling] of Object.entries(FILLINGS[value])) form.elements[name].value = filling;
  });
  function onchange({ target: { form } }) {
    const fits = (name) => Object.entries(FILLINGS[name]).every(([rule, value]) => form.elements[rule].value === value);
    preset.control.value = Object.keys(FILLINGS).find(fits) ?? own.value;
  }
  const rules = h(
    "div.abreast",
    { onchange },
    choice("Draw", "draw", { 1: "1 card", 3: "3 cards" }),
    choice("Passes", "passes", PASSES),
    choice("A space takes", "spaces", { kings: "Only a king", any: "Any card" }),
    choice("Undo", "undo", UNDO, undo),
    choice("Scoring", "scoring", { vegas: "$5 a card", win: "Only a win" }),
    choice("Hidden cards", "thoughtful", { "": "Face down", yes: "All shown" }),
  );
  return [preset, h("details", h("summary", "Choose every rule"), rules)];
}

/** The API's `rules`, from the values of a form that has `ruleFields`. */
export const rulesIn = ({ draw, passes, spaces, undo, scoring, thoughtful }) => ({
  draw: Number(draw),
  passes: Number(passes) || null,
  spaces,
  undo,
  scoring,
  thoughtful: Boolean(thoughtful),
});

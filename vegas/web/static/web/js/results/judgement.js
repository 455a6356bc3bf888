// What the expert made of a game, in plain words. Every amount is in the game's own unit: dollars, or else cards.

import { moveName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { count, dollars, worth } from "../core/words.js";
import { figures } from "../ui/parts.js";
import { movesOf } from "./replay.js";

const MOST_MISTAKES = 3;
/** In cards. */
const NOTABLE_LUCK = 3;
const [GOOD, FAIR] = [90, 70];

const inUnits = (cards, rules) => Math.round(rules.scoring === "vegas" ? 5 * cards : cards);

function signed(units, rules) {
  if (rules.scoring === "vegas") return dollars(units);
  return `${units < 0 ? "−" : units > 0 ? "+" : ""}${count(Math.abs(units), "card")}`;
}

export const loss = (cards, rules) =>
  rules.scoring === "vegas" ? `$${inUnits(cards, rules)}` : count(Number(cards.toFixed(1)), "card");

/** A move with those that prepare it. A run of draws is told once. */
export function lineName(line) {
  const moves = movesOf(line).map((move) => (move === "R" ? "D" : move));
  const told = moves.filter((move, index) => move !== moves[index - 1]);
  return told.map(moveName).join(", then ") || "finish";
}

/** The costliest, in the order that they were made. */
export const worstMistakes = (choices) =>
  choices
    .filter(({ mistake }) => mistake)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_MISTAKES)
    .sort((a, b) => a.move_index - b.move_index);

/** `who` is "You", or how to speak of someone else. */
export function verdict({ accuracy, luck, choices }, who) {
  const fortune = luck <= -NOTABLE_LUCK ? "unlucky" : luck >= NOTABLE_LUCK ? "lucky" : "about average";
  const last = choices.at(-1);
  if (last?.mistake && !last.played && choices.every(({ cost }) => cost <= last.cost)) {
    return `${who} stopped early: there was more to play for.`;
  }
  if (accuracy >= GOOD) return `${who} played well: this deal was ${fortune}.`;
  return `${who} ${accuracy >= FAIR ? "played fairly well" : "missed some chances"}, and this deal was ${fortune}.`;
}

/** Luck takes up the rounding, so that the figures add up to the result. */
export function split({ accuracy, expected, play, cards }, rules) {
  const [usual, played] = [Math.round(expected), inUnits(play, rules)];
  return [
    figures({
      Accuracy: `${Math.round(accuracy)}%`,
      Luck: signed(inUnits(cards - usual, rules) - played, rules),
      Play: signed(played, rules),
    }),
    h(
      "p.quiet",
      `From this opening, sound play averages ${worth(usual, rules)}. Luck and play turned that into ` +
        `${worth(cards, rules)}. An accuracy of 100% is as good as an expert who saw only the same cards.`,
    ),
  ];
}

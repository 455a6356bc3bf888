// Thoughtful and offline games show every card, and so the stock in order.

import { face } from "../cards/faces.js";
import { cardName } from "../cards/names.js";
import { h } from "../core/dom.js";
import { dialog } from "../ui/dialogs.js";
import { empty } from "../ui/parts.js";

export const showsEveryCard = (game, tournament) => game.rules.thoughtful || tournament?.play === "offline";

function strip(title, cards) {
  const item = (card) => h("li", h("span.held", { role: "img", "aria-label": cardName(card) }, face(card)));
  return [h("h3", title), cards.length ? h("ol.strip", cards.map(item)) : empty("No cards.")];
}

export function showStock({ stock, waste }) {
  dialog("Stock and waste", () => [strip("Stock, next card first", stock), strip("Waste, top card last", waste)]);
}

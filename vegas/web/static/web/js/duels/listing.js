// My duels, as rows.

import { h, named } from "../core/dom.js";
import { moment, signed, worth } from "../core/words.js";
import { pagedRows } from "../tournaments/listing.js";
import { linkRow, panel } from "../ui/parts.js";

const OUTCOMES = { won: "Won against ", lost: "Lost to ", tied: "Tied with " };

/** `duels` is a page of GET /duels/. */
export function duelsPanel(duels) {
  return duels.results.length > 0 && panel("My duels", pagedRows(duels, duelRow));
}

function duelRow(duel) {
  const { tournament, game, rival_game, rating_change } = duel;
  const scores = [game, rival_game].filter(Boolean).map(({ cards }) => worth(cards, tournament.rules));
  const facts = [
    scores.join(" to "),
    rating_change !== null && `rating ${signed(rating_change)}`,
    moment(tournament.created_at),
  ];
  return linkRow(`/duels/${tournament.id}`, h("span", title(duel)), facts.filter(Boolean).join(" · "));
}

function title({ tournament, game, rival, outcome }) {
  const name = rival && (rival.bot ? "the house" : named(rival.name));
  if (outcome) return [OUTCOMES[outcome], name];
  if (game?.status === "playing") return rival ? ["Playing ", name] : "Playing";
  if (tournament.status === "closed") return "Nobody came";
  return rival ? ["Waiting for ", name] : "Waiting for a rival";
}

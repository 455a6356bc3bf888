// Results to paste into a chat. They never name a card, and give a score only once nobody can still use it.

import { count, ordinal, points, worth } from "../core/words.js";
import { gameName } from "../table/rules.js";

const HEADING = "♠ Vegas Solitaire";

export function tournamentResult(tournament, { me: mine, field }) {
  const closed = tournament.status === "closed";
  const place = `${ordinal(mine.rank)} of ${field}`;
  const result = closed
    ? `I came ${place} with ${points(mine.points, tournament.ranking)}.`
    : `I am ${place} so far. Your turn.`;
  const link = closed ? null : tournament.invite_url;
  const fallback =
    tournament.visibility === "public" ? `${location.origin}/tournaments/${tournament.id}` : location.origin;
  return [`${HEADING}: ${tournament.name}`, result, link ?? fallback].join("\n");
}

export function practiceResult({ cards, rules, move_count }) {
  const filled = Math.round(cards / 5.2);
  const bar = "🟩".repeat(filled) + "⬜".repeat(10 - filled);
  const result = `${worth(cards, rules)} in ${count(move_count, "move")} (${gameName(rules)}, draw ${rules.draw})`;
  return [`${HEADING}: ${result}`, bar, location.origin].join("\n");
}

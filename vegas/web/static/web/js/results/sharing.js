// Results to paste into a chat. They never name a card, and give a score only once nobody can still use it.

import { get } from "../core/api.js";
import { count, ordinal, points, worth } from "../core/words.js";
import { gameName } from "../table/rules.js";
import { inviteLink } from "../tournaments/terms.js";

const HEADING = "♠ Vegas Solitaire";
const MEDALS = ["🥇", "🥈", "🥉"];
const MOST_BARS = 5;

const bar = (cards) => "🟩".repeat(Math.round(cards / 5.2)) + "⬜".repeat(10 - Math.round(cards / 5.2));

/** A round's link is its group's, so that whoever opens it stays for the next round. */
export const linkTo = (tournament, series) => (series && !series.daily && inviteLink(series, "series")) || inviteLink(tournament);

/** Others may still play an open one, so its picture shows only which deals I have played. */
export function tournamentResult(tournament, { me: mine, field }, series, streak) {
  const closed = tournament.status === "closed";
  const place = `${ordinal(mine.rank)} of ${field}`;
  const lines = closed
    ? [`${MEDALS[mine.rank - 1] ?? "🏁"} I came ${place} with ${points(mine.points, tournament.ranking)}.`, ...mine.cards.slice(0, MOST_BARS).map(bar)]
    : [`${mine.cards.map((cards) => (cards === null ? "⬜" : "🎴")).join("")} I am ${place} so far. Your turn.`];
  // Nobody can join a closed one, so its own invite link is of no use.
  const link = linkTo(closed ? { ...tournament, invite_url: null } : tournament, series) || location.origin;
  return [`${HEADING}: ${tournament.name}`, ...lines, streak > 1 && `🔥 ${streak} in a row`, link].filter(Boolean).join("\n");
}

/** The table counts closed rounds, and a result is shared after playing one more. */
export async function streakWith(tournament) {
  const { streak } = await get(`/series/${tournament.series}/table/?limit=1`);
  return streak + (tournament.status !== "closed");
}

export function practiceResult({ cards, rules, move_count }) {
  const result = `${worth(cards, rules)} in ${count(move_count, "move")} (${gameName(rules)}, draw ${rules.draw})`;
  return [`${HEADING}: ${result}`, bar(cards), location.origin].join("\n");
}

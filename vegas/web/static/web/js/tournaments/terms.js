// A tournament's terms and state, in words.

import { h, named } from "../core/dom.js";
import { secondsUntil } from "../core/time.js";
import { count, moment, span } from "../core/words.js";
import { ruleLabels } from "../table/rules.js";
import { chips } from "../ui/parts.js";

export const isRunning = (tournament) => ["preparing", "scheduled", "open"].includes(tournament.status);

export const isRace = (tournament) => tournament.start === "together";
export const isWatched = (tournament) => tournament.watch !== "none";

/** Seconds between two readings of it. In a big field something happens all the time, and everyone reads at once. */
export const restFor = (tournament) => Math.min(0.25 + tournament.entrant_count / 100, 3);

/** Whether the clock has overtaken its status. */
export function isOverdue({ status, awaiting_start, opens_at, closes_at }) {
  if (status === "scheduled") return !awaiting_start && secondsUntil(opens_at) <= 0;
  return status === "open" && secondsUntil(closes_at) <= 0;
}

export function when(tournament) {
  if (isCompetition(tournament) && isRunning(tournament)) return tournament.status === "open" ? "Under way" : "Yet to start";
  if (tournament.status === "scheduled" && tournament.awaiting_start) return "Waiting for the start";
  return {
    preparing: "Choosing the deals",
    scheduled: `Opens in ${span(secondsUntil(tournament.opens_at))}`,
    open: `Closes in ${span(secondsUntil(tournament.closes_at))}`,
    closing: "Counting the results",
    closed: `Closed ${moment(tournament.closes_at)}`,
    cancelled: "Cancelled",
  }[tournament.status];
}

/** `kind` is where its page is. */
export const inviteLink = ({ id, invite_url, visibility }, kind = "tournaments") =>
  invite_url ?? (visibility === "public" && `${location.origin}/${kind}/${id}`);

export const isCompetition = (tournament) => tournament.competition === tournament.id;

export const byline = (tournament) => [
  tournament.organizer && ["Hosted by ", named(tournament.organizer.name), " · "],
  `${count(tournament.entrant_count, "player")} · ${when(tournament)}`,
];

/** Of a tournament or a series. */
export const termChips = (tournament) =>
  chips([
    isRace(tournament) && "Race",
    ...ruleLabels(tournament.rules),
    tournament.deal_count > 1 && count(tournament.deal_count, "deal"),
    tournament.attempts > 1 && count(tournament.attempts, "attempt"),
    tournament.time_limit && `${span(tournament.time_limit)} ${isRace(tournament) ? "in all" : "a game"}`,
    tournament.tiebreak && `Ties go to ${tournament.tiebreak === "time" ? "the fastest" : "fewest moves"}`,
    tournament.rated && "Rated",
  ]);

/** What a player should know before starting. */
export function warnings(tournament) {
  const notes = [
    tournament.status === "cancelled" && `This tournament was cancelled. ${tournament.cancel_reason}`,
    tournament.entry === "disqualified" && "You were disqualified from this tournament.",
    tournament.entry === "removed" && "An organizer removed you from this tournament.",
    ...tournament.caveats.map(({ detail }) => detail),
  ].filter(Boolean);
  return notes.length > 0 && h("p.notice", notes.join(" "));
}

// A tournament's terms and state, in words.

import { h, named } from "../core/dom.js";
import { secondsUntil } from "../core/time.js";
import { count, moment, span } from "../core/words.js";
import { ruleLabels } from "../table/rules.js";
import { chips } from "../ui/parts.js";

export const isRunning = (event) => ["preparing", "scheduled", "open"].includes(event.status);

export function when(event) {
  return {
    preparing: "Choosing the deals",
    scheduled: `Opens in ${span(secondsUntil(event.opens_at))}`,
    open: `Closes in ${span(secondsUntil(event.closes_at))}`,
    closing: "Counting the results",
    closed: `Closed ${moment(event.closes_at)}`,
    cancelled: "Cancelled",
  }[event.status];
}

export const byline = (event) => [
  event.organizer && ["Hosted by ", named(event.organizer.name), " · "],
  `${count(event.entrant_count, "player")} · ${when(event)}`,
];

/** Of a tournament or a series. */
export const termChips = (event) =>
  chips([
    ...ruleLabels(event.rules),
    event.deal_count > 1 && count(event.deal_count, "deal"),
    event.attempts > 1 && count(event.attempts, "attempt"),
    event.time_limit && `${span(event.time_limit)} a game`,
    event.tiebreak && `Ties go to ${event.tiebreak === "time" ? "the fastest" : "fewest moves"}`,
    event.rated && "Rated",
  ]);

/** What a player should know before starting. */
export function warnings(event) {
  const notes = [
    event.status === "cancelled" && `This event was cancelled. ${event.cancel_reason}`,
    event.entry === "disqualified" && "You were disqualified from this event.",
    event.entry === "removed" && "An organizer removed you from this event.",
    ...event.caveats.map(({ detail }) => detail),
  ].filter(Boolean);
  return notes.length > 0 && h("p.notice", notes.join(" "));
}

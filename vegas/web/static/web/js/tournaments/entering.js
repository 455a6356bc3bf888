// What the pages of a tournament and of a competition say and offer about entering.
import { create, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { secondsUntil } from "../core/time.js";
import { moment, ordinal } from "../core/words.js";
import { reportButton } from "../people/reporting.js";
import { button, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { announceButton } from "./announcements.js";
import { joinForm, labelFields, labelsOf, refusal } from "./joining.js";
import { isRunning } from "./terms.js";

export const description = (event) => event.description && h("p.prose", named(event.description));

/** A path, since the server's public address may not be the one in the address bar. */
export const calendarLink = ({ calendar_url }, label = "Add to calendar") =>
  h("a.button.small", { href: calendar_url.slice(calendar_url.indexOf("/api/")), download: true }, label);

const isOutside = (event) => !event.entry && !event.waiting && isRunning(event);
const hasLabels = (event) => event.teams.length > 0 || event.divisions.length > 0;
const isRound = (event) => event.competition && event.competition !== event.id;

export function entryNotes(event) {
  const { entries_close_at: end, team, division, waiting } = event;
  return [
    description(event),
    isOutside(event) && end && secondsUntil(end) > 0 && h("p.quiet", `Entries end ${moment(end)}.`),
    (team || division) && h("p.quiet", "You play for ", named([team, division].filter(Boolean).join(", ")), "."),
    waiting && h("p.notice", `You are ${ordinal(waiting)} on the waiting list. You will be told if a seat comes free.`),
    isOutside(event) && !isRound(event) && refusal(event),
  ];
}

/** `joinAtOnce` is a button to offer in place of Join, where joining needs no answer from the player. */
export function entryActions(event, joinAtOnce) {
  const path = `/tournaments/${event.id}/entries/`;
  const leave = () => request("DELETE", `${path}me/`).then(() => go("/"));
  const join = () => dialog("Join", () => joinForm(event, "Join", (labels) => create(path, labels).then(reload)));
  const save = (typed) => request("PATCH", `${path}me/`, labelsOf(typed)).then(reload);
  const change = () => dialog("Team and division", () => form(labelFields(event), "Save", save));
  const full = event.max_players && event.entrant_count >= event.max_players;
  const mayJoin = isOutside(event) && !isRound(event) && !refusal(event);
  return [
    mayJoin && ((!full && !hasLabels(event) && joinAtOnce) || button(full ? "Join the waiting list" : "Join", join, ".primary")),
    mayJoin && event.invited && button("Decline", leave, ".small"),
    event.waiting && button("Leave the waiting list", leave, ".small"),
    event.entry === "entered" && isRunning(event) && hasLabels(event) && !isRound(event) && button("Change team", change, ".small"),
    event.status === "scheduled" && event.opens_at && !event.awaiting_start && calendarLink(event),
    event.organizing && !event.duel && event.entrant_count > 1 && announceButton(event),
    event.visibility === "public" && event.organizer && !event.organizing && reportButton({ tournament: event }),
  ];
}

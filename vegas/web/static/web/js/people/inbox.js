// Invitations, friend requests and news that I have not read.

import { get, post } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { ordinal } from "../core/words.js";
import { isRunning } from "../tournaments/terms.js";
import { button } from "../ui/controls.js";
import { linkRow } from "../ui/parts.js";
import { friendRow } from "./friends.js";

const LONGEST = 140;
const NEWS = {
  cancelled: "Cancelled",
  entered: "You are entered",
  seated: "A seat came free, and it is yours",
  match: "You have a match",
};

function noticeRow({ kind, tournament, result, text }) {
  const place = result ? `You came ${ordinal(result.rank)} of ${result.field}` : "The results are in";
  const news = { result: place, revision: `Revised. ${place}`, ...NEWS }[kind];
  return linkRow(`/tournaments/${tournament.id}`, named(tournament.name), news ?? named(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text));
}

const invitationRow = ({ id, name, organizer }) =>
  linkRow(`/tournaments/${id}`, named(name), organizer ? [named(organizer.name), " invites you"] : "You are invited");

/** Null when nothing is waiting. */
export async function inboxPanel() {
  const paths = ["/tournaments/?role=invited", "/friends/?status=incoming", "/inbox/?unread=true&limit=5"];
  const [invited, requests, notices] = (await Promise.all(paths.map(get))).map(({ results }) => results);
  const news = notices.filter(({ kind }) => kind !== "invitation");
  const rows = [
    ...invited.filter(isRunning).map(invitationRow),
    ...requests.map((relation) => friendRow(relation, reload)),
    ...news.map(noticeRow),
  ];
  if (!rows.length) return null;
  const clear = () => post("/inbox/read/", { ids: notices.map(({ id }) => id) }).then(reload);
  const heading = h("div.heading", h("h2", "For you"), news.length > 0 && button("Mark read", clear, ".small"));
  return h("section.panel", heading, h("ul.rows", rows));
}

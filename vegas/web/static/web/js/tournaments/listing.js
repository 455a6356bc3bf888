import { get, pathOf } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { count, moment } from "../core/words.js";
import { button } from "../ui/controls.js";
import { linkRow } from "../ui/parts.js";
import { when } from "./terms.js";

export const tournamentRow = (tournament) =>
  linkRow(
    `/tournaments/${tournament.id}`,
    named(tournament.name),
    `${when(tournament)} · ${count(tournament.entrant_count, "player")}` +
      (tournament.rematch_of ? ` · asked for by ${tournament.organizer.name}, ${moment(tournament.created_at)}` : ""),
  );

/** The first page of one of the API's lists, with a button for each further page. */
export function pagedRows(first, drawRow) {
  const list = h("ul.rows");
  const more = button("Show more", async () => add(await get(pathOf(next))), ".bare");
  let next;
  function add(page) {
    list.append(...page.results.map(drawRow));
    next = page.next;
    more.hidden = !next;
  }
  add(first);
  return [list, more];
}

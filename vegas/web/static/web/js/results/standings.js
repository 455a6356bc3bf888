// A ranked table that keeps itself fresh: a tournament's standings or a season's.

import { getPages } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { me } from "../core/session.js";
import { follow } from "../core/stream.js";
import { count, points, worth } from "../core/words.js";
import { playerName } from "../people/friends.js";
import { button, choice, switcher } from "../ui/controls.js";
import { empty } from "../ui/parts.js";

const REFRESH_EVERY = 3;
const PAGE = 50;

/** `columns` is a list of `[heading, row => cell]`, to follow the rank and name. */
export function rankedTable({ results, me: mine }, columns, name = playerName) {
  const isMine = (row) => row.player.id === mine?.player.id;
  const line = (row) =>
    h(
      isMine(row) ? "tr.mine" : "tr",
      h("td", h(`span.rank.rank-${row.rank}`, row.rank)),
      h("th", { scope: "row" }, name(row.player), isMine(row) && h("span.quiet", " (you)"), row.team && h("div.quiet.fine", named(row.team))),
      columns.map(([, cell]) => h("td", cell(row))),
    );
  const headings = ["Rank", "Player", ...columns.map(([heading]) => heading)];
  return h(
    "table.ranked",
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", results.map(line), mine && !results.some(isMine) && (!mine.group || mine.group === results[0].group) && line(mine)),
  );
}

export const pointsColumn = ({ ranking }) => ["Total", (row) => h("strong", points(row.points, ranking))];

/** Once it is final, each score is a link to its game. */
export function scoreColumns(tournament) {
  const score = (index) => (row) => {
    if (row.cards[index] === null) return "–";
    const text = worth(row.cards[index], tournament.rules);
    const game = row.games?.[index];
    if (!game) return text;
    const href = `/games/${game}?${new URLSearchParams({ tournament: tournament.id, player: row.player.id })}`;
    return h("a", { href, "aria-label": `${text}: replay deal ${index + 1} by ${row.player.name}` }, text);
  };
  if (tournament.deal_count === 1 && tournament.ranking === "total")
    return [["Score", (row) => h("strong", score(0)(row))]];
  const deals = Array.from({ length: tournament.deal_count }, (_, index) => [`Deal ${index + 1}`, score(index)]);
  return [pointsColumn(tournament), ...deals];
}

/**
 * Resolves to the `element`, and to `latest()`, which gives the reply that it shows.
 * `following` says when to read it again, in the terms of `follow`.
 */
export async function liveTable({ path, title, columns, whenEmpty, note, divisions = [], filters, following, signal }) {
  const view = { friends: false, pages: 1, division: "" };
  const body = h("div.stack");
  let latest;
  const show = redrawing(body, (table) => [
    table.results.length
      ? h("div.scroller", { tabindex: 0, role: "region", "aria-label": title }, rankedTable(table, columns))
      : empty(table.friends ? "None of your friends is here yet." : whenEmpty),
    table.more && button("Show more", () => load({ pages: view.pages + 1 }), ".bare"),
    table.field > 0 && h("p.quiet.fine", `${count(table.field, "player")} ranked.`),
  ]);

  async function load(change) {
    const { friends, pages, division } = Object.assign(view, change);
    const query = new URLSearchParams({ limit: PAGE, ...(friends && { friends }), ...(division && { division }), ...filters });
    const table = await getPages(`${path}?${query}`, pages);
    if (friends !== view.friends || pages !== view.pages || division !== view.division) return;
    latest = table;
    show({ results: table.results, me: table.me, field: table.field, more: Boolean(table.next), friends });
  }

  await load();
  if (!latest.final) follow({ seconds: REFRESH_EVERY, ...following, signal, refresh: load });
  const filter = (friends) => () => load({ friends, pages: 1 });
  const whom = me() && switcher("Whom to show", { Everyone: filter(false), Friends: filter(true) });
  const options = Object.fromEntries([["", "All divisions"], ...divisions.map((name) => [name, name])]);
  const picker = divisions.length > 0 && choice(h("span.unseen", "Division"), "division", options, "");
  if (picker) picker.addEventListener("change", ({ target }) => load({ division: target.value, pages: 1 }));
  const element = h("section.panel", h("div.heading", h("h2", title), whom), picker, body, note);
  return { element, latest: () => latest };
}

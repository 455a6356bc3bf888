import { get } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { follow } from "../core/stream.js";
import { nameList, panel } from "../ui/parts.js";

/** Null if it has no teams. `inWords` writes points, and `following` is as for `follow`. */
export async function teamsPanel(event, inWords, following, signal) {
  if (!event.teams.length) return null;
  const body = h("tbody");
  const row = ({ rank, team, points, players }) =>
    h(
      team === event.team ? "tr.mine" : "tr",
      h("td", h(`span.rank.rank-${rank}`, rank)),
      h("th", { scope: "row" }, named(team), h("div.quiet.fine", nameList(players.map(({ player }) => player)))),
      h("td", h("strong", inWords(points))),
    );
  const show = redrawing(body, ({ results }) => results.map(row));
  const refresh = async () => show(await get(`/tournaments/${event.id}/teams/`));
  await refresh();
  if (event.status !== "closed") follow({ ...following, signal, refresh });
  const headings = ["Rank", "Team", "Points"].map((heading) => h("th", { scope: "col" }, heading));
  const note = h("p.quiet.fine", `Each team’s best ${event.team_size} count.`);
  return panel("Teams", h("table.ranked", h("thead", h("tr", headings)), body), note);
}

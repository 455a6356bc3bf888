// A season's table, and the winners of the seasons before.

import { get } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { count } from "../core/words.js";
import { liveTable, pointsColumn } from "../results/standings.js";
import { absenceNote } from "../tournaments/deals.js";
import { pagedRows } from "../tournaments/listing.js";
import { linkButton } from "../ui/controls.js";
import { linkRow, panel } from "../ui/parts.js";

const MOVES = { up: ["▲ ", "Goes up"], down: ["▼ ", "Goes down"] };

const mark = (sign, meaning) => h("span", { role: "img", "aria-label": meaning }, sign);

/** The address may name a `season`, and a league's `group`. */
export async function seasonPanel(series, following, signal) {
  const path = `/series/${series.id}/table/`;
  const asked = new URLSearchParams(location.search);
  const season = Number(asked.get("season")) || series.season_number;
  const { groups, me } = await get(`${path}?limit=1&season=${season}`);
  const group = groups && (Number(asked.get("group")) || me?.group || 1);
  const [heading, total] = totalColumn(series);
  const columns = [
    [heading, (row) => [row.move && mark(...MOVES[row.move]), total(row)]],
    ["Played", ({ played, streak }) => [played, streak > 1 && h("div.fine", mark(`🔥${streak}`, `${streak} in a row`))]],
  ];
  const title = series.season === "none" && series.season_number === 1 ? "Season table" : `Season ${season}`;
  const table = await liveTable({
    path,
    filters: { season, ...(group && { group }) },
    title: group ? `${title}, group ${group} of ${groups}` : title,
    columns,
    whenEmpty: "The table starts when this season’s first round closes.",
    note: absenceNote(series, true),
    following,
    signal,
  });
  const step = (label, to) => linkButton(label, `/series/${series.id}?season=${season}&group=${to}`, ".small");
  table.element.append(
    h("div.actions", group > 1 && step("Group above", group - 1), group < groups && step("Group below", group + 1)),
    h("p.quiet.fine", howItAddsUp(series)),
  );
  return table;
}

/** Percentages summed over a season are no longer percentages. */
const totalColumn = (series) =>
  ["total", "wins"].includes(series.ranking) ? pointsColumn(series) : ["Points", (row) => row.points.toFixed(2)];

function howItAddsUp({ ranking, best_of, league }) {
  return [
    ranking !== "total" && "A missed round counts as no cards.",
    best_of && ` Only your best ${count(best_of, "round")} count.`,
    league && ` When the season ends, each group sends ${count(league.promote, "player")} up (▲) and as many down (▼).`,
  ];
}

export async function pastSeasons(series) {
  if (series.season_number === 1) return null;
  function row({ number, final, winners }) {
    const names = winners.map(({ player }) => player.name).join(", ");
    const result = names ? [final ? "Won by " : "Led by ", named(names)] : final ? "Nobody played" : "Under way";
    return linkRow(`/series/${series.id}?season=${number}`, `Season ${number}`, result);
  }
  return panel("Seasons", pagedRows(await get(`/series/${series.id}/seasons/?limit=6`), row));
}

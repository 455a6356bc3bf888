import { create, get, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { count, moment } from "../core/words.js";
import { invitePanel } from "../tournaments/inviting.js";
import { joinForm } from "../tournaments/joining.js";
import { pagedRows, tournamentRow } from "../tournaments/listing.js";
import { termChips } from "../tournaments/terms.js";
import { ensureName } from "../people/guests.js";
import { liveTable, pointsColumn } from "../results/standings.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { empty, panel, welcome } from "../ui/parts.js";

const REFRESH_EVERY = 30;

const byline = (series) => [
  series.organizer && ["Hosted by ", named(series.organizer.name), " · "],
  !series.daily && `${count(series.member_count, "member")} · `,
  series.next_at ? `Next round ${moment(series.next_at)}` : series.status === "paused" ? "Paused" : "No more rounds",
];

export async function seriesInvitePage({ id: code }) {
  const series = await get(`/series/invites/${code}/`);
  const enter = () => go(`/series/${series.id}`, { replace: true });
  if (series.member) return enter();
  return welcome(
    named(series.name),
    h("p.quiet", byline(series)),
    joinForm(series, "Join", () => create(`/series/invites/${code}/`).then(enter)),
    termChips(series),
    h("p.quiet.fine", "Members are entered in every round, and the rounds add up to a season table."),
  );
}

export async function seriesPage({ id, signal }) {
  const path = `/series/${id}/`;
  const read = () => Promise.all([get(path), get(`${path}occurrences/?limit=10`)]);
  const [series, rounds] = await read();
  // Only a round's opening or its result changes a series.
  const onEvent = ({ type }, refreshSoon) => type.startsWith("tournament.") && refreshSoon();
  const following = { tournaments: series.current ? [series.current] : [], onEvent, seconds: REFRESH_EVERY };
  const list = h("div.stack");
  const showRounds = redrawing(list, (page) =>
    page.results.length ? pagedRows(page, tournamentRow) : empty("The first round has yet to open."),
  );
  async function refresh() {
    const [latest, page] = await read();
    if (signal.aborted) return;
    if (latest.current !== series.current || latest.status !== series.status) return reload();
    showRounds(page);
  }
  showRounds(rounds);
  follow({ ...following, signal, refresh });
  const season = await liveTable({
    path: `${path}table/`,
    title: "Season table",
    columns: [seasonColumn(series), ["Played", (row) => row.played]],
    whenEmpty: "The table starts when the first round closes.",
    following,
    signal,
  });
  return h(
    "div.page",
    h(
      "div.banner",
      h("h1", named(series.name)),
      h("p.quiet", byline(series), series.best_of && ` · The best ${series.best_of} count`),
      termChips(series),
      series.trouble && h("p.notice", series.trouble),
      series.warning && h("p.notice", series.warning),
      h(
        "div.actions",
        series.current && linkButton("Go to this round", `/tournaments/${series.current}`, ".primary"),
        !series.daily && series.status !== "ended" && membershipButton(series, path),
      ),
    ),
    h(
      "div.split",
      season.element,
      h(
        "div.stack",
        panel("Rounds", list),
        series.invite_url && invitePanel(series.invite_url),
      ),
    ),
  );
}

/** Percentages summed over a season are no longer percentages. */
function seasonColumn(series) {
  return ["total", "wins"].includes(series.ranking) ? pointsColumn(series) : ["Points", (row) => row.points.toFixed(2)];
}

function membershipButton(series, path) {
  async function join() {
    if (await ensureName()) await create(`${path}members/`).then(reload);
  }
  async function leave() {
    const sure = await confirm("Leave this series?", "You will not be entered in its next rounds.", {
      yes: "Leave",
      no: "Stay",
    });
    if (sure) await request("DELETE", `${path}members/me/`).then(() => (series.organizing ? reload() : go("/")));
  }
  return series.member ? button("Leave the series", leave, ".small") : button("Join the series", join, ".small");
}

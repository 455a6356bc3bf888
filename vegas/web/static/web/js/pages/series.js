import { create, get, getAll, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { count, moment } from "../core/words.js";
import { invitePanel } from "../tournaments/inviting.js";
import { joinForm } from "../tournaments/joining.js";
import { pagedRows, tournamentRow } from "../tournaments/listing.js";
import { description, calendarLink } from "../tournaments/entering.js";
import { nextDeal, playDeal } from "../tournaments/starting.js";
import { inviteLink, termChips } from "../tournaments/terms.js";
import { ensureName } from "../people/guests.js";
import { playerName } from "../people/friends.js";
import { hostingPanel, removeMember } from "../series/hosting.js";
import { pastSeasons, seasonPanel } from "../series/seasons.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { empty, panel, welcome } from "../ui/parts.js";

const REFRESH_EVERY = 30;

const byline = (series) => [
  series.organizer && ["Hosted by ", named(series.organizer.name), " · "],
  !series.daily && `${count(series.member_count, "member")} · `,
  series.next_at ? `Next round ${moment(series.next_at)}` : series.status === "paused" ? "Paused" : "No more rounds",
];

export const seriesInvitePage = async ({ id: code }) => seriesWelcome(await get(`/series/invites/${code}/`), code);

export function seriesWelcome(series, code) {
  const enter = () => go(`/series/${series.id}`, { replace: true });
  if (series.member) return enter();
  return welcome(
    named(series.name),
    h("p.quiet", byline(series)),
    description(series),
    series.status === "ended" ? h("p", "This group has ended.") : joinForm(series, "Join", () => create(`/series/invites/${code}/`).then(enter)),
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
  const [season, past, members, deals] = await Promise.all([
    seasonPanel(series, following, signal),
    pastSeasons(series),
    !series.daily && get(`${path}members/?limit=20`),
    series.member && series.current ? getAll(`/tournaments/${series.current}/deals/?limit=100`) : [],
  ]);
  const { streak } = season.latest();
  const [link, running] = [inviteLink(series, "series"), series.status !== "ended"];
  return h(
    "div.page",
    h(
      "div.banner",
      h("h1", named(series.name)),
      h("p.quiet", byline(series)),
      termChips(series),
      description(series),
      streak > 1 && h("p", `🔥 You have played ${streak} rounds in a row.`),
      series.trouble && h("p.notice", series.trouble),
      series.warning && h("p.notice", series.warning),
      h(
        "div.actions",
        roundActions(rounds.results[0], nextDeal(deals), series),
        running && membershipButton(series, path),
        running && calendarLink(series, "Calendar"),
      ),
    ),
    h(
      "div.split",
      h("div.stack", season.element, past),
      h(
        "div.stack",
        link && running && invitePanel(link),
        panel("Rounds", list),
        members && panel("Members", pagedRows(members, ({ player }) => memberRow(series, player))),
        series.organizing && running && !series.daily && hostingPanel(series),
      ),
    ),
  );
}

function roundActions(latest, deal, series) {
  const toRound = (label, id, style) => linkButton(label, `/tournaments/${id}`, style);
  if (!series.current) return latest && toRound("See the last round", latest.id, ".primary");
  const play = deal && !series.time_limit && latest.id === series.current && latest.status === "open";
  return [play && button("Play", () => playDeal(latest, deal.number), ".primary"), toRound("Go to this round", series.current, play ? "" : ".primary")];
}

function memberRow(series, player) {
  const removable = series.organizing && player.id !== series.organizer?.id;
  return h("li.heading", playerName(player), removable && button("Remove", () => removeMember(series, player), ".small.bare"));
}

function membershipButton(series, path) {
  async function join() {
    if (await ensureName()) await create(`${path}members/`).then(reload);
  }
  async function leave() {
    const sure = await confirm("Leave this group?", "You will not be entered in its next rounds.", {
      yes: "Leave",
      no: "Stay",
    });
    if (sure) await request("DELETE", `${path}members/me/`).then(() => (series.organizing ? reload() : go("/")));
  }
  return series.member ? button("Leave the group", leave, ".small") : button("Join the group", join, ".small");
}

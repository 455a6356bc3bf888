// The form that starts a group, and edits one.

import { create, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { now } from "../core/time.js";
import { nameField, needsName, takeName } from "../people/guests.js";
import { ruleFields, rulesIn } from "../tournaments/choosing.js";
import { titleField } from "../tournaments/setup.js";
import { checkbox, choice, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";

const SCHEDULES = { daily: "Every day", weekly: "Every week" };
const SEASONS = { week: "A week", month: "A month", year: "A year", none: "For ever" };
const DEALS = { 1: "1, ties to fewest moves", 3: "3", 5: "5" };
const LEAGUES = { "": "One table for all", 4: "Groups of 4", 10: "Groups of 10", 30: "Groups of 30" };
const USUAL = { name: "", schedule: "daily", deal_count: 3, season: "month", close_when_done: true, members_invite: true };

/** A choice that keeps a value which the API or the desk gave it. */
const keeping = (label, name, options, value) => choice(label, name, { [value]: value, ...options }, String(value));

const fields = (series, ...more) => [
  titleField("Name of the group", { required: true, value: series.name }),
  h(
    "div.abreast",
    keeping("A round", "schedule", SCHEDULES, series.schedule),
    keeping("Deals in a round", "deals", DEALS, series.deal_count),
    keeping("A season lasts", "season", SEASONS, series.season),
    keeping("League", "groups", LEAGUES, series.league?.group_size ?? ""),
  ),
  more,
  checkbox("Close a round once everyone has played", "early", series.close_when_done),
  checkbox("Any member may invite", "open", series.members_invite),
];

function termsIn({ title, schedule, deals, season, groups, early, open }, before) {
  const [deal_count, group_size] = [Number(deals), Number(groups)];
  const league = group_size ? { group_size, promote: Math.ceil(group_size / 5) } : null;
  return {
    name: title,
    schedule,
    season,
    close_when_done: Boolean(early),
    members_invite: Boolean(open),
    ...(deal_count !== before.deal_count && { deal_count, tiebreak: deal_count === 1 ? "moves" : null }),
    ...(group_size !== before.league?.group_size && { league }),
  };
}

export function setUpGroup() {
  async function submit(values) {
    if (values.name) await takeName(values.name);
    const midnight = new Date(now());
    midnight.setHours(0, 0, 0, 0);
    const day = { starts_at: midnight.toISOString(), time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const series = await create("/series/", { ...termsIn(values, {}), ...day, rules: rulesIn(values), standings: "after_play" });
    await go(`/series/${series.id}`);
  }
  const note = h("p.quiet.fine", "Each round starts at midnight. Scores stay hidden from you until you have played.");
  dialog("Start a group", () => form([needsName() && nameField(), fields(USUAL, ruleFields("safe")), note], "Start the group", submit));
}

export function editGroup(series) {
  const submit = (values) => request("PATCH", `/series/${series.id}/`, termsIn(values, series)).then(reload);
  const note = h("p.quiet.fine", "A round that is open keeps its terms.");
  dialog("Edit the group", () => form([fields(series), note], "Save", submit));
}

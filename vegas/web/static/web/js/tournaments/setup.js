// The forms for a practice deal, a challenge and a race.

import { h, named } from "../core/dom.js";
import { now } from "../core/time.js";
import { needsName, nameField, takeName } from "../people/guests.js";
import { choice, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { ruleFields, rulesIn } from "./choosing.js";
import { challenge, practise } from "./starting.js";

const DIFFICULTIES = { any: "Any deal", profitable: "One that can turn a profit", winnable: "One that can be won" };
const MINUTES = { 2: "2 minutes", 5: "5 minutes", 10: "10 minutes", 15: "15 minutes", 30: "30 minutes" };
const WATCH = { progress: "Everyone’s card counts", boards: "Counts, and boards for spectators", none: "Nothing" };
const HOURS = { 1: "An hour", 24: "A day", 72: "Three days", 168: "A week" };
const TIEBREAKS = { "": "Stay tied", moves: "Fewest moves", time: "Fastest" };
const STANDINGS = { after_play: "After play", live: "At once", after_close: "At the close" };

/** Spaces that nobody can see would make another deal. */
const tidy = (seed) =>
  seed
    .replace(/[\u200b\ufeff]/g, "")
    .trim()
    .replace(/\s+/g, " ");

/** A seed is a deal, so it leaves no difficulty or count of deals to choose. */
function seedField(...ruledOut) {
  function oninput({ target }) {
    for (const name of ruledOut) target.form.elements[name].disabled = tidy(target.value) !== "";
  }
  const attributes = {
    maxlength: 200,
    placeholder: "Any words: same seed, same cards",
    autocapitalize: "none",
    oninput,
  };
  return field("Seed (optional)", "seed", { ...attributes, autocomplete: "off" });
}

export const titleField = (label = "Title (optional)", attributes) =>
  field(label, "title", { maxlength: 120, autocomplete: "off", ...attributes });

export function setUpPractice() {
  const fields = [ruleFields(), choice("Deal", "difficulty", DIFFICULTIES), seedField("difficulty")];
  function submit({ difficulty, ...values }) {
    const seed = tidy(values.seed);
    return practise({ rules: rulesIn(values), ...(seed ? { deal: { seed } } : { difficulty }) });
  }
  dialog("Practice", () => form(fields, "Deal", submit));
}

async function host(values, terms) {
  if (values.name) await takeName(values.name);
  await challenge({ name: values.title.trim() || undefined, rules: rulesIn(values), ...terms });
}

/** With a `rival`, it is for the two of us alone. */
export function setUpChallenge(rival) {
  const fields = [
    rival && h("p", named(rival.name), " is invited, and it closes once you have both played."),
    needsName() && nameField(),
    titleField(),
    ruleFields(),
    h(
      "div.abreast",
      choice("Deals", "deals", { 1: "1", 3: "3", 5: "5", 10: "10" }),
      choice("Open for", "hours", HOURS, "72"),
    ),
    h(
      "details",
      h("summary", "More terms"),
      h(
        "div.form",
        h(
          "div.abreast",
          choice("Attempts", "attempts", { 1: "1", 2: "2", 3: "3", 5: "5" }),
          choice("Time limit", "minutes", { 0: "None", ...MINUTES }),
          choice("Ties", "tiebreak", TIEBREAKS),
          choice("Scores show", "standings", STANDINGS),
        ),
        choice("Each deal", "difficulty", DIFFICULTIES),
        seedField("deals", "difficulty"),
      ),
    ),
  ];
  function submit(values) {
    const { deals, difficulty, hours, attempts, minutes, tiebreak, standings } = values;
    const seed = tidy(values.seed);
    return host(values, {
      closes_at: new Date(now() + hours * 3600_000).toISOString(),
      attempts: Number(attempts),
      time_limit: minutes * 60 || null,
      tiebreak: tiebreak || null,
      standings,
      players: rival && [rival.username],
      ...(seed ? { seed } : { deal_count: Number(deals), difficulty }),
    });
  }
  dialog("Challenge a friend", () => form(fields, "Create challenge", submit));
}

export function setUpRace() {
  const fields = [
    needsName() && nameField(),
    titleField(),
    ruleFields("safe"),
    h(
      "div.abreast",
      choice("Deals", "deals", { 1: "1", 2: "2", 3: "3", 5: "5" }),
      choice("Time in all", "minutes", MINUTES, "5"),
    ),
    choice("Shown during the race", "watch", WATCH),
  ];
  const submit = (values) =>
    host(values, {
      start: "together",
      deal_count: Number(values.deals),
      time_limit: values.minutes * 60,
      tiebreak: "time",
      standings: "live",
      watch: values.watch,
    });
  dialog("Start a race", () => form(fields, "Create race", submit));
}

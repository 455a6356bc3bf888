// The forms for a practice deal, a challenge and a race.

import { h } from "../core/dom.js";
import { now } from "../core/time.js";
import { needsName, nameField, takeName } from "../people/guests.js";
import { PRESETS } from "../table/rules.js";
import { choice, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { challenge, practise } from "./starting.js";

const DIFFICULTIES = { any: "Any deal", profitable: "One that can turn a profit", winnable: "One that can be won" };
const UNDO = { unlimited: "Free", safe: "Safe: no peeking", none: "None" };
const MINUTES = { 2: "2 minutes", 5: "5 minutes", 10: "10 minutes", 15: "15 minutes", 30: "30 minutes" };
const WATCH = { progress: "Everyone’s card counts", boards: "Counts, and boards for spectators", none: "Nothing" };
const HOURS = { 1: "An hour", 24: "A day", 72: "Three days", 168: "A week" };

/** A seed is a deal, so it leaves no difficulty or count of deals to choose. */
function seedField(...ruledOut) {
  function oninput({ target }) {
    for (const name of ruledOut) target.form.elements[name].disabled = target.value !== "";
  }
  const attributes = {
    maxlength: 200,
    placeholder: "Any words: same seed, same cards",
    autocapitalize: "none",
    oninput,
  };
  return field("Seed (optional)", "seed", { ...attributes, autocomplete: "off" });
}

export function setUpPractice() {
  const fields = [
    choice("Game", "rules", PRESETS),
    choice("Deal", "difficulty", DIFFICULTIES),
    seedField("difficulty"),
  ];
  const submit = ({ seed, ...terms }) => practise(seed ? { ...terms, deal: { seed } } : terms);
  dialog("Practice", () => form(fields, "Deal", submit));
}

export function setUpChallenge() {
  const fields = [
    needsName() && nameField(),
    choice("Game", "preset", PRESETS),
    h(
      "div.abreast",
      choice("Deals", "deals", { 1: "1", 3: "3", 5: "5", 10: "10" }),
      choice("Open for", "hours", HOURS, "72"),
    ),
    choice("Undo", "undo", UNDO),
    seedField("deals"),
  ];
  async function submit({ name, preset, undo, deals, hours, seed }) {
    if (name) await takeName(name);
    const closes_at = new Date(now() + hours * 3600_000).toISOString();
    await challenge({ rules: { preset, undo }, closes_at, ...(seed ? { seed } : { deal_count: Number(deals) }) });
  }
  dialog("Challenge a friend", () => form(fields, "Create challenge", submit));
}

export function setUpRace() {
  const fields = [
    needsName() && nameField(),
    choice("Game", "preset", PRESETS),
    h(
      "div.abreast",
      choice("Deals", "deals", { 1: "1", 2: "2", 3: "3", 5: "5" }),
      choice("Time in all", "minutes", MINUTES, "5"),
    ),
    choice("Shown during the race", "watch", WATCH),
  ];
  async function submit({ name, preset, deals, minutes, watch }) {
    if (name) await takeName(name);
    await challenge({
      start: "together",
      rules: { preset, undo: "safe" },
      deal_count: Number(deals),
      time_limit: minutes * 60,
      tiebreak: "time",
      standings: "live",
      watch,
    });
  }
  dialog("Start a race", () => form(fields, "Create race", submit));
}

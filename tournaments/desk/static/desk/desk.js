// What the desk's pages do beyond htmx. The server checks everything again.
"use strict";

/** Shows a field marked `data-when="name=a|b"` only while that other field holds a or b. */
function showRelevantFields() {
  for (const field of document.querySelectorAll("[data-when]")) {
    const [name, values] = field.dataset.when.split("=");
    field.hidden = !values.split("|").includes(field.closest("form").elements[name].value);
  }
}

function guessTimeZone() {
  const select = document.querySelector("[data-guess-zone] [name=time_zone]");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (select && [...select.options].some((option) => option.value === zone)) select.value = zone;
}

/** A game where only a win counts is usually ranked by wins, and one in dollars by its total. */
function suggestRanking({ preset, scoring, ranking }) {
  const inDollars = (preset.value === "custom" ? scoring.value : preset.value).startsWith("vegas");
  if (["total", "wins"].includes(ranking.value)) ranking.value = inDollars ? "total" : "wins";
}

function copy(button) {
  document.getElementById(button.dataset.copy).select();
  // The newer clipboard API needs https, which a server in a club room seldom has.
  if (document.execCommand("copy")) button.textContent = "Copied";
}

function step(button) {
  const slider = button.form.elements.move;
  slider.valueAsNumber += Number(button.dataset.step);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A browser will neither read nor send a file that has changed since it was chosen. */
async function hasChanged(file) {
  try {
    await file?.arrayBuffer();
    return false;
  } catch {
    return true;
  }
}

async function reportTrouble({ detail: { xhr, successful } }) {
  const notice = document.getElementById("out-of-touch");
  if (!notice) return;
  const chooser = document.querySelector(".desk [type=file]");
  if (!successful && (await hasChanged(chooser?.files[0]))) {
    notice.textContent = "The file has been saved again or moved since you chose it. Choose it again.";
    chooser.value = "";
    document.getElementById("preview").replaceChildren();
  } else if (xhr.status === 413) {
    notice.textContent = "That file is too large.";
  } else {
    notice.textContent = "The server is not answering, so this page may be out of date.";
  }
  notice.hidden = Boolean(successful);
}

/** A refresh replaces each table, and the new one would start at its left edge. */
function keepTablesInPlace() {
  const tables = () => [...document.querySelectorAll(".desk .scroll")];
  let places = [];
  document.addEventListener("htmx:beforeSwap", () => (places = tables().map((table) => table.scrollLeft)));
  document.addEventListener("htmx:afterSwap", () =>
    tables().forEach((table, at) => (table.scrollLeft = places[at] ?? 0)),
  );
}

/** Refreshes the live part of a page when its tournament's stream tells of a change, and polls while there is none. */
async function followTournament() {
  const part = () => document.querySelector("[data-events]");
  if (!part()) return;
  const { events, reader, seconds } = part().dataset;
  const { follow } = await import(reader);
  const refresh = () => part()?.dispatchEvent(new Event("stale"));
  // `seconds` grows with the field, as the cost of a refresh does.
  const pace = { seconds: Number(seconds), rest: Math.max(1, seconds - 3) };
  follow({ source: { url: events }, signal: new AbortController().signal, refresh, ...pace });
}

document.addEventListener("DOMContentLoaded", () => {
  followTournament();
  guessTimeZone();
  showRelevantFields();
  document.querySelector(".desk [aria-invalid]")?.scrollIntoView({ block: "center" });
});

document.addEventListener("change", ({ target }) => {
  if (["preset", "scoring"].includes(target.name)) suggestRanking(target.form.elements);
  showRelevantFields();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-step]")) step(target);
  if (target.matches("[data-print]")) print();
  // So that choosing the same file again, once it is mended, counts as a change.
  if (target.matches(".desk [type=file]")) target.value = "";
});

// A double click must not make two tournaments, or grant two attempts.
document.addEventListener("submit", ({ target, submitter }) => {
  if (!submitter || !target.matches(".desk [method=post]")) return;
  submitter.disabled = true;
  addEventListener("pageshow", () => (submitter.disabled = false), { once: true });
});

document.addEventListener("htmx:afterRequest", reportTrouble);
keepTablesInPlace();

// A session that has ended answers with the login page, which must not land inside this one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (new URL(detail.xhr.responseURL).pathname.endsWith("/login/")) {
    detail.shouldSwap = false;
    location.reload();
  }
});

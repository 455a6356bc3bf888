// Pieces that many pages are made of.

import { fan } from "../cards/faces.js";
import { h, icon, named } from "../core/dom.js";

export const panel = (title, ...body) => h("section.panel", h("h2", title), body);
export const empty = (text) => h("p.empty", text);
export const chips = (labels) =>
  h(
    "ul.chips",
    labels.map((label) => label && h("li", label)),
  );

/** `values` maps labels to figures. */
export function figures(values) {
  const figure = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h("dl.figures", Object.entries(values).map(figure));
}

const MOST_NAMES = 10;

/** Like "Ann, Bob and 12 more", for `total` players of whom these are the first. */
export function nameList(players, total = players.length) {
  const names = players.slice(0, MOST_NAMES).map(({ name }, index) => [index > 0 && ", ", named(name)]);
  return [names, total > names.length && ` and ${total - names.length} more`];
}

const summary = (title, detail) => h("span.summary", h("strong", title), detail && h("span.quiet", detail));

/** Items of a `ul.rows`: one with its own buttons, and one that is a link. */
export const row = (title, detail, ...actions) => h("li.row", summary(title, detail), h("span.actions", actions));
export const linkRow = (href, title, detail) => h("li", h("a.row", { href }, summary(title, detail), icon("next")));

/** A page with one thing to say. */
export const welcome = (title, ...body) => h("div.page.narrow", fan(["JC", "QD", "KS", "AH"]), h("h1", title), body);

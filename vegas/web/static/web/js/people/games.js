// Games, as rows.

import { get, ignoreProblem } from "../core/api.js";
import { fill, h, named } from "../core/dom.js";
import { count, moment, worth } from "../core/words.js";
import { gameName } from "../table/rules.js";
import { linkRow, row } from "../ui/parts.js";

const RULINGS = { disqualified: "disqualified", void: "the deal was voided", cancelled: "cancelled" };

/** By id: a tournament's name, or the request for it. A game has only the id. */
const names = new Map();

function eventOf({ tournament: id }) {
  if (!id) return "Practice";
  if (typeof names.get(id) === "string") return named(names.get(id));
  if (!names.has(id)) names.set(id, get(`/tournaments/${id}/`).catch(ignoreProblem));
  const element = named("Tournament");
  names.get(id).then((tournament) => {
    if (!tournament) return names.delete(id);
    names.set(id, tournament.name);
    fill(element, tournament.name);
  });
  return element;
}

/** One of GET /games/. */
export function gameRow(game) {
  const title = [eventOf(game), `: ${worth(game.cards, game.rules)}`, game.status === "playing" && " so far"];
  const facts = [
    gameName(game.rules),
    game.deal_number > 1 && `deal ${game.deal_number}`,
    moment(game.started_at),
    count(game.move_count, "move"),
    game.kind === "late" && "after the close, so not counted",
  ];
  return linkRow(`/games/${game.id}`, h("span", title), facts.filter(Boolean).join(" · "));
}

/** One of a player's history. */
export function pastGameRow({ game, kind, tournament, finished_at, cards, ruling, counted }, scoring) {
  const event = tournament ? named(tournament.name) : kind === "practice" ? "Practice" : "A private tournament";
  const title = h("span", event, `: ${worth(cards, { scoring })}`);
  const detail = [
    moment(finished_at),
    ruling && ` · ${RULINGS[ruling]}, ${counted ? "but counted" : "so not counted"}`,
  ];
  return game ? linkRow(`/games/${game}`, title, detail) : row(title, detail);
}

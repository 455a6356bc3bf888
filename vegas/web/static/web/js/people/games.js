import { count, moment, worth } from "../core/words.js";
import { gameName } from "../table/rules.js";
import { linkRow } from "../ui/parts.js";

const KINDS = { practice: "practice", tournament: "tournament", late: "unranked" };

export function gameRow(game) {
  const title = `${gameName(game.rules)} ${KINDS[game.kind]}: ${worth(game.cards, game.rules)}`;
  const state = game.status === "playing" ? " so far" : "";
  return linkRow(`/games/${game.id}`, title + state, `${moment(game.started_at)} · ${count(game.move_count, "move")}`);
}

// Asking for a duel.

import { create } from "../core/api.js";
import { go } from "../core/router.js";
import { ensureName, nameField, needsName, takeName } from "../people/guests.js";
import { PRESETS } from "../table/rules.js";
import { choice, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";

const OPPONENTS = {
  live: "Someone online now, or else the house",
  anyone: "Whoever comes in the next ten minutes",
  bot: "The house",
};

/** `terms` is the body of POST /duels/. By default a live one, which has a result within minutes on any server. */
export async function playDuel(terms = { opponent: "live" }, { replace = false } = {}) {
  if (!(await ensureName())) return;
  const { tournament, game } = await create("/duels/", terms);
  await go(game ? `/games/${game.id}` : `/duels/${tournament.id}`, { replace });
}

export function setUpDuel() {
  const games = Object.fromEntries(Object.entries(PRESETS).filter(([preset]) => preset !== "thoughtful"));
  const fields = [needsName() && nameField(), choice("Rival", "opponent", OPPONENTS), choice("Game", "rules", games)];
  async function submit({ name, ...terms }) {
    if (name) await takeName(name);
    await playDuel(terms);
  }
  dialog("Duel", () => form(fields, "Play", submit));
}

/** What asks for another duel like this one. */
export function termsOf({ tournament, rival }) {
  const { scoring, draw } = tournament.rules;
  const rules = (scoring === "vegas" ? "vegas" : "klondike") + (draw === 3 ? "3" : "");
  if (tournament.start === "together") return { rules, opponent: "live" };
  return { rules, opponent: rival?.bot ? "bot" : "anyone" };
}

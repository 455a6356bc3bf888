// Every way to the table.

import { create } from "../core/api.js";
import { go } from "../core/router.js";
import { recall, store } from "../core/storage.js";
import { sleep } from "../core/time.js";
import { ensureName, ensurePlayer } from "../people/guests.js";
import { toast } from "../ui/messages.js";

const REMEMBERED_GAMES = 50;

const sitAt = (game, how) => go(`/games/${game.id}`, how);

/** `terms` is the body of POST /games/. Waits while a deal of some difficulty is being found. */
export async function practise(terms) {
  await ensurePlayer();
  for (const page = location.href; page === location.href;) {
    try {
      const game = await create("/games/", terms);
      if (terms.difficulty)
        store("difficulties", [[game.id, terms.difficulty], ...difficulties()].slice(0, REMEMBERED_GAMES));
      return await sitAt(game);
    } catch (error) {
      if (error.code !== "preparing") throw error;
      toast(`Finding a ${terms.difficulty} deal…`);
      await sleep(error.retryAfter);
    }
  }
}

/** Pairs of a game's id and the difficulty that was asked for, which the game itself does not say. */
const difficulties = () => recall("difficulties") ?? [];

/** A fresh deal on the terms of this practice game. */
export const practiseAgain = (game) =>
  practise({ rules: game.rules, difficulty: new Map(difficulties()).get(game.id) });

/** Starts or resumes a deal, joining first if need be. `how` is as for `go`. */
export async function playDeal(tournament, number, how) {
  if (!tournament.entry && !(await join(tournament))) return;
  await sitAt(await create(`/tournaments/${tournament.id}/deals/${number}/games/`), how);
}

export async function playLate(tournament, number) {
  await ensurePlayer();
  await sitAt(await create(`/tournaments/${tournament.id}/deals/${number}/late-games/`));
}

/** False if the player backs out. */
export async function join(tournament) {
  return (await ensureName()) && create(`/tournaments/${tournament.id}/entries/`);
}

/** `terms` is the body of POST /challenges/. A `game` that has an open challenge leads back to it. */
export async function challenge(terms) {
  if (await ensureName()) await go(`/tournaments/${(await create("/challenges/", { ...terms, reuse: true })).id}`);
}

export const gameInPlay = (deal) => deal.games.find((game) => game.status === "playing");

/** Of the rows of GET /tournaments/{id}/deals/: one being played, or else one not tried, or else one to try again. */
export function nextDeal(deals) {
  const open = deals.filter((deal) => deal.attempts_left);
  return deals.find(gameInPlay) ?? open.find((deal) => !deal.games.length) ?? open[0];
}

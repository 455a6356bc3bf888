import { get, getAll, nullIf } from "../core/api.js";
import { go } from "../core/router.js";
import { duelPage } from "../duels/page.js";
import { comeAlong } from "../races/rematch.js";
import { witness } from "../results/commitment.js";
import { outcome } from "../results/outcome.js";
import { table } from "../table/table.js";
import { isRace, isRunning } from "../tournaments/terms.js";

export async function gamePage({ id, signal }) {
  const game = await get(`/games/${id}/`);
  // A practice game that became a challenge has no tournament of its own.
  const tournamentId = game.tournament ?? new URLSearchParams(location.search).get("tournament");
  const tournament =
    tournamentId && (await get(`/tournaments/${encodeURIComponent(tournamentId)}/`).catch(nullIf("not_found")));
  const spectating = tournament && (await isAnothers(game, tournament));
  signal.throwIfAborted();
  if (spectating) return go(`/tournaments/${tournament.id}`, { replace: true });
  witness(game);
  // A duel's game ends in the duel's result. Links to its replay name a player.
  const endsADuel = tournament?.duel && game.kind === "tournament" && game.status === "finished" && !location.search;
  if (endsADuel) return duelPage({ id: tournament.id, signal });
  if (tournament?.status === "closed" && isRace(tournament)) comeAlong(tournament, signal);
  return (game.status === "playing" ? table : outcome)(game, tournament, titleOf(game, tournament), signal);
}

/** Where boards are watched, being able to read a game does not make it mine. */
async function isAnothers(game, tournament) {
  if (tournament.watch !== "boards" || !isRunning(tournament)) return false;
  const deals = await getAll(`/tournaments/${tournament.id}/deals/?limit=100`);
  return !deals.some(({ games }) => games.some(({ id }) => id === game.id));
}

function titleOf(game, tournament) {
  if (!tournament) return "Practice";
  const deal = tournament.deal_count > 1 ? `, deal ${game.deal_number} of ${tournament.deal_count}` : "";
  return `${tournament.name}${deal}${game.kind === "late" ? " (unranked)" : ""}`;
}

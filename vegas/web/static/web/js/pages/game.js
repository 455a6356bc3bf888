import { get, nullIf } from "../core/api.js";
import { duelPage } from "../duels/page.js";
import { witness } from "../results/commitment.js";
import { outcome } from "../results/outcome.js";
import { table } from "../table/table.js";

export async function gamePage({ id, signal }) {
  const game = await get(`/games/${id}/`);
  // A practice game that became a challenge has no tournament of its own.
  const tournamentId = game.tournament ?? new URLSearchParams(location.search).get("tournament");
  const tournament =
    tournamentId && (await get(`/tournaments/${encodeURIComponent(tournamentId)}/`).catch(nullIf("not_found")));
  witness(game);
  signal.throwIfAborted();
  // A duel's game ends in the duel's result. Links to its replay name a player.
  const endsADuel = tournament?.duel && game.kind === "tournament" && game.status === "finished" && !location.search;
  if (endsADuel) return duelPage({ id: tournament.id, signal });
  return (game.status === "playing" ? table : outcome)(game, tournament, titleOf(game, tournament), signal);
}

function titleOf(game, tournament) {
  if (!tournament) return "Practice";
  const deal = tournament.deal_count > 1 ? `, deal ${game.deal_number} of ${tournament.deal_count}` : "";
  return `${tournament.name}${deal}${game.kind === "late" ? " (unranked)" : ""}`;
}

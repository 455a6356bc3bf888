import { get, nullIf } from "../core/api.js";
import { witness } from "../results/commitment.js";
import { outcome } from "../results/outcome.js";
import { table } from "../table/table.js";

export async function gamePage({ id, signal }) {
  const game = await get(`/games/${id}/`);
  // A practice game that became a challenge has no tournament of its own.
  const eventId = game.tournament ?? new URLSearchParams(location.search).get("tournament");
  const event = eventId && (await get(`/tournaments/${encodeURIComponent(eventId)}/`).catch(nullIf("not_found")));
  witness(game);
  signal.throwIfAborted();
  return (game.status === "playing" ? table : outcome)(game, event, titleOf(game, event), signal);
}

function titleOf(game, event) {
  if (!event) return "Practice";
  const deal = event.deal_count > 1 ? `, deal ${game.deal_number} of ${event.deal_count}` : "";
  return `${event.name}${deal}${game.kind === "late" ? " (unranked)" : ""}`;
}

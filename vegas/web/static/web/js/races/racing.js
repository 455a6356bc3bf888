// What a race, or any watched game, adds to the table.

import { getAll, nullIf } from "../core/api.js";
import { go } from "../core/router.js";
import { me } from "../core/session.js";
import { sleep } from "../core/time.js";
import { worth } from "../core/words.js";
import { playDeal } from "../tournaments/starting.js";
import { toast } from "../ui/messages.js";
import { bars } from "./bars.js";
import { followProgress } from "./progress.js";

const BARS_AT_THE_TABLE = 4;
const TRY_AGAIN_AFTER = 0.5;

export function rivals(tournament, signal) {
  const { element, show } = bars(tournament, BARS_AT_THE_TABLE, me().id);
  element.classList.add("rivals");
  // The game does not wait for its bars, and the next refresh makes up for one that fails.
  followProgress(tournament, signal, show).catch((error) => error.passing || reportError(error));
  return element;
}

/** Goes to the first deal that I have not played, or else to the race's page. The clock runs, so it keeps trying. */
export async function raceOn(tournament, signal, finished) {
  while (!signal.aborted) {
    try {
      const deals = await getAll(`/tournaments/${tournament.id}/deals/?limit=100`);
      const next = deals.find((deal) => deal.attempts_left && !deal.games.length);
      if (signal.aborted) return;
      if (next) await playDeal(tournament, next.number, { replace: true }).catch(nullIf("not_open"));
      if (!signal.aborted) return await go(`/tournaments/${tournament.id}`, { replace: true });
      if (finished) toast(`Deal ${finished.deal_number}: ${worth(finished.cards, finished.rules)}. On to the next.`);
    } catch (error) {
      if (!error.passing) return go(`/tournaments/${tournament.id}`, { replace: true });
      await sleep(error.retryAfter || TRY_AGAIN_AFTER);
    }
  }
}

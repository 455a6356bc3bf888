// A rematch of a race takes along everyone who is still looking at the old one.

import { get, nullIf } from "../core/api.js";
import { go } from "../core/router.js";
import { follow } from "../core/stream.js";
import { restFor } from "../tournaments/terms.js";
import { toast } from "../ui/messages.js";

/** `page` is what follows the new race's address, such as "/screen". */
export function comeAlong(race, signal, page = "") {
  // Someone who comes back to read an old result is left in peace.
  if (race.rematch || race.duel) return;
  async function refresh() {
    const read = (id) => get(`/tournaments/${id}/`).catch(nullIf("not_found"));
    const id = (await read(race.id))?.rematch;
    if (!id || !(await read(id)) || signal.aborted) return;
    toast("On to the rematch.");
    await go(`/tournaments/${id}${page}`);
  }
  const onEvent = ({ type }, refreshSoon) => type === "tournament.changed" && refreshSoon();
  follow({ tournaments: [race.id], signal, onEvent, refresh, rest: restFor(race) });
}

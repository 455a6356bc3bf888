// Closing early, with a look first at whom that would cut short.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { reload } from "../core/router.js";
import { confirm } from "../ui/dialogs.js";
import { nameList } from "../ui/parts.js";

export async function closeEarly(tournament) {
  const { results, next } = await get(`/tournaments/${tournament.id}/still-playing/?limit=200`);
  function group(label, playing) {
    const players = results.filter((row) => row.playing === playing).map(({ player }) => player);
    const cutOff = next && results.at(-1).playing === playing;
    return players.length > 0 && h("span.line", h("strong", label), nameList(players), cutOff ? ", at least." : ".");
  }
  const text = results.length
    ? [
        group("Still playing: ", true),
        group("Yet to start a game: ", false),
        group("Not finished: ", null),
        "Games in play end as they stand, and nobody else can start. The deals and results are then revealed.",
      ]
    : "Nobody who has joined has a game left. Closing reveals the deals and results.";
  if (!(await confirm("Close it now?", text, { yes: "Close and reveal", no: "Leave it open" }))) return;
  await post(`/tournaments/${tournament.id}/close/`);
  await reload();
}

// Before a race: who is there, who is ready, and the host's Start.

import { post, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { go } from "../core/router.js";
import { me } from "../core/session.js";
import { count } from "../core/words.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { empty, nameList, panel } from "../ui/parts.js";
import { entrantsOf } from "./progress.js";

/** `entrants` are rows of entries/, of `total` in all. */
export function roster(entrants, total, myId) {
  if (!entrants.length) return empty("Nobody has joined yet.");
  const seat = ({ player, ready }) =>
    h(
      ready ? "li.ready" : "li",
      h("span.who", named(player.name), player.id === myId && h("span.quiet", " (you)")),
      h("span.state", ready ? "Ready" : "Not ready"),
    );
  return h("ul.roster", entrants.map(seat), total > entrants.length && h("li", `and ${total - entrants.length} more`));
}

/** Returns the `element`, and `load(tournament)`. `changed` is called when I have changed something. */
export function waitingRoom(changed) {
  const body = h("div.stack");
  const show = redrawing(body, ({ tournament, entrants }) => [
    h("p.quiet", { role: "status" }, outlook(tournament, entrants)),
    h("div.actions", actions(tournament, entrants, changed)),
    roster(entrants, tournament.entrant_count, me()?.id),
  ]);
  const load = async (tournament) => show({ tournament, entrants: await entrantsOf(tournament) });
  return { element: panel("On the starting line", body), load };
}

function outlook({ awaiting_start, organizing, organizer }, entrants) {
  const ready = `${entrants.filter(({ ready }) => ready).length} of ${entrants.length} ready. `;
  if (!awaiting_start) return [ready, "Stay on this page, and your cards are dealt at the start."];
  if (organizing) return [ready, "Start gives everyone five seconds."];
  return [ready, "Waiting for ", organizer ? named(organizer.name) : "the host", " to start."];
}

function actions(tournament, entrants, changed) {
  const { id, entry, ready, organizing, awaiting_start, visibility } = tournament;
  const hosting = organizing && awaiting_start;
  const toggle = () => request(ready ? "DELETE" : "POST", `/tournaments/${id}/entries/me/ready/`).then(changed);
  async function leave() {
    await request("DELETE", `/tournaments/${id}/entries/me/`);
    await (organizing || visibility === "public" ? changed() : go("/"));
  }
  return [
    hosting && button("Start", () => start(tournament, entrants).then(changed), ".primary"),
    entry === "entered" && [
      button(ready ? "I am not ready" : "I am ready", toggle, ready || hosting ? "" : ".primary"),
      button(organizing ? "Only host" : "Leave", leave, ".bare"),
    ],
  ];
}

async function start(tournament, entrants) {
  const others = entrants.filter(({ player }) => player.id !== me().id);
  const unready = others.filter(({ ready }) => !ready).map(({ player }) => player);
  const doubt = others.length
    ? unready.length > 0 && [`${count(unready.length, "player is", "players are")} not ready: `, nameList(unready), "."]
    : "Nobody else has joined.";
  const text = [doubt, " The clock starts for everyone, whether they are there or not."];
  if (doubt && !(await confirm("Start anyway?", text, { yes: "Start the race", no: "Wait" }))) return;
  await post(`/tournaments/${tournament.id}/start/`);
}

// A player as everyone sees them.

import { get, nullIf, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { me } from "../core/session.js";
import { blockButton, unblockButton } from "../people/blocking.js";
import { befriend, friendButtons } from "../people/friends.js";
import { headToHeadPanel, historyPanel, ratingPanel, resultsPanel, totalsPanel } from "../people/records.js";
import { recoveryButton } from "../people/recovery.js";
import { reportButton } from "../people/reporting.js";
import { setUpChallenge } from "../tournaments/setup.js";
import { isRunning } from "../tournaments/terms.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { panel } from "../ui/parts.js";

const RELATIONS = {
  friend: "Your friend",
  incoming: "Wants to be friends",
  outgoing: "Asked to be friends",
  blocked: "Blocked",
};

export async function playerPage({ id }) {
  const profile = await get(`/players/${id}/`);
  const { player, relation } = profile;
  const mine = player.id === me()?.id;
  const [history, results, meetings, hosting] = await Promise.all([
    historyPanel(profile),
    resultsPanel(player),
    relation === "friend" && headToHeadPanel(player),
    !mine && hostsPanel(player),
  ]);
  const joined = new Date(profile.joined_at).toLocaleDateString([], { dateStyle: "medium" });
  return h(
    "div.page",
    h(
      "div.banner",
      h("h1", named(player.name)),
      h(
        "p.quiet",
        named(player.username),
        player.guest && " · Guest",
        ` · Joined ${joined}`,
        relation && ` · ${RELATIONS[relation]}`,
      ),
      h("div.actions", mine ? linkButton("My page", "/me", ".small") : !player.bot && actions(player, relation)),
    ),
    hosting,
    h(
      "div.split.even",
      h("div.stack", meetings, totalsPanel(profile), ratingPanel(profile)),
      h("div.stack", results, history),
    ),
  );
}

function actions(player, status) {
  if (!me()) return reportButton({ player });
  if (status === "blocked") return [unblockButton(player), reportButton({ player })];
  return [
    button("Challenge", () => setUpChallenge(player), ".small.primary"),
    status
      ? friendButtons({ player, status }, reload)
      : button("Add as a friend", () => befriend(player.username).then(reload), ".small"),
    blockButton(player),
    reportButton({ player }),
  ];
}

/** When I have come from a tournament that I organize. */
async function hostsPanel(player) {
  const id = me() && new URLSearchParams(location.search).get("tournament");
  const tournament = id && (await get(`/tournaments/${encodeURIComponent(id)}/`).catch(nullIf("not_found")));
  if (!tournament?.organizing || !(player.guest || isRunning(tournament))) return null;
  async function remove() {
    const text = [named(player.name), " leaves the standings, and cannot join again."];
    if (!(await confirm("Remove this player?", text, { yes: "Remove them", no: "Cancel" }))) return;
    await request("DELETE", `/tournaments/${tournament.id}/entries/${player.id}/`);
    await go(`/tournaments/${tournament.id}`);
  }
  return panel(
    ["As the host of ", named(tournament.name)],
    player.guest && recoveryButton(player, tournament.id),
    isRunning(tournament) && h("div.actions", button("Remove from the tournament", remove, ".small")),
  );
}

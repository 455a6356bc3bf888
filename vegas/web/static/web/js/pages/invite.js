import { create, get } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go } from "../core/router.js";
import { span } from "../core/words.js";
import { joinForm } from "../tournaments/joining.js";
import { playDeal } from "../tournaments/starting.js";
import { byline, isRace, isRunning, termChips, warnings } from "../tournaments/terms.js";
import { linkButton } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";

export async function invitePage({ id: code }) {
  const tournament = await get(`/invites/${code}/`);
  const maySee =
    ["entered", "disqualified"].includes(tournament.entry) ||
    (!isRunning(tournament) && (tournament.visibility === "public" || tournament.organizing));
  if (maySee) return go(`/tournaments/${tournament.id}`, { replace: true });

  async function join() {
    const joined = await create(`/invites/${code}/`);
    history.replaceState(null, "", `/tournaments/${tournament.id}`);
    // The tournament's own page explains a first deal that cannot be played.
    const explain = () => go(`/tournaments/${tournament.id}`, { replace: true });
    await (joined.status === "open" && tournament.status === "open" ? playDeal(joined, 1).catch(explain) : explain());
  }
  const open = tournament.status === "open";
  return welcome(
    named(tournament.name),
    h("p.quiet", byline(tournament)),
    warnings(tournament),
    isRunning(tournament)
      ? !tournament.entry && joinForm(tournament, open ? "Play" : "Join", join)
      : [
          h("p", "This one is over. Ask for a rematch, or start your own."),
          linkButton("Go to the lobby", "/", ".primary"),
        ],
    isRunning(tournament) && aboutTheClock(tournament),
    termChips(tournament),
    h("p.quiet.fine", "Everyone plays the same cards. ", tournament.ranking_explained),
  );
}

function aboutTheClock(tournament) {
  const open = tournament.status === "open";
  if (isRace(tournament)) {
    return h("p", open ? "This race has begun, and your clock is running." : "It is a race: everyone starts together.");
  }
  if (!open || !tournament.time_limit) return null;
  return h("p", `Your clock starts when you press Play, and runs for ${span(tournament.time_limit)}.`);
}

import { create, get, nullIf } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go } from "../core/router.js";
import { span } from "../core/words.js";
import { description } from "../tournaments/entering.js";
import { joinForm } from "../tournaments/joining.js";
import { playDeal } from "../tournaments/starting.js";
import { byline, isCompetition, isRace, isRunning, termChips, warnings } from "../tournaments/terms.js";
import { linkButton } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";
import { seriesWelcome } from "./series.js";

export async function invitePage({ id: code }) {
  const tournament = await get(`/invites/${code}/`);
  // A round's link joins its group, where the group allows that.
  const series = tournament.series && (await get(`/series/invites/${code}/`).catch(nullIf("not_found")));
  if (series && !series.daily) return seriesWelcome(series, code);
  const competition = isCompetition(tournament);
  const maySee =
    tournament.waiting ||
    ["entered", "disqualified"].includes(tournament.entry) ||
    (!isRunning(tournament) && (tournament.visibility === "public" || tournament.organizing));
  if (maySee) return go(`/tournaments/${tournament.id}`, { replace: true });

  async function join(labels) {
    const joined = await create(`/invites/${code}/`, labels);
    history.replaceState(null, "", `/tournaments/${tournament.id}`);
    // The tournament's own page explains a first deal that cannot be played.
    const explain = () => go(`/tournaments/${tournament.id}`, { replace: true });
    await (open && joined.entry && joined.status === "open" ? playDeal(joined, 1).catch(explain) : explain());
  }
  const open = tournament.status === "open" && !competition;
  const full = tournament.max_players && tournament.entrant_count >= tournament.max_players;
  const label = full ? "Join the waiting list" : open ? "Play" : "Join";
  return welcome(
    named(tournament.name),
    h("p.quiet", byline(tournament)),
    description(tournament),
    warnings(tournament),
    isRunning(tournament)
      ? !tournament.entry && joinForm(tournament, label, join)
      : [
          h("p", "This one is over. Ask for a rematch, or start your own."),
          linkButton("Go to the lobby", "/", ".primary"),
        ],
    isRunning(tournament) && aboutTheClock(tournament),
    !competition && termChips(tournament),
    h("p.quiet.fine", "Everyone plays the same cards. ", competition ? "It is played in rounds." : tournament.ranking_explained),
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

// My deals in a tournament that has not closed.

import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { me } from "../core/session.js";
import { count, dollars, worth } from "../core/words.js";
import { GUESTS_UNRATED } from "../people/records.js";
import { button, linkButton } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { panel, row } from "../ui/parts.js";
import { gameInPlay, nextDeal, playDeal } from "./starting.js";

export const bestGame = (deal) =>
  deal.games.reduce((best, game) => (game.cards > best.cards ? game : best), deal.games[0]);

function progress(deal, tournament) {
  if (deal.void) return "Void: it counts for nobody";
  if (gameInPlay(deal)) return "In play";
  if (!deal.games.length) return "Not played";
  const left = deal.attempts_left ? `, ${count(deal.attempts_left, "attempt")} left` : "";
  return `You scored ${worth(bestGame(deal).cards, tournament.rules)}${left}`;
}

export function dealsPanel(tournament, deals) {
  const open = tournament.status === "open" && tournament.entry === "entered";
  const next = nextDeal(deals);
  function dealRow(deal) {
    const verb = gameInPlay(deal) ? "Resume" : deal.attempts_left && (deal.games.length ? "Try again" : "Play");
    const label = [verb, h("span.unseen", ` deal ${deal.number}`)];
    return row(
      `Deal ${deal.number}`,
      progress(deal, tournament),
      deal.games.length > 0 && !gameInPlay(deal) && linkButton("My game", `/games/${bestGame(deal).id}`, ".small"),
      open && Boolean(verb) && button(label, () => playDeal(tournament, deal.number), deal === next ? ".primary" : ""),
    );
  }
  const begun = deals.some(({ games }) => games.length);
  return panel(
    tournament.deal_count > 1 ? "My deals" : "My deal",
    h("ul.rows", deals.map(dealRow)),
    deals.some(({ games }) => !games.length) && absenceNote(tournament),
    tournament.rated && me()?.guest && h("p.notice", GUESTS_UNRATED),
    !begun &&
      h(
        "div.actions",
        button("Withdraw", () => withdraw(tournament), ".small"),
      ),
  );
}

async function withdraw(tournament) {
  if (!(await confirm("Withdraw?", "You give up your seat.", { yes: "Leave it", no: "Stay" }))) return;
  await request("DELETE", `/tournaments/${tournament.id}/entries/me/`);
  await go("/");
}

/** Why a total can be less than the scores that show. `terms` is a tournament, or a series if `ofSeason`. */
export function absenceNote({ ranking, deal_count }, ofSeason = false) {
  if (ranking !== "total" || (deal_count === 1 && !ofSeason)) return null;
  const round = ofSeason && `A missed round counts as ${dollars(-52 * deal_count)}. `;
  return h("p.quiet.fine", round, "Each deal costs $52, even one that is not played.");
}

/** The server's rule, asked here first only to spare a request that it would refuse. */
export function standingsShow(tournament, deals) {
  if (tournament.status === "closed" || tournament.standings === "live") return true;
  return (
    tournament.standings === "after_play" && tournament.entry === "entered" && deals.length > 0 && !nextDeal(deals)
  );
}

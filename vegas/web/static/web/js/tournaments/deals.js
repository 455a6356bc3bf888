// My deals in a tournament that has not closed.

import { h } from "../core/dom.js";
import { count, worth } from "../core/words.js";
import { button, linkButton } from "../ui/controls.js";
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
  return panel(tournament.deal_count > 1 ? "My deals" : "My deal", h("ul.rows", deals.map(dealRow)));
}

/** The server's rule, asked here first only to spare a request that it would refuse. */
export function standingsShow(tournament, deals) {
  if (tournament.status === "closed" || tournament.standings === "live") return true;
  return (
    tournament.standings === "after_play" && tournament.entry === "entered" && deals.length > 0 && !nextDeal(deals)
  );
}

// A finished game: its score, what to do next, its replay and its review.

import { Board } from "../cards/board.js";
import { pilesOf } from "../cards/piles.js";
import { get, getAll } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { count, stopwatch, worth } from "../core/words.js";
import { challenge, nextDeal, playDeal, practiseAgain } from "../tournaments/starting.js";
import { signInButton } from "../people/account.js";
import { button, linkButton } from "../ui/controls.js";
import { copyButton } from "../ui/copying.js";
import { panel } from "../ui/parts.js";
import { commitmentCheck } from "./commitment.js";
import { latePlacing } from "./revealed.js";
import { review } from "./review.js";
import { practiceResult } from "./sharing.js";
import { stage } from "./stage.js";

export async function outcome(game, tournament, title, signal) {
  const [other, placing] = await Promise.all([
    otherPlayer(game, tournament),
    game.kind === "late" && tournament && latePlacing(tournament),
  ]);
  const seconds = (Date.parse(game.finished_at) - Date.parse(game.started_at)) / 1000;
  const facts = [`${count(game.cards, "card")} home`, count(game.move_count, "move"), stopwatch(seconds)];
  return h(
    "div.page",
    h(
      "div.verdict",
      h("p.eyebrow", named(title)),
      h("h1", other ? [named(other.name), "’s game"] : headline(game)),
      h("p.amount", worth(game.cards, game.rules)),
      h("p.quiet", [...facts, ...(game.hints ? [count(game.hints, "hint")] : [])].join(" · ")),
      placing,
      h("div.actions", tournament ? await tournamentActions(tournament) : practiceActions(game)),
    ),
    game.deal.layout ? study(game, other ? "This player" : "You", signal) : sealed(game, signal),
  );
}

function headline(game) {
  if (game.won) return "You won!";
  if (game.finished_at === game.deadline) return "Time is up";
  return game.rules.scoring === "vegas" && game.score > 0 ? "You beat the house" : "Game finished";
}

/** A game does not say whose it is, so links from the standings do, and the tournament confirms it. */
async function otherPlayer(game, tournament) {
  if (!tournament || game.kind === "late" || tournament.status !== "closed") return null;
  const playedBy = async (player) => {
    const query = new URLSearchParams({ player, deal: game.deal_number ?? 1 });
    const { results } = await get(`/tournaments/${tournament.id}/games/?${query}`);
    return results.find((attempt) => attempt.game.id === game.id)?.player;
  };
  const claimed = new URLSearchParams(location.search).get("player") ?? me()?.id;
  const player = (claimed && (await playedBy(claimed))) || { name: "A player" };
  return me() && player.id === me().id ? null : player;
}

async function tournamentActions(tournament) {
  const next = tournament.status === "open" && nextDeal(await getAll(`/tournaments/${tournament.id}/deals/?limit=100`));
  const label = next && (next.games.length ? `Back to deal ${next.number}` : `Play deal ${next.number}`);
  return [
    next && button(label, () => playDeal(tournament, next.number), ".primary"),
    linkButton("Standings", `/tournaments/${tournament.id}`, next ? "" : ".primary"),
  ];
}

const practiceActions = (game) => [
  button("Fresh deal", () => practiseAgain(game), ".primary"),
  button("Challenge a friend", () => challenge({ game: game.id })),
  copyButton("Copy result", () => practiceResult(game), ".bare"),
];

function study(game, who, signal) {
  const board = stage(game, signal);
  const reviewed = me() ? review(game, who, board, signal) : [h("p.quiet", "Reviews are for players."), signInButton()];
  return h("div.split.even", panel("Review", reviewed), h("section.panel", board.elements, commitmentCheck(game)));
}

function sealed(game, signal) {
  const board = new Board(game.rules, signal, () => board.element.clientHeight * 1.25);
  board.show(pilesOf(game.board));
  const note = h(
    "p.quiet",
    "The deal stays secret while others play it. Replay, par and review open when the tournament closes.",
  );
  return h("div.middle", panel("Where it ended", note, h("div.replay", board.element)));
}

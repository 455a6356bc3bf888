// How a duel stands once my game is over.

import { h, named, setVariables } from "../core/dom.js";
import { me } from "../core/session.js";
import { count, signed, stopwatch, worth } from "../core/words.js";
import { keepButton } from "../people/account.js";
import { button, linkButton } from "../ui/controls.js";
import { playDuel, termsOf } from "./starting.js";

const HEADLINES = { won: "You win!", lost: "You lose", tied: "A dead heat" };

/** `progress` is the rival's row of /progress/, if I may watch them. */
export function duelResult(duel, progress) {
  const { tournament, game, rival, rival_game, outcome } = duel;
  const closed = tournament.status === "closed";
  const theirs = rival_game ?? progress;
  const replay = (played, player) => `/games/${played.id}?player=${player.id}`;
  const parts = [
    h(
      "div.versus",
      seat("You", game, tournament.rules, outcome === "won"),
      seat(rival ? named(rival.name) : "Free seat", theirs, tournament.rules, outcome === "lost"),
    ),
    h("p.quiet", explanation(duel)),
    ratingLine(duel),
    h(
      "div.actions",
      button("Play again", () => playDuel(termsOf(duel)), ".primary"),
      linkButton("Lobby", "/"),
    ),
    closed &&
      h(
        "div.actions",
        linkButton("My game", replay(game, me()), ".small"),
        rival_game && linkButton("Their game", replay(rival_game, rival), ".small"),
        linkButton("Standings", `/tournaments/${tournament.id}`, ".small"),
      ),
  ];
  return { title: HEADLINES[outcome] ?? (closed ? "Nobody came" : "Your game is in"), parts };
}

function seat(name, game, rules, won) {
  const seconds = game?.finished_at && (Date.parse(game.finished_at) - Date.parse(game.started_at)) / 1000;
  const facts = game && [
    rules.scoring === "vegas" && count(game.cards, "card"),
    game.status === "playing" ? "playing" : game.finished_at && stopwatch(seconds),
  ];
  return h(
    won ? "div.panel.winner" : "div.panel",
    h("h2", name),
    h("p.take", game ? worth(game.cards, rules) : "?"),
    setVariables(h("div.share"), { share: (game?.cards ?? 0) / 52 }),
    h("p.quiet.fine", facts ? facts.filter(Boolean).join(" · ") : "face down"),
  );
}

function explanation({ tournament, game, rival, rival_game, outcome }) {
  if (outcome === "tied") return "The same cards in the same time.";
  if (outcome)
    return game.cards === rival_game.cards ? "Level on cards, so the faster game wins." : "More cards home wins.";
  if (tournament.status === "closed") return "The other seat stayed empty, so this duel has no result.";
  if (rival) return "The result comes when your rival has finished. You need not wait: it will be in the lobby.";
  return "The next player to ask gets your cards. After ten minutes the house does. The result will be in the lobby.";
}

function ratingLine({ rival, outcome, rating_change }) {
  if (rating_change !== null) return h("p", "Duel rating ", h("strong", signed(rating_change)));
  if (!outcome || rival.bot) return null;
  if (me().guest) return h("p.quiet.fine", "Duels between full accounts are rated. ", keepButton(".small"));
  const why = rival.guest ? "your rival is a guest" : "it takes two full accounts, three times a day at most";
  return h("p.quiet.fine", `Not rated: ${why}.`);
}

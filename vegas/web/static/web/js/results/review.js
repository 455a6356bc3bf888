// A finished game against the expert, who saw what the player saw, and against par, which sees everything.

import { cardsHome, framesOf } from "../cards/piles.js";
import { Problem } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { awaitAnswer } from "../core/polling.js";
import { count, parText, worth } from "../core/words.js";
import { button } from "../ui/controls.js";
import { row } from "../ui/parts.js";
import { lineName, loss, split, verdict, worstMistakes } from "./judgement.js";
import { reviewPlot } from "./plots.js";
import { movesOf } from "./replay.js";

/** Fills in once the solver answers. `stage` shows lines of play, and `who` played the game. */
export function review(game, who, stage, signal) {
  const element = h("div.stack", h("p.pending", "Going through the moves…"));
  awaitAnswer(`/games/${game.id}/review/`, "par", () => !signal.aborted).then(
    (found) => found && fill(element, againstExpert(found, game, who, stage), againstPar(found, game, stage)),
    (error) => (error instanceof Problem ? fill(element, h("p.notice", error.detail)) : reportError(error)),
  );
  return element;
}

function moveRow(marker, choice, detail, stage) {
  const show = button("Show", () => stage.compare(choice), ".small");
  return row([marker, ` Move ${choice.move_index + 1}: ${lineName(choice.played)}`], detail, show);
}

function againstExpert(found, { rules }, who, stage) {
  if (found.accuracy === null) return [];
  const worst = worstMistakes(found.choices);
  const others = found.choices.filter(({ mistake }) => mistake).length - worst.length;
  const mistakeRow = (choice, index) =>
    moveRow(
      h("span.marker", index + 1),
      choice,
      `Better: ${lineName(choice.best)}. That is worth ${loss(choice.cost, rules)} more` +
        (choice.looked ? ", given the cards that undo had shown." : " on average."),
      stage,
    );
  return [
    h("p.judgement", verdict(found, who)),
    split(found, rules),
    found.looked && h("p.quiet", "Undo showed some hidden cards, so later moves are judged with those cards known."),
    worst.length
      ? [h("h3", "Moves that mattered"), h("ul.rows", worst.map(mistakeRow))]
      : h("p", "No move was a clear mistake."),
    others > 0 && h("p.quiet.fine", `There ${others > 1 ? "were" : "was"} also ${count(others, "smaller mistake")}.`),
  ];
}

function againstPar({ par, left_on_table, reachable, exact, turning_points: turns, choices }, game, stage) {
  const { rules } = game;
  const actual = framesOf(game.deal.layout, movesOf(game.moves), rules).map(cardsHome);
  const best = actual.map((_, moves) => turns.find((turn) => turn.move_index >= moves)?.before ?? reachable);
  const turnRow = ({ move_index, move, better, before, after, exact }) =>
    moveRow(
      null,
      { move_index, played: move, best: better },
      `The best fell from ${parText({ cards: before, exact }, rules)} to ${worth(after, rules)}. ` +
        `With hindsight: ${lineName(better)}.`,
      stage,
    );
  return [
    h("h3", "With hindsight"),
    h(
      "p",
      "Par is ",
      h("strong", parText(par, rules)),
      left_on_table ? ". " : ", and this game reached it. ",
      "Par is the best result for someone who can see every hidden card, so falling short of it is often no fault.",
    ),
    reviewPlot(best, actual, worstMistakes(choices), rules),
    reachable > game.cards &&
      h("p", `At the finish, ${parText({ cards: reachable, exact }, rules)} was still within reach.`),
    !exact && h("p.quiet.fine", "The search ran out, so the best reachable may be higher than shown."),
    turns.length > 0 && h("details.hindsight", h("summary", "Where par slipped away"), h("ul.rows", turns.map(turnRow))),
    button("Watch the par line", () => stage.watch(par.moves, "The par line")),
  ];
}

// Matches, as cards: one round's, or a whole bracket's.
import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { count } from "../core/words.js";

const HOW = { tiebreak: "on the tiebreak", seed: "as the better seed", forfeit: "by forfeit", ruling: "by a ruling" };

/** How a match that has been decided ended, unless it was simply won. */
export function howItEnded({ winner, decided_by }) {
  if (decided_by && !winner) return decided_by === "forfeit" ? "Neither played" : "Drawn";
  return HOW[decided_by] && `Won ${HOW[decided_by]}`;
}

export function matchCard(match, label) {
  function side(player, index) {
    if (!player) return h("div.side.quiet", "Bye");
    const [won, cards] = [player.id === match.winner, match.cards[index]];
    return h(
      `div.side${won ? ".won" : ""}${match.winner && !won ? ".lost" : ""}${player.id === me()?.id ? ".mine" : ""}`,
      h("span.who", named(player.name), won && h("span.unseen", " won")),
      cards !== null && h("span", { title: count(cards, "card") }, cards),
    );
  }
  const note = [label, howItEnded(match)].filter(Boolean).join(" · ");
  return h("li.match", match.players.map(side), note && h("p.quiet.fine", note));
}

export const isForThird = (round, match) => round.name === "Final" && match.slot === 1;

/** `slots` is how many a full round of a bracket has, so that a missing match leaves its gap. */
export function roundColumn(round, slots) {
  const card = (match) => matchCard(match, isForThird(round, match) && "For third place");
  const inSlot = (_, slot) => {
    const match = round.matches.find((each) => each.slot === slot);
    return match ? card(match) : h("li.match.gap", { "aria-hidden": "true" });
  };
  const listed = Math.max(slots ?? 0, (round.matches.at(-1)?.slot ?? -1) + 1);
  const more = round.match_count - round.matches.length;
  return h(
    "section.round",
    h("h3", round.name),
    h("ol.matches", slots ? Array.from({ length: listed }, inSlot) : round.matches.map(card)),
    more > 0 && h("p.quiet.fine", `And ${count(more, "more match", "more matches")}.`),
  );
}

/** The rounds of a knockout side by side. */
export function bracket(rounds) {
  const whole = rounds.every((round) => round.match_count === round.matches.length);
  const first = 2 ** Math.ceil(Math.log2(rounds[0].matches.at(-1).slot + 1));
  const isOnlyFinal = rounds[0].name === "Final";
  const slots = (index) => (whole && !isOnlyFinal ? first / 2 ** index : undefined);
  return h(
    "div.bracket",
    rounds.map((round, index) => roundColumn(round, slots(index))),
  );
}

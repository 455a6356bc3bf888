// Whom I meet, when, and where I press to play.
import { getAll } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { moment, ordinal, span } from "../core/words.js";
import { nextDeal, playDeal } from "../tournaments/starting.js";
import { button, linkButton } from "../ui/controls.js";
import { howItEnded } from "./matches.js";

/** My deals in the latest round, while I can play in it. */
export async function myDeals(competition, round) {
  const playing = competition.entry === "entered" && round?.status === "open" && isPlayingIn(round);
  return playing ? getAll(`/tournaments/${round.tournament}/deals/?limit=100`) : [];
}

const isPlayingIn = (round) => round.format === "field" || Boolean(round.mine?.players[1]);

export function whenItOpens({ status, opens_at }) {
  if (!opens_at) return "It opens when the organizer starts it.";
  if (status === "preparing") return "Its deals are being chosen.";
  return `It opens in ${span(secondsUntil(opens_at))}, on ${moment(opens_at)}.`;
}

/** `place` is my row of the competition's standings. */
export function myPart({ competition, rounds, deals, place }) {
  const round = rounds.at(-1);
  const say = (title, ...more) => [h("h2", title), lastResult(rounds), more];
  const finish = place && `You ${competition.status === "closed" ? "came" : "stand"} ${ordinal(place.rank)}.`;
  if (competition.status === "closed") return say(place?.rank === 1 ? "You are the champion" : "It is over", h("p", finish));
  if (competition.withdrawn) return say("You have withdrawn", h("p", finish));
  if (!round) return say("You are in", h("p", whenItOpens(competition), " Your first game will show here."));
  if (round.mine && !round.mine.players[1]) return say(`${round.name}: you have a bye`, h("p", "You win it without playing. Your next match will show here."));
  if (!round.mine && (round.format !== "field" || (round.stage > 1 && !deals.some(isMine)))) {
    const title = round.format === "round_robin" && rounds.some((each) => each.stage === round.stage && each.mine);
    return title ? say("You have no match in this round", h("p", "Wait here for the next.")) : say("You have no more matches", h("p", finish));
  }
  const rival = round.mine?.players.find(({ id }) => id !== me().id);
  return say(rival ? [`${round.name}: you meet `, named(rival.name)] : round.name, toPlay(round, deals));
}

const isMine = (deal) => deal.attempts_left || deal.games.length;

function toPlay(round, deals) {
  const page = linkButton("This round", `/tournaments/${round.tournament}`, ".bare");
  if (["scheduled", "preparing"].includes(round.status)) return [h("p", whenItOpens(round)), h("div.actions", page)];
  const next = nextDeal(deals);
  if (!next) return [h("p", "Your games are in. The result comes when everyone has finished, or at the deadline."), h("div.actions", page)];
  const play = () => playDeal({ id: round.tournament, entry: "entered" }, next.number);
  const label = deals.length > 1 ? `Play deal ${next.number} of ${deals.length}` : "Play";
  return [
    h("p", `You have ${span(secondsUntil(round.closes_at))} left, until ${moment(round.closes_at)}.`),
    h("div.actions", button(label, play, ".primary"), page),
  ];
}

function lastResult(rounds) {
  const { mine, name } = rounds.filter(({ mine, status }) => mine?.players[1] && status === "closed").at(-1) ?? {};
  if (!mine?.decided_by) return null;
  const rival = named(mine.players.find(({ id }) => id !== me().id).name);
  const outcome = mine.winner ? (mine.winner === me().id ? "you beat " : "you lost to ") : "you met ";
  return h("p.quiet", `${name}: `, outcome, rival, ". ", howItEnded(mine) && `${howItEnded(mine)}.`);
}

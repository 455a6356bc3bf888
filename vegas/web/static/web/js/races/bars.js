// A bar for each player, which grows as their cards go home.

import { fill, h, keyed, named, setVariables } from "../core/dom.js";
import { count } from "../core/words.js";

const SUIT = 13;
const PACK = 52;
const NEAR = 0.8;

/** Few games get far, so a bar's full length starts at one suit, and doubles whenever the leader comes near. */
export function fullLength(tournament, lanes) {
  let cards = SUIT;
  while (cards * NEAR <= lanes[0]?.cards) cards *= 2;
  return Math.min(cards, PACK * tournament.deal_count);
}

/** The first `most` lanes, with mine in place of the last if it is further down. */
export function leading(lanes, most, myId) {
  const mine = lanes.slice(most).find(({ player }) => player.id === myId);
  return mine ? [...lanes.slice(0, most - 1), mine] : lanes.slice(0, most);
}

function stateOf({ current, done }, tournament) {
  if (done) return "Finished";
  if (!current) return "Not started";
  return tournament.deal_count > 1 ? `Deal ${current.deal_number}` : "";
}

/** Returns the `element`, and `show(lane, full)`, where `full` is the cards that fill the bar. */
export function bar(tournament, myId) {
  const [rank, name, state, cards] = [h("span"), h("span.who"), h("span.state"), h("strong.cards")];
  const track = h("span.track", { role: "progressbar", "aria-valuemin": 0 }, h("span"));
  const element = h("div.lane", rank, h("span.runner", name, state), cards, track);
  function show(lane, full) {
    const mine = lane.player.id === myId;
    element.classList.toggle("mine", mine);
    element.classList.toggle("done", lane.done);
    fill(rank, lane.cards ? lane.rank : "–").className = lane.cards ? `rank rank-${lane.rank}` : "rank";
    fill(name, mine ? "You" : named(lane.player.name));
    fill(state, stateOf(lane, tournament));
    fill(cards, lane.cards);
    setVariables(track, { share: lane.cards / full });
    track.ariaLabel = name.textContent;
    track.ariaValueMax = full;
    track.ariaValueNow = lane.cards;
    track.ariaValueText = `${count(lane.cards, "card")} home`;
  }
  return { element, show };
}

/** Returns the `element`, and `show(lanes)`, which draws `most` of them at most. */
export function bars(tournament, most, myId) {
  const element = h("div.lanes", { role: "group", "aria-label": "Cards home" });
  const arrange = keyed(element, () => bar(tournament, myId));
  function show(lanes) {
    const [shown, full] = [leading(lanes, most, myId), fullLength(tournament, lanes)];
    arrange(shown.map(({ player }) => player.id)).forEach((each, index) => each.show(shown[index], full));
  }
  return { element, show };
}

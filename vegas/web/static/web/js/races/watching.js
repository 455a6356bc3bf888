// A watched tournament from the stands: everyone's bars, and one player's board where that is allowed.

import { Board } from "../cards/board.js";
import { pilesOf } from "../cards/piles.js";
import { get, nullIf } from "../core/api.js";
import { fill, h, named, redrawing } from "../core/dom.js";
import { me } from "../core/session.js";
import { Refresher } from "../core/stream.js";
import { count, worth } from "../core/words.js";
import { gameInPlay } from "../tournaments/starting.js";
import { isRace } from "../tournaments/terms.js";
import { choice } from "../ui/controls.js";
import { empty } from "../ui/parts.js";
import { bars } from "./bars.js";
import { timeLeft } from "./countdown.js";
import { followProgress } from "./progress.js";

const BARS = 12;
const BOARDS_TO_CHOOSE_FROM = 50;

/** `latest()` gives the tournament, and `deals` are mine, if I have entered. */
export async function watchingPanel(latest, deals, signal) {
  const tournament = latest();
  const track = bars(tournament, BARS, me()?.id);
  const nobody = empty("Nobody has started yet.");
  const board = tournament.watch === "boards" && watchedBoard(tournament, deals, signal);
  await followProgress(tournament, signal, (lanes) => {
    nobody.hidden = lanes.length > 0;
    track.show(lanes);
    if (board) board.show(lanes);
  });
  const heading = h("div.heading", h("h2", "Cards home"), isRace(tournament) && timeLeft(latest, signal));
  return h("section.panel", heading, h("div.stands", h("div", nobody, track.element), board?.element));
}

function watchedBoard(tournament, deals, signal) {
  const board = new Board(tournament.rules, signal, () => board.element.clientHeight * 1.25);
  const [picker, caption] = [h("div"), h("p.caption")];
  const element = h("div.replay", { hidden: true }, picker, board.element, caption);
  // The server's rule, asked here first only to spare a request that it would refuse.
  const barred = deals.filter((deal) => deal.attempts_left || gameInPlay(deal)).map(({ number }) => number);
  let [offered, chosen, shown] = [[], null, null];

  const reader = new Refresher(async () => {
    const { player, current } = chosen;
    const game = await get(`/games/${current.game}/`).catch(nullIf("not_found"));
    element.hidden = !game;
    if (!game) return;
    board.show(pilesOf(game.board));
    const deal = tournament.deal_count > 1 && `, deal ${game.deal_number}`;
    const moves = `: ${count(game.move_count, "move")}${game.status === "finished" ? ", finished" : ""}`;
    fill(caption, h("span", named(player.name), deal, moves), h("strong", worth(game.cards, game.rules)));
  }, signal);

  function watch(playerId) {
    chosen = offered.find(({ player }) => player.id === playerId) ?? offered[0];
    const version = JSON.stringify(chosen.current);
    if (version !== shown || reader.failed) reader.soon();
    shown = version;
  }
  const offer = redrawing(picker, (names) => choice("Watch", "player", names, chosen.player.id));
  picker.addEventListener("change", ({ target }) => watch(target.value));

  function show(lanes) {
    offered = lanes.filter(({ player, current }) => {
      return current && player.id !== me()?.id && !barred.includes(current.deal_number);
    });
    if (!offered.length) return void (element.hidden = true);
    watch(chosen?.player.id);
    const players = [...offered.slice(0, BOARDS_TO_CHOOSE_FROM), chosen].map(({ player }) => player);
    // By name, so that the list holds still while the lead changes.
    players.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
    offer(Object.fromEntries(players.map(({ id, name }) => [id, name])));
  }
  return { element, show };
}

// Games in play on the big screen: a board for each of the leaders, or else their bars.

import { Board } from "../cards/board.js";
import { pilesOf } from "../cards/piles.js";
import { h, keyed, setVariables } from "../core/dom.js";
import { bar, bars, fullLength } from "./bars.js";
import { lanesOf } from "./progress.js";

const BARS = 10;
/** The boards in a row, by how many there are. */
const ACROSS = [1, 1, 2, 3, 2, 3, 3, 4, 4];

/** Returns the `element`, and `show(reply)` for each reply of screen/. */
export function wall(tournament) {
  const track = bars(tournament, BARS);
  const tables = h("div.tables");
  const arrange = keyed(tables, (signal) => watchedTable(tournament, signal));
  const element = h("div.wall", track.element, tables);

  function show({ entrants, progress, boards }) {
    const lanes = lanesOf(tournament, progress, entrants ?? []);
    const boardOf = (lane) => boards?.find(({ game }) => game === lane.current?.game)?.board;
    // By seat, so that a board stays where the audience left it while the lead changes.
    const seated = boards ? lanes.filter((lane) => boardOf(lane) || !lane.current).slice(0, ACROSS.length - 1) : [];
    const seatOf = ({ player, seat }) => (entrants?.some((each) => each.player.id === player.id) ? seat : Infinity);
    seated.sort((a, b) => seatOf(a) - seatOf(b) || a.player.id.localeCompare(b.player.id));

    tables.hidden = !seated.length;
    track.element.hidden = !tables.hidden;
    setVariables(element, { across: ACROSS[seated.length], lanes: Math.min(lanes.length, BARS) });
    track.show(lanes);
    const full = fullLength(tournament, lanes);
    arrange(seated.map(({ player }) => player.id)).forEach((table, index) => {
      table.show(seated[index], full, boardOf(seated[index]));
    });
  }
  return { element, show };
}

function watchedTable(tournament, signal) {
  const heading = bar(tournament);
  const board = new Board(tournament.rules, signal, () => board.element.clientHeight * 1.25);
  function show(lane, full, cards) {
    heading.show(lane, full);
    board.element.hidden = !cards;
    if (cards) board.show(pilesOf(cards));
  }
  return { element: h("div.watched", heading.element, board.element), show };
}

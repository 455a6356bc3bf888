// How far everyone has got in a watched tournament.

import { get, getPages, nullIf } from "../core/api.js";
import { follow } from "../core/stream.js";
import { isRace, restFor } from "../tournaments/terms.js";

const POLL_EVERY = 2;
/** Of 200 games each. They list most cards first, so a field that has more loses only its tail. */
const MOST_PAGES = 5;
/** A big field sends events faster than they are worth drawing. In milliseconds. */
const BETWEEN_DRAWINGS = 50;

export const entrantsOf = async (tournament) =>
  (await get(`/tournaments/${tournament.id}/entries/?limit=200`)).results.filter(({ status }) => status === "entered");

/** Calls `show(lanes)` as the games move, for the first time before it resolves. */
export async function followProgress(tournament, signal, show) {
  let rows = new Map();
  let entrants = [];
  let drawing;
  const draw = () => show(lanesOf(tournament, [...rows.values()], entrants));
  const latest = (row) => (isBehind(row, rows.get(row.game)) ? rows.get(row.game) : row);

  async function refresh() {
    const [page, entered] = await Promise.all([
      getPages(`/tournaments/${tournament.id}/progress/?limit=200`, MOST_PAGES).catch(
        nullIf("standings_hidden", "not_found"),
      ),
      isRace(tournament) ? entrantsOf(tournament).catch(nullIf("not_found")) : [],
    ]);
    rows = new Map(page?.results.map((row) => [row.game, latest(row)]));
    entrants = entered ?? [];
    draw();
  }
  function onEvent(event, refreshSoon) {
    if (event.tournament !== tournament.id) return;
    // These can change who is in the field. The start and end of a game come as progress.
    if (["entry.created", "tournament.changed"].includes(event.type)) refreshSoon();
    if (event.type !== "progress") return;
    rows.set(event.game, latest(event));
    drawing ??= setTimeout(() => {
      drawing = null;
      draw();
    }, BETWEEN_DRAWINGS);
  }
  const rest = restFor(tournament);
  follow({ tournaments: [tournament.id], signal, onEvent, refresh, rest, seconds: POLL_EVERY + rest });
  await refresh();
}

/** A reply and an event can overtake each other. */
function isBehind(row, known) {
  if (!known) return false;
  return row.move_count < known.move_count || (known.status === "finished" && row.status === "playing");
}

/**
 * One lane for each player, most cards first: `{player, cards, rank, current, done, seat}`. `cards` adds up their best
 * game of each deal, `current` is the row of their latest game, and `seat` is their place in the order of joining.
 */
export function lanesOf(tournament, rows, entrants) {
  const players = new Map();
  for (const { player } of [...entrants, ...rows]) players.set(player.id, { player, games: [] });
  for (const row of rows) players.get(row.player.id).games.push(row);
  const lanes = [...players.values()].map(({ player, games }, seat) => {
    const best = new Map();
    for (const { deal_number, cards } of games) best.set(deal_number, Math.max(cards, best.get(deal_number) ?? 0));
    const playing = games.find(({ status }) => status === "playing");
    return {
      player,
      seat,
      cards: [...best.values()].reduce((sum, cards) => sum + cards, 0),
      current: playing ?? games.sort((a, b) => a.deal_number - b.deal_number).at(-1),
      done: !playing && best.size === tournament.deal_count,
    };
  });
  lanes.sort((a, b) => b.cards - a.cards);
  lanes.forEach((lane, index) => (lane.rank = lane.cards === lanes[index - 1]?.cards ? lanes[index - 1].rank : index + 1));
  return lanes;
}

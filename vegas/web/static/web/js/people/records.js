// The parts of a profile: its totals, its rating and the lists behind them.

import { get } from "../core/api.js";
import { fill, h, named } from "../core/dom.js";
import { count, dollars, moment, ordinal, signed } from "../core/words.js";
import { pagedRows } from "../tournaments/listing.js";
import { linkButton, switcher } from "../ui/controls.js";
import { empty, figures, linkRow, panel } from "../ui/parts.js";
import { pastGameRow } from "./games.js";

export const GUESTS_UNRATED = "Guests are not rated. What is played after adding a username and password can be.";

const NOT_COUNTED = [
  "Klondike and Thoughtful games, which have their own count.",
  "Games on a seed, or on any other deal that a player chose, such as someone else’s “beat my score”.",
  "Games played after a tournament has closed.",
  "Games still in play. Other people see a tournament game only once the tournament has ended.",
  "A profit that a ruling took away.",
];

const listed = (page, drawRow, whenEmpty) => (page.results.length ? pagedRows(page, drawRow) : empty(whenEmpty));

export function totalsPanel(
  { total, games, wins, break_even_rate, best_score, since_reset, pending, klondike },
  actions,
) {
  return panel(
    "Running total",
    h("p.amount", dollars(total)),
    figures({
      Games: games,
      Won: wins,
      "In profit": games ? `${Math.round(100 * break_even_rate)}%` : "–",
      Best: games ? dollars(best_score) : "–",
      ...(pending > 0 && { "Not yet counted": pending }),
      ...(since_reset && { [`Since ${moment(since_reset.at)}`]: dollars(since_reset.total) }),
    }),
    klondike.games > 0 &&
      h("p", `Klondike, apart from this total: ${klondike.wins} won of ${count(klondike.games, "game")}.`),
    h("p.quiet.fine", "Each finished Vegas game costs $52, and earns $5 for each card home."),
    h(
      "details.fine",
      h("summary", "Which games are not counted?"),
      h(
        "ul.sentences",
        NOT_COUNTED.map((text) => h("li", text)),
      ),
    ),
    actions && h("div.actions", actions),
  );
}

export function ratingPanel({ player, rating, duel_rating }) {
  const values = {
    ...(rating && { Rating: rating.rating, "Last change": signed(rating.change), Place: ordinal(rating.rank) }),
    ...(duel_rating && {
      "Duel rating": duel_rating.rating,
      "Last duel": signed(duel_rating.change),
      "Rated duels": duel_rating.duels,
    }),
  };
  const none = player.guest ? GUESTS_UNRATED : "No rating yet. It comes from duels, and from tournaments marked Rated.";
  return panel(
    "Rating",
    rating || duel_rating ? figures(values) : h("p.quiet", none),
    h("div.actions", linkButton("Rating list", "/ratings", ".small")),
  );
}

function resultRow({ tournament, rank, field, closed_at, rating_change, their_rank }) {
  const facts = [
    their_rank ? `You ${ordinal(rank)}, they ${ordinal(their_rank)} of ${field}` : `${ordinal(rank)} of ${field}`,
    rating_change !== null && `rating ${signed(rating_change)}`,
    moment(closed_at),
  ];
  return linkRow(`/tournaments/${tournament.id}`, named(tournament.name), facts.filter(Boolean).join(" · "));
}

export async function resultsPanel(player) {
  const results = await get(`/players/${player.id}/results/?limit=5`);
  return panel("Results", listed(results, resultRow, "No closed tournament to show yet."));
}

export async function headToHeadPanel(friend) {
  const { wins, losses, ties, ...meetings } = await get(`/players/${friend.id}/head-to-head/?limit=5`);
  return panel(
    "Head to head",
    figures({ "You won": wins, "They won": losses, Tied: ties }),
    listed(meetings, resultRow, "You have not finished a tournament together yet."),
  );
}

export async function historyPanel({ player, klondike }) {
  const body = h("div.stack");
  let wanted;
  async function show(scoring) {
    wanted = scoring;
    const page = await get(`/players/${player.id}/history/?limit=8&scoring=${scoring}`);
    if (wanted === scoring)
      fill(
        body,
        listed(page, (game) => pastGameRow(game, scoring), "None yet."),
      );
  }
  await show("vegas");
  const kinds =
    klondike.games > 0 && switcher("Which games", { Vegas: () => show("vegas"), Klondike: () => show("win") });
  return h("section.panel", h("div.heading", h("h2", "Games on record"), kinds), body);
}

// Checks, in this browser, that the revealed cards are the ones that the server promised before play.

import { h } from "../core/dom.js";
import { sha256 } from "../core/sha256.js";
import { recall, store } from "../core/storage.js";

const MOST_KEPT = 300;

/** Names a deal: of a tournament, by `{tournament, deal_number}`, or else of one game. */
const keyOf = (game) => (game.tournament ? `${game.tournament}/${game.deal_number}` : game.id);
const witnessed = () => new Map(recall("commitments"));

/** Notes the commitment of a game in play, so that the check need not trust the server's memory of it. */
export function witness(game) {
  const seen = witnessed();
  if (game.deal.layout || seen.has(keyOf(game))) return;
  store("commitments", [...seen.set(keyOf(game), game.deal.commitment)].slice(-MOST_KEPT));
}

export function commitmentCheck(game) {
  const { salt, layout, commitment, seed, pysol } = game.deal;
  const cards = [...layout.tableau.flat(), ...layout.stock].join(" ");
  const digest = sha256(`${salt}:${cards}`);
  const seen = witnessed().get(keyOf(game));
  const holds = digest === (seen ?? commitment);
  const whose = seen ? "that this browser saw during play" : "that the server shows";
  const facts = {
    Seed: seed,
    "PySolFC number": pysol,
    Salt: salt,
    Cards: cards,
    "SHA-256": digest,
    Commitment: seen ?? commitment,
  };
  return h(
    `details.check.${holds ? "holds" : "broken"}`,
    h("summary", holds ? "The cards match their commitment" : "The cards do not match their commitment"),
    h("p.quiet", `Your browser hashed the salt and the 52 cards, and compared that with the commitment ${whose}.`),
    h(
      "dl.facts",
      Object.entries(facts).map(([name, value]) => value && [h("dt", name), h("dd", value)]),
    ),
  );
}

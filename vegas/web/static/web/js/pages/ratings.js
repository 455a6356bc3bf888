import { h } from "../core/dom.js";
import { me } from "../core/session.js";
import { signed } from "../core/words.js";
import { keepButton } from "../people/account.js";
import { GUESTS_UNRATED } from "../people/records.js";
import { liveTable } from "../results/standings.js";

const REFRESH_EVERY = 60;

export async function ratingsPage({ signal }) {
  const { element } = await liveTable({
    path: "/ratings/",
    title: "Rating list",
    columns: [
      ["Rating", (row) => h("strong", row.rating)],
      ["Change", (row) => signed(row.change)],
    ],
    whenEmpty: "Nobody is rated yet. The list starts when a rated tournament closes.",
    following: {
      seconds: REFRESH_EVERY,
      onEvent: ({ type }, refreshSoon) => type === "tournament.closed" && refreshSoon(),
    },
    signal,
  });
  return h(
    "div.page",
    h(
      "div.banner.middle",
      h("h1", "Ratings"),
      h(
        "p.quiet",
        "Everyone starts at 1000. Only tournaments marked Rated move it, and Change is from a player’s latest.",
      ),
      me()?.guest && [h("p.notice", GUESTS_UNRATED), h("div.actions", keepButton(".small"))],
    ),
    h("div.middle", element),
  );
}

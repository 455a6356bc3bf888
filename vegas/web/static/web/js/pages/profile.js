import { get, post, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { me, setMe } from "../core/session.js";
import { dollars, moment } from "../core/words.js";
import { duelsPanel } from "../duels/listing.js";
import { pagedRows } from "../tournaments/listing.js";
import { keepButton, signInButton, signOut } from "../people/account.js";
import { friendsPanel } from "../people/friends.js";
import { gameRow } from "../people/games.js";
import { nameField } from "../people/guests.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { empty, figures, panel, welcome } from "../ui/parts.js";

export async function profilePage() {
  if (!me()) return welcome("Your record", h("div.actions", signInButton(".primary"), keepButton()));
  setMe(await get("/me/"));
  const [profile, games, duels, friends] = await Promise.all([
    get(`/players/${me().id}/`),
    get("/games/?limit=8"),
    get("/duels/?limit=5"),
    friendsPanel(),
  ]);
  return h(
    "div.page",
    h(
      "div.banner",
      h("h1", named(me().name)),
      h("p.quiet", "Friends can add you as ", h("strong", named(me().username)), "."),
      h(
        "div.actions",
        me().guest && keepButton(".small.primary"),
        button("Edit", edit, ".small"),
        button("Sign out", signOut, ".small"),
      ),
    ),
    record(profile),
    duelsPanel(duels, profile.duel_rating),
    h(
      "div.split.even",
      friends,
      panel("My games", games.results.length ? pagedRows(games, gameRow) : empty("No games yet.")),
    ),
  );
}

function record({ total, games, wins, break_even_rate, best_score, rating, since_reset }) {
  const restart = () => post("/me/total-reset/").then(reload);
  return panel(
    "Running total",
    h("p.amount", dollars(total)),
    figures({
      Games: games,
      Won: wins,
      "In profit": games ? `${Math.round(100 * break_even_rate)}%` : "–",
      Best: games ? dollars(best_score) : "–",
      ...(rating && { Rating: rating.rating }),
      ...(since_reset && { [`Since ${moment(since_reset.at)}`]: dollars(since_reset.total) }),
    }),
    h(
      "div.heading",
      h("p.quiet.fine", "It counts finished Vegas games on deals that the server picked."),
      games > 0 && button("Start a fresh tally", restart, ".small"),
    ),
  );
}

function edit() {
  // Staff must give their password to change their email, which the admin panel is for.
  const email =
    !me().guest && !me().staff && field("Email, only for resets", "email", { type: "email", value: me().email });
  async function submit(changes) {
    setMe(await request("PATCH", "/me/", changes));
    await reload();
  }
  dialog("Edit my details", () => form([nameField({ value: me().name }), email], "Save", submit));
}

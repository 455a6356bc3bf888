import { get, post, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { me, setMe } from "../core/session.js";
import { duelsPanel } from "../duels/listing.js";
import { pagedRows } from "../tournaments/listing.js";
import { keepButton, signInButton, signOut } from "../people/account.js";
import { accuracyPanel } from "../people/accuracy.js";
import { friendsPanel } from "../people/friends.js";
import { gameRow } from "../people/games.js";
import { nameField } from "../people/guests.js";
import { ratingPanel, resultsPanel, totalsPanel } from "../people/records.js";
import { button, field, form, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { empty, panel, welcome } from "../ui/parts.js";

export async function profilePage() {
  if (!me()) return welcome("Your record", h("div.actions", signInButton(".primary"), keepButton()));
  const user = await get("/me/");
  setMe(user);
  const [profile, games, duels, friends, results, accuracy] = await Promise.all([
    get(`/players/${user.id}/`),
    get("/games/?limit=8"),
    get("/duels/?limit=5"),
    friendsPanel(),
    resultsPanel(user),
    accuracyPanel(user.id),
  ]);
  return h(
    "div.page",
    h(
      "div.banner",
      h("h1", named(user.name)),
      h("p.quiet", "Friends can add you as ", h("strong", named(user.username)), "."),
      h(
        "div.actions",
        user.guest && keepButton(".small.primary"),
        button("Edit", edit, ".small"),
        linkButton("Settings", "/account", ".small"),
        button("Sign out", signOut, ".small"),
      ),
    ),
    h(
      "div.split.even",
      h("div.stack", totalsPanel(profile, tallyActions(profile)), ratingPanel(profile), accuracy, friends),
      h(
        "div.stack",
        panel("My games", games.results.length ? pagedRows(games, gameRow) : empty("No games yet.")),
        results,
        duelsPanel(duels),
      ),
    ),
  );
}

function tallyActions({ player, games, klondike, since_reset }) {
  async function restart() {
    const text = [
      "A second total starts from $0, and your overall total stays.",
      since_reset && " It replaces the one that you have.",
    ];
    if (!(await confirm("Start a fresh tally?", text, { yes: "Start it", no: "Cancel" }))) return;
    await post("/me/total-reset/").then(reload);
  }
  async function drop() {
    const text = "Only your overall total will show.";
    if (!(await confirm("Drop the second tally?", text, { yes: "Drop it", no: "Cancel" }))) return;
    await request("DELETE", "/me/total-reset/").then(reload);
  }
  return [
    games + klondike.games > 0 && linkButton("See what counts", `/players/${player.id}`, ".small"),
    games > 0 && button("Start a fresh tally", restart, ".small"),
    since_reset && button("Drop the tally", drop, ".small"),
  ];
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

import { create, getAll } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { button, field, form } from "../ui/controls.js";
import { copyButton } from "../ui/copying.js";
import { dialog } from "../ui/dialogs.js";
import { panel, row } from "../ui/parts.js";
import { manageButton } from "./hosting.js";

/** Given a `tournament` that I organize, it also invites by name. */
export function invitePanel(url, tournament = {}) {
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link", onfocus: () => link.select() });
  const who = tournament.invited_only
    ? "This link works only for players who were invited by name."
    : "Whoever opens this link types a name and plays the same cards.";
  return panel(
    "Invite friends",
    h("p.quiet", who),
    h(
      "div.share",
      link,
      copyButton("Copy link", () => url),
    ),
    tournament.organizing &&
      h(
        "div.actions",
        button("Invite by name", () => inviteByName(tournament), ".small"),
        manageButton(tournament),
      ),
  );
}

async function inviteByName({ id }) {
  const friends = await getAll("/friends/?limit=200");
  const note = h("p.quiet", { role: "status" }, "They find the invitation in their lobby.");
  async function invite(username) {
    await create(`/tournaments/${id}/invitations/`, { players: [username] });
    note.replaceChildren(named(username), " is invited.");
  }
  function friendRow({ player }) {
    const done = () => ask.replaceWith(h("span.quiet", "Invited"));
    const ask = button(
      ["Invite", h("span.unseen", ` ${player.name}`)],
      () => invite(player.username).then(done),
      ".small",
    );
    return row(named(player.name), named(player.username), ask);
  }
  const username = field("Username", "username", { required: true, autocapitalize: "none" });
  const typing = form(username, "Invite", (typed) => invite(typed.username.trim()).then(() => typing.reset()));
  dialog("Invite by name", () => [typing, note, friends.length > 0 && h("ul.rows", friends.map(friendRow))]);
}

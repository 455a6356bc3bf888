import { create, getAll, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { button, field, form } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { empty, panel, row } from "../ui/parts.js";
import { playerName } from "./friends.js";

const EFFECT = "Blocking ends a friendship, and stops a player’s requests and invitations. They are not told.";

async function block(username) {
  if (!(await confirm(`Block ${username}?`, EFFECT, { yes: "Block them", no: "Cancel" }))) return;
  await create("/blocks/", { username }).then(reload);
}

export const blockButton = (player) => button("Block", () => block(player.username), ".small");

export const unblockButton = (player) =>
  button("Unblock", () => request("DELETE", `/blocks/${player.id}/`).then(reload), ".small");

export async function blocksPanel() {
  const blocks = await getAll("/blocks/?limit=200");
  const rows = blocks.map(({ player }) => row(playerName(player), named(player.username), unblockButton(player)));
  const username = field("Username to block", "username", { required: true, autocapitalize: "none" });
  return panel(
    "Blocked players",
    rows.length ? h("ul.rows", rows) : empty("You have blocked nobody."),
    form(username, "Block", (typed) => block(typed.username)),
  );
}

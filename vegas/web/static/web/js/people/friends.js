import { create, getAll, post, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { me } from "../core/session.js";
import { button, field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { empty, panel, row } from "../ui/parts.js";
import { recoveryButton } from "./recovery.js";

const STATUSES = { incoming: "Wants to be friends", friend: "", outgoing: "Asked" };
const PARTINGS = { incoming: "Decline", friend: "Remove", outgoing: "Take back" };

async function befriend(username) {
  const { player, status } = await create("/friends/", { username });
  toast(status === "friend" ? `You and ${player.name} are friends.` : `You have asked ${player.name} to be friends.`);
}

/** A name in a table, which offers friendship. */
export function playerName(player) {
  if (!me() || player.id === me().id) return named(player.name);
  const offer = (close) => [
    h("p.quiet", "Username: ", named(player.username)),
    button("Add as a friend", () => befriend(player.username).then(close), ".primary"),
    recoveryButton(player),
  ];
  return h("button.name", { onclick: () => dialog(player.name, offer) }, named(player.name));
}

/** `changed` is called once the relation has changed. */
export function friendRow({ player, status }, changed) {
  const accept = () => post(`/friends/${player.id}/accept/`).then(changed);
  const part = () => request("DELETE", `/friends/${player.id}/`).then(changed);
  return row(
    named(player.name),
    STATUSES[status] || named(player.username),
    status === "incoming" && button("Accept", accept, ".small.primary"),
    button(PARTINGS[status], part, ".small"),
  );
}

export async function friendsPanel() {
  const list = h("div");
  const show = redrawing(list, (relations) =>
    relations.length
      ? h(
          "ul.rows",
          relations.map((relation) => friendRow(relation, load)),
        )
      : empty("No friends yet. Add one by username, or tap a name in any standings."),
  );
  async function load() {
    const lists = await Promise.all(
      Object.keys(STATUSES).map((status) => getAll(`/friends/?status=${status}&limit=200`)),
    );
    show(lists.flat());
  }
  const username = field("Friend’s username", "username", { required: true, autocapitalize: "none" });
  const adding = form(username, "Add friend", async (typed) => {
    await befriend(typed.username);
    adding.reset();
    await load();
  });
  await load();
  return panel("Friends", list, adding);
}

import { create, getAll, post, request } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { button, field, form } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { empty, panel, row } from "../ui/parts.js";

const STATUSES = { incoming: "Wants to be friends", friend: "", outgoing: "Asked" };
const PARTINGS = { incoming: "Decline", friend: "Remove", outgoing: "Take back" };

export async function befriend(username) {
  const { player, status } = await create("/friends/", { username });
  toast(status === "friend" ? `You and ${player.name} are friends.` : `You have asked ${player.name} to be friends.`);
}

/** A name that leads to its profile. From a tournament's page it says which, for the host's sake. */
export function playerName(player) {
  if (player.bot) return named(player.name);
  const [, tournament] = location.pathname.match(/^\/tournaments\/([^/]+)/) ?? [];
  return h(
    "a.name",
    { href: `/players/${player.id}${tournament ? `?tournament=${tournament}` : ""}` },
    named(player.name),
  );
}

/** What I can do about a relation. `changed` is called once it has changed. */
export function friendButtons({ player, status }, changed) {
  const accept = () => post(`/friends/${player.id}/accept/`).then(changed);
  async function part() {
    const text = ["You and ", named(player.name), " will no longer be friends. To undo it, one of you must ask again."];
    if (status === "friend" && !(await confirm("Remove this friend?", text, { yes: "Remove friend", no: "Keep" })))
      return;
    await request("DELETE", `/friends/${player.id}/`).then(changed);
  }
  return [
    status === "incoming" && button("Accept", accept, ".small.primary"),
    button(PARTINGS[status], part, ".small"),
  ];
}

export function friendRow(relation, changed) {
  const { player, status } = relation;
  return row(playerName(player), STATUSES[status] || named(player.username), friendButtons(relation, changed));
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

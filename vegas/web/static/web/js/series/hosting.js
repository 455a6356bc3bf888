// What the organizer of a group can do on its page.

import { create, get, getAll, request } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { button, choice, field, form } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { empty, panel } from "../ui/parts.js";
import { editGroup } from "./setup.js";

export function hostingPanel(series) {
  const act = (name) => request("POST", `/series/${series.id}/${name}/`).then(reload);
  const surely = (name, title, text, yes) => async () => (await confirm(title, text, { yes, no: "Cancel" })) && act(name);
  const actions = [
    button("Edit", () => editGroup(series), ".small"),
    button("Add a friend", () => addFriend(series), ".small"),
    button("Tell a channel", () => channels(series), ".small"),
    series.status === "paused" ? button("Resume", () => act("resume"), ".small") : button("Pause", () => act("pause"), ".small"),
    button("New link", surely("invite-code", "Replace the link?", "The old one stops working.", "Replace it"), ".small"),
    button("End", surely("end", "End this group?", "It opens no more rounds, ever. Its results stay.", "End it"), ".small"),
  ];
  return panel("You host this group", h("div.actions", actions));
}

async function addFriend(series) {
  const friends = (await getAll("/friends/?limit=200")).map(({ player }) => [player.id, player.name]);
  const add = (body) => create(`/series/${series.id}/invitations/`, body).then(reload);
  const none = empty("You have no friends here yet. Send the invite link instead.");
  dialog("Add a friend", () => (friends.length ? form(choice("Friend", "player", Object.fromEntries(friends)), "Add", add) : none));
}

async function channels(series) {
  const told = (await get("/webhooks/")).results.filter((hook) => hook.series === series.id);
  dialog("Tell a channel", (close) => {
    const done = (text) => () => [close(), toast(text)];
    const stop = ({ id }) => request("DELETE", `/webhooks/${id}/`).then(done("That channel will hear no more."));
    const add = (typed) => create("/webhooks/", { ...typed, series: series.id }).then(done("It will hear of each round."));
    const fields = [
      choice("Chat", "format", { discord: "Discord", slack: "Slack" }),
      field("The channel’s webhook URL", "url", { type: "url", required: true }),
    ];
    return [
      h("p.quiet", "A channel hears when each round opens, and its result."),
      told.map((hook) => h("div.heading", named(new URL(hook.url).host), button("Stop", () => stop(hook), ".small"))),
      form(fields, "Add the channel", add),
    ];
  });
}

export async function removeMember(series, player) {
  const text = [named(player.name), " keeps their results, but cannot join again by the link."];
  if (!(await confirm("Remove this member?", text, { yes: "Remove", no: "Cancel" }))) return;
  await request("DELETE", `/series/${series.id}/members/${player.id}/`).then(reload);
}

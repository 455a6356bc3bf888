// What a host can change while a tournament runs.

import { post, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { reload } from "../core/router.js";
import { button, choice, form } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { titleField } from "./setup.js";
import { isRace } from "./terms.js";

const EXTENSIONS = { 0: "As it is", 1: "An hour later", 24: "A day later", 168: "A week later" };

export const manageButton = (tournament) => button("Manage", () => manage(tournament), ".small");

function manage(tournament) {
  const { id } = tournament;
  async function save({ title, hours }) {
    const later = hours > 0 && {
      closes_at: new Date(Date.parse(tournament.closes_at) + hours * 3600_000).toISOString(),
    };
    await request("PATCH", `/tournaments/${id}/`, { name: title, ...later }).then(reload);
  }
  async function replaceLink() {
    const text = "The old link stops working. Those who have joined stay.";
    if (!(await confirm("Replace the link?", text, { yes: "Replace it", no: "Keep it" }))) return;
    await post(`/tournaments/${id}/invite-code/`).then(reload);
  }
  async function cancel() {
    const text = "It ends for everyone, with no results. You cannot take this back.";
    if (!(await confirm("Call it off?", text, { yes: "Cancel the tournament", no: "Keep it" }))) return;
    await post(`/tournaments/${id}/cancel/`).then(reload);
  }
  const fields = [
    titleField("Title", { value: tournament.name, required: true }),
    !isRace(tournament) && choice("Deadline", "hours", EXTENSIONS),
  ];
  dialog("Manage", () => [
    form(fields, "Save", save),
    h("div.actions", button("Replace the link", replaceLink, ".bare"), button("Call it off", cancel, ".bare")),
  ]);
}

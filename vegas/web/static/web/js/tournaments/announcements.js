import { create, get } from "../core/api.js";
import { h, named, redrawing } from "../core/dom.js";
import { follow } from "../core/stream.js";
import { moment } from "../core/words.js";
import { button, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { restFor } from "./terms.js";

const SHOWN = 5;
const POLL_EVERY = 30;

/** Hidden while there is nothing to read. */
export async function announcementsPanel(event, signal) {
  const element = h("section.panel");
  const line = ({ sender, text, created_at }) =>
    h("li.row", h("span.summary", h("span.prose", named(text)), h("span.quiet", sender && [named(sender.name), " · "], moment(created_at))));
  const show = redrawing(element, (told) => [h("h2", "News"), h("ul.rows", told.map(line))]);

  async function refresh() {
    const { results } = await get(`/tournaments/${event.id}/announcements/?limit=${SHOWN}`);
    // Once it is over, only what a person wrote is still worth reading.
    const told = results.filter(({ kind }) => kind === "announcement" || event.status !== "closed");
    element.hidden = !told.length;
    show(told);
  }

  await refresh();
  const onEvent = ({ type, tournament }, refreshSoon) => tournament === event.id && type.startsWith("tournament.") && refreshSoon();
  follow({ tournaments: [event.id], signal, onEvent, refresh, seconds: POLL_EVERY, rest: restFor(event) });
  return element;
}

export function announceButton(event) {
  const text = h("label.field", "Every entrant is told", h("textarea", { name: "text", rows: 4, required: true, maxlength: 2000 }));
  const draw = (close) => form(text, "Announce", (body) => create(`/tournaments/${event.id}/announcements/`, body).then(close));
  return button("Announce", () => dialog("Make an announcement", draw), ".small");
}

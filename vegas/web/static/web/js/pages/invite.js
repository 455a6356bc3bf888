import { create, get } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { go } from "../core/router.js";
import { span } from "../core/words.js";
import { joinForm } from "../events/joining.js";
import { playDeal } from "../events/starting.js";
import { byline, isRunning, termChips, warnings } from "../events/terms.js";
import { linkButton } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";

export async function invitePage({ id: code }) {
  const event = await get(`/invites/${code}/`);
  const maySee =
    ["entered", "disqualified"].includes(event.entry) ||
    (!isRunning(event) && (event.visibility === "public" || event.organizing));
  if (maySee) return go(`/tournaments/${event.id}`, { replace: true });

  async function join() {
    const joined = await create(`/invites/${code}/`);
    history.replaceState(null, "", `/tournaments/${event.id}`);
    // The event's own page explains a first deal that cannot be played.
    const explain = () => go(`/tournaments/${event.id}`, { replace: true });
    await (joined.status === "open" && event.status === "open" ? playDeal(joined, 1).catch(explain) : explain());
  }
  const open = event.status === "open";
  return welcome(
    named(event.name),
    h("p.quiet", byline(event)),
    warnings(event),
    isRunning(event)
      ? !event.entry && joinForm(event, open ? "Play" : "Join", join)
      : [
          h("p", "This one is over. Ask for a rematch, or start your own."),
          linkButton("Go to the lobby", "/", ".primary"),
        ],
    open &&
      event.time_limit &&
      h("p", `Your clock starts when you press Play, and runs for ${span(event.time_limit)}.`),
    termChips(event),
    h("p.quiet.fine", "Everyone plays the same cards. ", event.ranking_explained),
  );
}

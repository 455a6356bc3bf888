// A guest's way back from a new device: a host issuing it, and the warning on the guest's other devices.

import { get, ignoreProblem, post, request } from "../core/api.js";
import { fill, h, named } from "../core/dom.js";
import { me, token } from "../core/session.js";
import { recall, store } from "../core/storage.js";
import { moment } from "../core/words.js";
import { button, field, form } from "../ui/controls.js";
import { copyButton } from "../ui/copying.js";
import { toast } from "../ui/messages.js";

/** A bar that stays on every page until the player has answered it. */
export function recoveryWarning() {
  const bar = h("aside.recovery", { "aria-label": "Warnings about your account" });
  async function check() {
    const asker = token();
    const page = asker && (await get("/me/recoveries/").catch(ignoreProblem));
    const seen = recall("recoveries") ?? [];
    const news = page && asker === token() ? page.results.filter((each) => !seen.includes(versionOf(each))) : [];
    function accept() {
      store("recoveries", page.results.map(versionOf));
      fill(bar);
    }
    async function refuse() {
      await request("DELETE", "/me/recoveries/");
      fill(bar);
      toast("The link no longer works, and any device that used it is signed out.");
    }
    const answers = [button("I did not ask for it", refuse, ".small.primary"), button("That was me", accept, ".small")];
    fill(bar, news.length > 0 && h("div.notice.stack", { role: "alert" }, news.map(report), h("div.actions", answers)));
  }
  addEventListener("session", () => bar.hasChildNodes() && check());
  document.addEventListener("visibilitychange", () => !document.hidden && me()?.guest && check());
  check();
  return bar;
}

const versionOf = ({ issued_at, used_at }) => `${issued_at} ${used_at}`;

const report = ({ issuer, tournament_name, issued_at, used_at }) =>
  h(
    "p",
    [named(issuer.name), issuer.name !== issuer.username && [" (", named(issuer.username), ")"]],
    [", an organizer of ", named(tournament_name)],
    `, made a link into your account on ${moment(issued_at)}. `,
    used_at ? `Another device signed in with it on ${moment(used_at)}.` : "It has not been used.",
  );

/** For the organizer of the tournament `id`, about a guest in it. */
export function recoveryButton(player, id) {
  const place = h("div.stack");
  async function issue({ reason }) {
    const { url } = await post(`/tournaments/${id}/entries/${player.id}/recovery-link/`, { reason });
    const advice = "Send it to them alone. It works once, within a day, and their other devices are told.";
    fill(
      place,
      h("p", advice),
      h("p.quiet.fine", url),
      copyButton("Copy the link", () => url),
    );
  }
  const why = field("Reason, for the audit log", "reason", { required: true, maxlength: 500 });
  const ask = () => fill(place, form(why, "Make a recovery link", issue));
  return fill(place, h("div.actions", button("They have changed phone", ask, ".small")));
}

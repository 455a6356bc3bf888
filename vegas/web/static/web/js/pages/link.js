// An entrant's one-time link. Only the button spends it, so a mail scanner that opens it does no harm.

import { create, post } from "../core/api.js";
import { codeInAddress } from "../core/codes.js";
import { h, named } from "../core/dom.js";
import { go } from "../core/router.js";
import { me, setSession } from "../core/session.js";
import { GUEST_WARNING } from "../people/account.js";
import { form } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";

export async function linkPage() {
  const code = codeInAddress();
  const { name, tournament_name, recovery } = await post("/auth/link/preview/", { code });
  async function spend() {
    const session = await create("/auth/link/", { code });
    setSession(session);
    await go(`/tournaments/${session.tournament}`, { replace: true });
  }
  const [lead, label] = recovery
    ? ["This link brings back the games and results of ", "Get my account back"]
    : ["This seat is for ", "Take my seat"];
  return welcome(
    named(tournament_name),
    h("div.panel", form(h("p", lead, h("strong", named(name)), "."), label, spend)),
    me() && h("p.notice", "This signs out ", named(me().name), ". ", me().guest && GUEST_WARNING),
    h("p.quiet.fine", "The link works once, so use it on the device that you will play on."),
  );
}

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
  const { name, tournament_name } = await post("/auth/link/preview/", { code });
  async function spend() {
    const session = await create("/auth/link/", { code });
    setSession(session);
    await go(`/tournaments/${session.tournament}`, { replace: true });
  }
  return welcome(
    named(tournament_name),
    h("div.panel", form(h("p", "This seat is for ", h("strong", named(name)), "."), "Take my seat", spend)),
    me() && h("p.notice", "This signs out ", named(me().name), ". ", me().guest && GUEST_WARNING),
    h("p.quiet.fine", "The link works once, so use it on the device that you will play on."),
  );
}

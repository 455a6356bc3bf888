// Signing in where a guest has been playing, which brings the guest along.

import { create, Problem } from "../core/api.js";
import { h, named } from "../core/dom.js";
import { reload } from "../core/router.js";
import { me, setSession, token } from "../core/session.js";
import { recall, store } from "../core/storage.js";
import { count } from "../core/words.js";
import { checkbox } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";

/** For a form that signs in. Someone else may have been playing in this browser, so it is a choice. */
export const bringField = () =>
  me()?.guest && [
    checkbox(["Bring along the games that I played here as ", named(me().name)], "bring", true),
    h("p.quiet.fine", "Otherwise they are left behind for good."),
  ];

/** `bring` is the value of `bringField`, and `show` shows the page that follows. */
export async function signInTo(session, bring, show = reload) {
  // Stored first, since the guest has no other token, and the server may be out of reach for a while.
  if (bring && me()?.guest) store("guests", [...waiting(), { token: token(), account: session.user.id }]);
  setSession(session);
  await show();
  await finishMerging();
}

const waiting = () => recall("guests") ?? [];

/** Brings along each guest who is still waiting for this account. */
export async function finishMerging() {
  for (const guest of waiting().filter(({ account }) => account === me()?.id)) {
    const done = () =>
      store(
        "guests",
        waiting().filter(({ token }) => token !== guest.token),
      );
    try {
      const merge = await create("/me/merge/", { token: guest.token });
      done();
      await reload();
      report(merge);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A recovered guest may move after its first week.
      const later = error.passing || [401, 403].includes(error.status);
      if (!later) done();
      // A dead token leaves nothing to bring, most often because an earlier try got through.
      if (error.status === 400) continue;
      toast(
        `Your guest games have not come along${later ? " yet, but are kept for your next visit" : ""}. ${error.detail}`,
      );
    }
  }
}

function report({ games, left_behind }) {
  const moved = games ? `${count(games, "game")} came along.` : "You are signed in.";
  if (!left_behind.length) return toast(moved);
  dialog("Some games stayed behind", () => [
    h("p", moved, " Your account has its own part in these, so what you played there stays under your guest name:"),
    h(
      "ul.sentences",
      left_behind.map(({ name }) => h("li", named(name))),
    ),
  ]);
}

import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { keepButton, signInButton } from "../people/account.js";
import { nameField, needsName, takeName } from "../people/guests.js";
import { form } from "../ui/controls.js";

/** Why the server would not let me in, or null. It is shown in place of asking for a name, which makes a guest. */
export function refusal(terms) {
  const panel = (why, ...actions) => h("div.panel", h("p", why), actions.length > 0 && h("div.actions", actions));
  if (terms.max_players && terms.entrant_count >= terms.max_players) return panel("This one is full.");
  if (terms.invited_only && !terms.invited && !terms.organizing) {
    const why = "This one is only for players invited by name.";
    return me() && !me().guest ? panel(why) : panel(`${why} If you are one, sign in.`, signInButton());
  }
  if (!terms.allow_guests && (!me() || me().guest)) {
    return panel("This one needs an account.", signInButton(), keepButton(".primary"));
  }
  return null;
}

/** All that stands between an invite link and the cards. `terms` is a tournament or a series. */
export const joinForm = (terms, label, join) => refusal(terms) ?? nameForm(label, join);

function nameForm(label, join) {
  const who = needsName() ? nameField({ autofocus: true }) : h("p", "Playing as ", h("strong", named(me().name)));
  async function submit({ name }) {
    if (name) await takeName(name);
    await join();
  }
  return h("div.panel", form(who, label, submit));
}

import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { keepButton, signInButton } from "../people/account.js";
import { nameField, needsName, takeName } from "../people/guests.js";
import { form } from "../ui/controls.js";

/** All that stands between an invite link and the cards. `terms` is a tournament or a series. */
export function joinForm(terms, label, join) {
  if (!terms.allow_guests && (!me() || me().guest)) {
    return h(
      "div.panel",
      h("p", "This one needs an account."),
      h("div.actions", signInButton(), keepButton(".primary")),
    );
  }
  const who = needsName() ? nameField({ autofocus: true }) : h("p", "Playing as ", h("strong", named(me().name)));
  async function submit({ name }) {
    if (name) await takeName(name);
    await join();
  }
  return h("div.panel", form(who, label, submit));
}

import { h, named } from "../core/dom.js";
import { me } from "../core/session.js";
import { secondsUntil } from "../core/time.js";
import { keepButton, signInButton } from "../people/account.js";
import { nameField, needsName, takeName } from "../people/guests.js";
import { choice, form } from "../ui/controls.js";

/** Why the server would not let me in, or null. It is shown in place of asking for a name, which makes a guest. */
export function refusal(terms) {
  const panel = (why, ...actions) => h("div.panel", h("p", why), actions.length > 0 && h("div.actions", actions));
  const ended = terms.takes_entries === false || (terms.entries_close_at && secondsUntil(terms.entries_close_at) <= 0);
  if (ended) return panel("Entries have ended.");
  if (terms.max_players && terms.entrant_count >= terms.max_players && !terms.waiting_list) {
    return panel("This one is full.");
  }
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
export const joinForm = (terms, label, join) => refusal(terms) ?? nameForm(terms, label, join);

/** A choice of team and of division, where it has them. */
export function labelFields(event) {
  const field = (label, name, names = []) =>
    names.length > 0 && choice(label, name, Object.fromEntries([["", "None"], ...names.map((each) => [each, each])]), event[name] ?? "");
  return [field("Team", "team", event.teams), field("Division", "division", event.divisions)];
}

export const labelsOf = (typed) => Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, text || null]));

function nameForm(terms, label, join) {
  const who = needsName() ? nameField({ autofocus: true }) : h("p", "Playing as ", h("strong", named(me().name)));
  async function submit({ name, ...labels }) {
    if (name) await takeName(name);
    await join({ ...labelsOf(labels), ...(terms.waiting_list && { wait: true }) });
  }
  return h("div.panel", form([who, labelFields(terms)], label, submit));
}

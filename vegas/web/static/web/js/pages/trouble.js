import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { reload } from "../core/router.js";
import { me } from "../core/session.js";
import { signInButton, signOut } from "../people/account.js";
import { button, linkButton } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";

export function troublePage(error) {
  if (!(error instanceof Problem)) reportError(error);
  const say = (text) => h("p.quiet", text);
  const actions = (first, style) => h("div.actions", first, linkButton("Go to the lobby", "/", style));
  if (error.code === "suspended") {
    return welcome("This account is suspended", say(error.detail), h("div.actions", button("Sign out", signOut)));
  }
  if (error.code === "signed_out") {
    return welcome(
      "Sign in to see this",
      say("This page needs to know who you are."),
      actions(signInButton(".primary")),
    );
  }
  if (error.code === "not_found") {
    const outside = !me() || me().guest;
    return welcome(
      "Nothing here",
      say(error.detail),
      say(["Check that the whole link was copied, or ask for a new one.", outside && " If it is yours, sign in."]),
      actions(outside && signInButton(), ".primary"),
    );
  }
  const detail = error.detail ?? "This page could not be shown.";
  return welcome("That did not work", say(detail), actions(button("Try again", reload), ".primary"));
}

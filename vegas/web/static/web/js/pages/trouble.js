import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { reload } from "../core/router.js";
import { me } from "../core/session.js";
import { signInButton } from "../people/account.js";
import { button, linkButton } from "../ui/controls.js";
import { welcome } from "../ui/parts.js";

export function troublePage(error) {
  if (!(error instanceof Problem)) reportError(error);
  const missing = error.code === "not_found";
  return welcome(
    missing ? "Nothing here" : "That did not work",
    h("p.quiet", error.detail ?? "This page could not be shown."),
    missing && h("p.quiet", "Check that the whole link was copied, or ask for a new one."),
    h(
      "div.actions",
      missing ? !me() && signInButton() : button("Try again", reload),
      linkButton("Go to the lobby", "/", ".primary"),
    ),
  );
}

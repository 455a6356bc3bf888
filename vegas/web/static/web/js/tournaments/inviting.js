import { h } from "../core/dom.js";
import { copyButton } from "../ui/copying.js";
import { panel } from "../ui/parts.js";

export function invitePanel(url, { invited_only } = {}) {
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link", onfocus: () => link.select() });
  const who = invited_only
    ? "This link works only for players who were invited by name."
    : "Whoever opens this link types a name and plays the same cards.";
  return panel(
    "Invite friends",
    h("p.quiet", who),
    h(
      "div.share",
      link,
      copyButton("Copy link", () => url),
    ),
  );
}

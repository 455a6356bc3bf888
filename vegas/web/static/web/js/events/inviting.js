import { h } from "../core/dom.js";
import { copyButton } from "../ui/copying.js";
import { panel } from "../ui/parts.js";

export function invitePanel(url) {
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link", onfocus: () => link.select() });
  return panel(
    "Invite friends",
    h("p.quiet", "Whoever opens this link types a name and plays the same cards."),
    h(
      "div.share",
      link,
      copyButton("Copy link", () => url),
    ),
  );
}

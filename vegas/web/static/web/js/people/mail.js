// Notices by mail: asking for them, and the page that the confirming link opens.
import { get, post, request } from "../core/api.js";
import { codeInAddress } from "../core/codes.js";
import { h } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { me, setMe } from "../core/session.js";
import { button, field, form } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { panel, welcome } from "../ui/parts.js";

export function mailPanel() {
  const about = "Announcements, changes of time, new matches and reminders can also reach you by mail.";
  if (me().gets_mail) {
    const stop = () => request("DELETE", "/me/mail/").then(reload);
    return panel("Mail", h("p.quiet", `Notices go to ${me().email}.`), h("div.actions", button("Stop the mail", stop, ".small")));
  }
  async function ask({ email }) {
    if (email !== me().email) setMe(await request("PATCH", "/me/", { email }));
    await post("/me/mail/");
    toast("A link is on its way. Open it, and the mail begins.");
  }
  const address = field("Email address", "email", { type: "email", required: true, value: me().email });
  return panel("Mail", h("p.quiet", about), form(address, "Send me a link to confirm", ask));
}

/** Only the button confirms, so a mail scanner that opens the link does not. */
export async function confirmMailPage() {
  const code = codeInAddress();
  async function submit() {
    await post("/auth/mail/", { code });
    if (me()) setMe(await get("/me/"));
    await go("/", { replace: true });
    toast("Your address is confirmed.");
  }
  const text = h("p", "News of your tournaments will go to this address. Every mail has a link that stops it.");
  return welcome("Get notices by mail?", h("div.panel", form(text, "Yes, send them", submit)));
}

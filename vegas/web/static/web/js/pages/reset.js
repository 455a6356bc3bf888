import { post } from "../core/api.js";
import { codeInAddress } from "../core/codes.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { setSession } from "../core/session.js";
import { passwordField } from "../people/account.js";
import { form } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { welcome } from "../ui/parts.js";

export async function resetPage() {
  const code = codeInAddress();
  async function submit({ password }) {
    setSession(await post("/auth/password-reset/confirm/", { code, password }));
    await go("/", { replace: true });
    toast("Your password is changed, and you are signed in.");
  }
  const fields = passwordField("New password", "new-password");
  return welcome("Choose a new password", h("div.panel", form(fields, "Save and sign in", submit)));
}

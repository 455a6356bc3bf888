import { post } from "../core/api.js";
import { codeInAddress } from "../core/codes.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { passwordField } from "../people/account.js";
import { bringField, signInTo } from "../people/merging.js";
import { form } from "../ui/controls.js";
import { toast } from "../ui/messages.js";
import { welcome } from "../ui/parts.js";

export async function resetPage() {
  const code = codeInAddress();
  async function arrive() {
    await go("/", { replace: true });
    toast("Your password is changed, and you are signed in.");
  }
  const submit = async ({ password, bring }) =>
    signInTo(await post("/auth/password-reset/confirm/", { code, password }), bring, arrive);
  const fields = [passwordField("New password", "new-password"), bringField()];
  return welcome("Choose a new password", h("div.panel", form(fields, "Save and sign in", submit)));
}

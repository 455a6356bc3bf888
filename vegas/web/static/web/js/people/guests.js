// Playing with only a name, or for practice with not even that.

import { create, post, request } from "../core/api.js";
import { me, setMe, setSession } from "../core/session.js";
import { field, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";

const NAMELESS = "Guest";

export const needsName = () => !me() || (me().guest && me().name === NAMELESS);

export const nameField = (attributes) =>
  field("Your name", "name", { required: true, maxlength: 60, autocomplete: "nickname", ...attributes });

export async function takeName(name) {
  if (me()) setMe(await request("PATCH", "/me/", { name }));
  else setSession(await create("/auth/guest/", { name }));
}

export async function claimAccount(account) {
  const wasNameless = needsName();
  setMe(await post("/me/account/", account));
  // With a blank name, a player goes by their username.
  if (wasNameless) await takeName("");
}

export async function ensurePlayer() {
  if (!me()) await takeName(NAMELESS);
}

/** Before anything that others will see. False if the player backs out. */
export async function ensureName() {
  const ask = (close) => form(nameField(), "Continue", ({ name }) => takeName(name).then(() => close(true)));
  return !needsName() || Boolean(await dialog("What should we call you?", ask));
}

// Signing in and out, and turning a guest into an account.

import { create, nullIf, post } from "../core/api.js";
import { fill, h, named, redrawing } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { me, setSession } from "../core/session.js";
import { button, field, form, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { claimAccount } from "./guests.js";
import { bringField, signInTo } from "./merging.js";

export const GUEST_WARNING =
  "Your guest account lives only in this browser. Its games and results will be left behind.";

const usernameField = () =>
  field("Username", "username", { required: true, maxlength: 40, autocomplete: "username", autocapitalize: "none" });
const emailField = (label, required) => field(label, "email", { type: "email", autocomplete: "email", required });
export const passwordField = (label, autocomplete, name = "password") =>
  field(label, name, { type: "password", required: true, autocomplete });

export const signInButton = (style) => button("Sign in", signIn, style);
export const keepButton = (style) => button(me() ? "Keep my account" : "Create an account", signUp, style);

export function showAccountIn(nav) {
  const show = redrawing(nav, (user) => [
    user && linkButton(named(user.name), "/me", ".small"),
    (!user || user.guest) && signInButton(".small"),
  ]);
  const draw = () => show(me() ?? null);
  addEventListener("session", draw);
  addEventListener("storage", draw);
  draw();
}

/** A bar that says why the player is no longer signed in, until they are again. */
export function signedOutWarning() {
  const bar = h("aside.signed-out", { "aria-label": "Your session" });
  const warning = () => [
    h("p", "You have been signed out on this device. A guest can ask their host for a way back."),
    h(
      "div.actions",
      signInButton(".small.primary"),
      button("Dismiss", () => fill(bar), ".small"),
    ),
  ];
  addEventListener("sessionlost", () => fill(bar, h("div.notice.stack", { role: "alert" }, warning())));
  for (const change of ["session", "sessionreplaced"]) addEventListener(change, () => fill(bar));
  return bar;
}

function signIn() {
  dialog("Sign in", (close) => {
    const instead = (open) => () => {
      close();
      open();
    };
    const submit = async ({ bring, ...credentials }) => signInTo(await post("/auth/login/", credentials), bring);
    return [
      form([usernameField(), passwordField("Password", "current-password"), bringField()], "Sign in", submit),
      h(
        "div.actions",
        button("Create an account", instead(signUp), ".bare"),
        button("Forgot it?", instead(forgot), ".bare"),
      ),
    ];
  });
}

function signUp() {
  const fields = [
    usernameField(),
    passwordField("Password", "new-password"),
    emailField("Email, only for resets (optional)"),
  ];
  async function submit(account) {
    if (me()) await claimAccount(account);
    else setSession(await create("/auth/register/", account));
    await reload();
    toast("Your account is ready. Sign in with it on any device.");
  }
  dialog(me() ? "Keep my account" : "Create an account", () => [
    me() && h("p", "Add a username and password, and your games follow you to any device."),
    form(fields, "Save account", submit),
  ]);
}

function forgot() {
  dialog("Reset my password", (close) =>
    form(emailField("Email", true), "Send me a link", async (address) => {
      await post("/auth/password-reset/", address);
      close();
      toast("If that address has an account, a link is on its way.");
    }),
  );
}

export async function signOut() {
  if (me()?.guest && !(await confirm("Sign out for good?", GUEST_WARNING, { yes: "Sign out", no: "Stay" }))) return;
  await post("/auth/logout/").catch(nullIf("unauthenticated", "suspended"));
  await setSession(null);
  await go("/");
}

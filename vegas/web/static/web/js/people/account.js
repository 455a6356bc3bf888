// Signing in and out, and turning a guest into an account.

import { create, nullIf, post } from "../core/api.js";
import { fill, h, named } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { me, setSession } from "../core/session.js";
import { button, field, form, linkButton } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { claimAccount } from "./guests.js";

export const GUEST_WARNING =
  "Your guest account lives only in this browser. Its games and results will be left behind.";

const usernameField = () =>
  field("Username", "username", { required: true, maxlength: 40, autocomplete: "username", autocapitalize: "none" });
const emailField = (label, required) => field(label, "email", { type: "email", autocomplete: "email", required });
export const passwordField = (label, autocomplete) =>
  field(label, "password", { type: "password", required: true, autocomplete });

export const signInButton = (style) => button("Sign in", signIn, style);
export const keepButton = (style) => button(me() ? "Keep my account" : "Create an account", signUp, style);

export function showAccountIn(nav) {
  const draw = () => fill(nav, me() ? linkButton(named(me().name), "/me", ".small") : signInButton(".small"));
  addEventListener("session", draw);
  addEventListener("storage", draw);
  draw();
}

function signIn() {
  dialog("Sign in", (close) => {
    const instead = (open) => () => {
      close();
      open();
    };
    const submit = async (credentials) => {
      setSession(await post("/auth/login/", credentials));
      await reload();
    };
    return [
      me()?.guest && h("p.notice", GUEST_WARNING),
      form([usernameField(), passwordField("Password", "current-password")], "Sign in", submit),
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
  if (me().guest && !(await confirm("Sign out for good?", GUEST_WARNING, { yes: "Sign out", no: "Stay" }))) return;
  await post("/auth/logout/").catch(nullIf("unauthenticated"));
  setSession(null);
  await go("/");
}

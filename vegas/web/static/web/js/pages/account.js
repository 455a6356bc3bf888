// My password, devices, blocks and data.

import { get, getAll, post, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { go, reload } from "../core/router.js";
import { setSession } from "../core/session.js";
import { moment } from "../core/words.js";
import { keepButton, passwordField } from "../people/account.js";
import { blocksPanel } from "../people/blocking.js";
import { mailPanel } from "../people/mail.js";
import { button, checkbox, form } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { panel, row } from "../ui/parts.js";

// In seconds.
const EXPORT_PATIENCE = 600;

export async function accountPage() {
  const [user, tokens, blocks] = await Promise.all([get("/me/"), getAll("/me/tokens/?limit=200"), blocksPanel()]);
  return h(
    "div.page",
    h("div.banner", h("h1", "Settings")),
    h(
      "div.split.even",
      h("div.stack", passwordPanel(user), sessionsPanel(user, tokens)),
      h("div.stack", mailPanel(), blocks, dataPanel(user)),
    ),
  );
}

function passwordPanel(user) {
  if (user.guest) return panel("Password", h("p.quiet", "A guest has none."), h("div.actions", keepButton(".primary")));
  async function submit(passwords) {
    await post("/me/password/", passwords);
    await reload();
    toast("Your password is changed, and your other devices are signed out.");
  }
  const fields = [
    passwordField("Current password", "current-password", "current_password"),
    passwordField("New password", "new-password", "new_password"),
  ];
  return panel("Password", form(fields, "Change password", submit));
}

function sessionsPanel(user, tokens) {
  const text = user.guest
    ? "A guest cannot sign in again there."
    : "It will take your password to sign in again there.";
  const ending = (title, end) => async () => {
    if (await confirm(title, text, { yes: "Sign out", no: "Cancel" })) await end().then(reload);
  };
  const endOthers = ending("Sign out everywhere else?", () => request("DELETE", "/me/tokens/"));
  const sessionRow = ({ id, current, created_at, used_at }) =>
    row(
      current ? "This device" : "Another device or app",
      [`Signed in ${moment(created_at)}`, !current && ` · last used about ${moment(used_at)}`],
      !current &&
        button(
          "End",
          ending("End this session?", () => request("DELETE", `/me/tokens/${id}/`)),
          ".small",
        ),
    );
  return panel(
    "Sessions",
    h("ul.rows", tokens.map(sessionRow)),
    tokens.length > 1 && h("div.actions", button("Sign out everywhere else", endOthers, ".small")),
  );
}

const dataPanel = (user) =>
  panel(
    "My data",
    h("p.quiet", "The download is one JSON file, with all that this server keeps about you."),
    h(
      "div.actions",
      button("Download my data", download, ".small"),
      button("Delete my account", () => askToDelete(user), ".small"),
    ),
  );

/** A plain link could not carry the token. */
async function download() {
  const data = await request("GET", "/me/export/", undefined, { patience: EXPORT_PATIENCE });
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: "vegas-export.json" }).click();
}

function askToDelete(user) {
  async function submit({ password }) {
    await post("/me/delete/", { password });
    await setSession(null);
    await go("/");
    toast("Your account is deleted.");
  }
  const sure = checkbox("I understand that this cannot be undone", "sure");
  sure.control.required = true;
  dialog("Delete my account", () => [
    h("p", "Your name, friends and ways to sign in go for good. Your games and ranks stay, as “Deleted player”."),
    form([!user.guest && passwordField("Password", "current-password"), sure], "Delete for good", submit),
  ]);
}

// Who is signed in, shared by every tab.
// Events: "session" after any change here, "sessionlost" when the server has refused the token, and "sessionreplaced"
// when another tab has signed in or out.

import { recall, store } from "./storage.js";

/** In seconds. */
const PATIENCE = 10;

export const token = () => recall("session")?.token;
export const me = () => recall("session")?.user;

let player = me()?.id;
let cookieWritten = Promise.resolve();

/** Takes the API's `{token, user}`, or null to sign out. Resolves once the cookie agrees. */
export function setSession(session) {
  const changed = session?.token !== token();
  store("session", session && { token: session.token, user: session.user });
  player = me()?.id;
  dispatchEvent(new Event("session"));
  return changed ? writeCookie() : cookieWritten;
}

export function setMe(user) {
  if (user.id === me()?.id) setSession({ token: token(), user });
}

export function loseSession() {
  setSession(null);
  dispatchEvent(new Event("sessionlost"));
}

/** Safari clears local storage after seven idle days, but leaves a cookie that the server has set. */
export async function restoreSession() {
  if (token()) return void writeCookie();
  const session = await askAboutCookie("GET");
  if (session && !token()) setSession(session);
}

/** One after another, so that the last change wins. */
const writeCookie = () => (cookieWritten = cookieWritten.then(() => askAboutCookie(token() ? "POST" : "DELETE")));

function askAboutCookie(method) {
  const headers = token() ? { Authorization: `Bearer ${token()}` } : {};
  return fetch("/session/", { method, headers, keepalive: true, signal: AbortSignal.timeout(PATIENCE * 1000) })
    .then((response) => (response.status === 200 ? response.json() : null))
    .catch(() => null);
}

addEventListener("storage", () => {
  if (player === me()?.id) return;
  player = me()?.id;
  dispatchEvent(new Event("sessionreplaced"));
});

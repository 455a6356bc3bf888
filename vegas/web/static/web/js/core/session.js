// Who is signed in, shared by every tab.

import { recall, store } from "./storage.js";

export const token = () => recall("session")?.token;
export const me = () => recall("session")?.user;

/** Takes the API's `{token, user}`, or null to sign out. */
export function setSession(session) {
  store("session", session && { token: session.token, user: session.user });
  dispatchEvent(new Event("session"));
}

export const setMe = (user) => setSession({ token: token(), user });

// Requests to /api/v1. The browser's own cache revalidates with ETags, so polling is cheap.

import { loseSession, token } from "./session.js";
import { setClock, sleep } from "./time.js";

export const ROOT = "/api/v1";
const PATIENCE = 30;
const CREATION_TRIES = 3;

/** An RFC 9457 problem with its members (`code`, `detail`, `errors`, `game`), or status 0 when no reply came. */
export class Problem extends Error {
  constructor(members) {
    super(members.detail);
    Object.assign(this, members);
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export async function request(method, path, body, { key, patience = PATIENCE } = {}) {
  const bearer = token();
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(bearer && { Authorization: `Bearer ${bearer}` }),
    ...(key && { "Idempotency-Key": key }),
  };
  const signal = AbortSignal.timeout(patience * 1000);
  const { response, json } = await exchange(ROOT + path, { method, headers, signal, body: JSON.stringify(body) });
  if (response.ok) return json;
  if (response.status === 401 && !path.startsWith("/auth/")) {
    if (method === "GET" && bearer) {
      if (bearer === token()) loseSession();
      return request(method, path);
    }
    // A 401 to any other method may be about a password in its body. Only a GET tells whether the token is good.
    if (bearer) await get("/me/");
    if (!token()) throw new Problem({ status: 401, code: "signed_out", detail: "Sign in to carry on." });
  }
  throw new Problem({ ...json, retryAfter: Number(response.headers.get("Retry-After")) });
}

async function exchange(url, options) {
  try {
    const response = await fetch(url, options);
    setClock(response.headers.get("X-Server-Time"));
    const text = await response.text();
    return { response, json: text || !response.ok ? JSON.parse(text) : null };
  } catch {
    // What is not JSON came from a proxy or a hotspot's sign-in page, so it is no reply either.
    throw new Problem({ status: 0, detail: "The server is out of reach. Check your connection and try again." });
  }
}

export const get = (path) => request("GET", path);
export const post = (path, body = {}) => request("POST", path, body);

/** A POST that creates something once, however often it has to be sent. */
export async function create(path, body = {}) {
  // Not crypto.randomUUID, which browsers withhold on plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", path, body, { key });
    } catch (error) {
      if (error.status !== 0 || tries === CREATION_TRIES) throw error;
      await sleep(tries / 2);
    }
  }
}

/** A list's `next` as a path, since the server's public address may not be the one in the address bar. */
export const pathOf = (url) => url.slice(url.indexOf(ROOT) + ROOT.length);

/** The first `pages` of a list, as one page. */
export async function getPages(path, pages) {
  const page = await get(path);
  if (pages === 1 || !page.next) return page;
  const rest = await getPages(pathOf(page.next), pages - 1);
  return { ...page, results: [...page.results, ...rest.results], next: rest.next };
}

/** Every row of a list. */
export const getAll = async (path) => (await getPages(path, Infinity)).results;

/** For `.catch`: turns problems with these codes into null. */
export function nullIf(...codes) {
  return (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
}

/** For `.catch`, on requests that a page can do without. */
export function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}

// Keeps a page up to date: by the event stream while there is one, and by polling while there is not.

import { ROOT } from "./api.js";
import { token } from "./session.js";
import { claimSlot } from "./slots.js";
import { readEvents } from "./sse.js";
import { every, sleep } from "./time.js";

// In seconds.
const POLL_EVERY = 5;
const BETWEEN_REFRESHES = 0.3;
const FIRST_PAUSE = 1;
const LONGEST_PAUSE = 60;

const followers = new Set();
/** The tab's one stream, which all its followers share. */
let stream = null;

/**
 * Until `signal` aborts, calls `onEvent(event, refreshSoon)` for each event of mine and of these `tournaments` (ids).
 * `refresh` reads afresh: when a stream begins or resets, and every `seconds` while there is none. Its runs never
 * overlap. Without `onEvent`, every event but `progress` leads to one. `address` stands in for /events/.
 */
export function follow({ tournaments = [], address, signal, onEvent = onChange, refresh, seconds = POLL_EVERY }) {
  if (signal.aborted) return;
  const reader = new Refresher(refresh, signal);
  const follower = { tournaments, address, reader, tell: (event) => onEvent(event, () => reader.soon()) };
  followers.add(follower);
  signal.addEventListener("abort", () => {
    followers.delete(follower);
    setTimeout(retune);
  });
  every(seconds, signal, () => (!stream?.live || reader.failed) && reader.soon());
  // Something may have happened between the page's first reading and now.
  if (stream?.live) reader.soon();
  setTimeout(retune);
}

const onChange = ({ type }, refreshSoon) => type !== "progress" && refreshSoon();

/** Turns a burst of reasons to refresh into one run now and one after it. */
class Refresher {
  failed = false;
  #wanted = false;
  #busy = false;

  constructor(refresh, signal) {
    Object.assign(this, { refresh, signal });
  }

  async soon() {
    this.#wanted = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#wanted && !this.signal.aborted) {
      this.#wanted = this.failed = false;
      try {
        await this.refresh();
      } catch (error) {
        this.failed = true;
        if (!error.passing && !this.signal.aborted) reportError(error);
      }
      await sleep(BETWEEN_REFRESHES);
    }
    this.#busy = false;
  }
}

/** The request that serves every follower, or null if there is nothing to ask for. */
function wanted() {
  if (!followers.size || document.hidden) return null;
  const own = [...followers].find(({ address }) => address);
  if (own) return { url: own.address };
  const ids = new Set([...followers].flatMap(({ tournaments }) => tournaments));
  if (!ids.size && !token()) return null;
  const query = new URLSearchParams([...ids].map((id) => ["tournament", id]));
  return { url: `${ROOT}/events/${ids.size ? `?${query}` : ""}`, bearer: token() };
}

function retune() {
  const request = wanted();
  if (request?.url === stream?.url && request?.bearer === stream?.bearer) return;
  stream?.close();
  stream = request && new Stream(request);
}

class Stream {
  live = false;
  #lastId;
  #pause = FIRST_PAUSE;
  #closing = new AbortController();

  constructor({ url, bearer }) {
    Object.assign(this, { url, bearer });
    claimSlot(this.#closing.signal, (held) => this.#keepOpen(held));
  }

  close() {
    this.#closing.abort();
  }

  async #keepOpen(signal) {
    while (!signal.aborted) {
      const headers = {
        ...(this.bearer && { Authorization: `Bearer ${this.bearer}` }),
        ...(this.#lastId && { "Last-Event-ID": this.#lastId }),
      };
      const retryAfter = await readEvents(this.url, headers, signal, (event, id) => this.#receive(event, id));
      this.live = false;
      // At random, so that a whole venue does not come back to a restarted server in the same instant.
      await sleep(retryAfter + this.#pause * (0.5 + Math.random() / 2));
      this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
    }
  }

  #receive(event, id) {
    this.#lastId = id ?? this.#lastId;
    const afresh = ["ready", "reset"].includes(event.type);
    this.live = true;
    if (afresh) this.#pause = FIRST_PAUSE;
    for (const { reader, tell } of [...followers]) {
      if (afresh) reader.soon();
      else tell(event);
    }
  }
}

document.addEventListener("visibilitychange", retune);
// Signing in or out, in this tab or in another.
addEventListener("session", retune);
addEventListener("storage", retune);

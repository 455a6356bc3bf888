// Keeps a page up to date: by the event stream while there is one, and by polling while there is not.

import { Problem, ROOT } from "./api.js";
import { token } from "./session.js";
import { claimSlot } from "./slots.js";
import { readEvents } from "./sse.js";
import { every, sleep } from "./time.js";

// In seconds.
const POLL_EVERY = 5;
const SHORTEST_REST = 0.25;
const FIRST_PAUSE = 1;
const LONGEST_PAUSE = 60;
/** A stream that ends sooner counts as a failure, as every one does under a plain WSGI server. */
const STEADY_AFTER = 5;

const followers = new Set();
/** The tab's one stream, which all its followers share. */
let stream = null;

/**
 * Until `signal` aborts, calls `onEvent(event, refreshSoon)` for each event of mine and of these `tournaments` (ids).
 * `refresh` reads afresh: when a stream begins or resets, and every `seconds` while there is none. It rests for `rest`
 * seconds between runs. Without `onEvent`, any event of the `tournaments` but `progress` leads to a run.
 * `source` is the `{url, headers}` of a stream to read in place of /events/. Returns `refreshSoon`.
 */
export function follow({ tournaments = [], source, signal, onEvent, refresh, seconds = POLL_EVERY, rest }) {
  const reader = new Refresher(refresh, signal, rest);
  const refreshSoon = () => void reader.soon();
  if (signal.aborted) return refreshSoon;
  function tell(event) {
    if (onEvent) return onEvent(event, refreshSoon);
    if (event.type !== "progress" && (!tournaments.length || tournaments.includes(event.tournament))) refreshSoon();
  }
  const follower = { tournaments, source, refreshSoon, tell };
  followers.add(follower);
  signal.addEventListener("abort", () => {
    followers.delete(follower);
    setTimeout(retune);
  });
  every(seconds, signal, () => (!stream?.live || reader.failed) && refreshSoon());
  // Something may have happened between the page's first reading and now.
  if (stream?.live) setTimeout(refreshSoon);
  setTimeout(retune);
  return refreshSoon;
}

/** Turns a burst of reasons to refresh into one run now and one after it. */
export class Refresher {
  failed = false;
  #wanted = false;
  #busy = false;

  constructor(refresh, signal, rest = SHORTEST_REST) {
    Object.assign(this, { refresh, signal, rest });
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
        // What the server refuses now may be back later, and the page keeps what it has.
        if (!(error instanceof Problem) && !this.signal.aborted) reportError(error);
      }
      await sleep(this.rest);
    }
    this.#busy = false;
  }
}

/** The request that serves every follower, or null if there is nothing to ask for. */
function wanted() {
  if (!followers.size || document.hidden) return null;
  const own = [...followers].find(({ source }) => source);
  if (own) return own.source;
  const ids = new Set([...followers].flatMap(({ tournaments }) => tournaments));
  if (!ids.size && !token()) return null;
  const query = new URLSearchParams([...ids].map((id) => ["tournament", id]));
  const headers = token() && { Authorization: `Bearer ${token()}` };
  return { url: `${ROOT}/events/${ids.size ? `?${query}` : ""}`, headers };
}

function retune() {
  const request = wanted();
  if (JSON.stringify(request) === JSON.stringify(stream && stream.request)) return;
  stream?.close();
  stream = request && new Stream(request);
}

class Stream {
  live = false;
  #lastId;
  #pause = FIRST_PAUSE;
  #closing = new AbortController();

  constructor(request) {
    this.request = request;
    claimSlot(this.#closing.signal, (held) => this.#keepOpen(held));
  }

  close() {
    this.#closing.abort();
  }

  async #keepOpen(signal) {
    while (!signal.aborted) {
      const headers = {
        ...this.request.headers,
        ...(this.#lastId && { "Last-Event-ID": this.#lastId }),
      };
      const opened = Date.now();
      const retryAfter = await readEvents(this.request.url, headers, signal, (event, id) => this.#receive(event, id));
      this.live = false;
      if (Date.now() - opened > STEADY_AFTER * 1000) this.#pause = FIRST_PAUSE;
      // At random, so that a whole venue does not come back to a restarted server in the same instant.
      await sleep(retryAfter + this.#pause * (0.5 + Math.random() / 2));
      this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
    }
  }

  #receive(event, id) {
    this.#lastId = id ?? this.#lastId;
    const afresh = ["ready", "reset"].includes(event.type);
    this.live = true;
    for (const { refreshSoon, tell } of [...followers]) {
      if (afresh) refreshSoon();
      else tell(event);
    }
  }
}

document.addEventListener("visibilitychange", retune);
// Signing in or out, in this tab or in another.
addEventListener("session", retune);
addEventListener("storage", retune);

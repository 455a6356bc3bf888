// On HTTP/1.1 a browser keeps six connections to a server for all its tabs together, and a stream holds one for good.
// So only the tabs that were used last may stream, and the others poll. They agree over a BroadcastChannel, which
// plain HTTP has too, unlike navigator.locks.

const SLOTS = 3;
// In milliseconds. A tab that has crashed cannot withdraw its claim, so a claim lapses unless it is repeated.
const REPEAT_EVERY = 5000;
const LAPSES_AFTER = 15000;

const channel = new BroadcastChannel("vegas.streams");
const tab = Math.random();
/** The other tabs' claims, as `{since, heard}`. */
const claims = new Map();
/** When this tab was last used. The fraction breaks ties. */
let used = Date.now() + tab;
let mine = null;

/** Until `signal` aborts, calls `use(held)` whenever this tab gains a slot. `held` aborts when it loses it. */
export function claimSlot(signal, use) {
  mine = { use, slot: null };
  const timer = setInterval(announce, REPEAT_EVERY);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    mine.slot?.abort();
    mine = null;
    announce();
  });
  announce();
}

/** Only the player moves a tab up the queue. A page that reloads itself does not. */
function noteUse() {
  used = Date.now() + tab;
  if (mine) announce();
}

function announce() {
  channel.postMessage({ from: tab, since: mine && used });
  settle();
}

function settle() {
  if (!mine) return;
  const ahead = [...claims.values()].filter(({ since, heard }) => {
    return since > used && Date.now() - heard < LAPSES_AFTER;
  });
  if (ahead.length >= SLOTS) {
    mine.slot?.abort();
    mine.slot = null;
  } else if (!mine.slot) {
    mine.slot = new AbortController();
    mine.use(mine.slot.signal);
  }
}

channel.onmessage = ({ data: { from, since } }) => {
  if (since) claims.set(from, { since, heard: Date.now() });
  else claims.delete(from);
  settle();
};
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, noteUse);
document.addEventListener("visibilitychange", () => document.hidden || noteUse());
addEventListener("pagehide", () => channel.postMessage({ from: tab }));

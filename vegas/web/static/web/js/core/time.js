// The server's clock, which is the only one that counts, and things that repeat.

let skew = 0;

export const now = () => Date.now() + skew;
export const secondsUntil = (time) => (Date.parse(time) - now()) / 1000;

export function setClock(serverTime) {
  if (serverTime) skew = Date.parse(serverTime) - Date.now();
}

export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Runs `work` every so often while the tab shows, and at once when it shows again. Runs never overlap. */
export function every(seconds, signal, work) {
  let busy = false;
  async function run() {
    if (busy || document.hidden || signal.aborted) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      if (!error.passing) throw error;
    } finally {
      busy = false;
    }
  }
  if (signal.aborted) return;
  const timer = setInterval(run, seconds * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", run, { signal });
}

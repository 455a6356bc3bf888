// Server-sent events by fetch, since EventSource cannot send a token in a header.

/** In seconds. The server sends a comment every 15, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE = 40;

/**
 * Calls `receive(event, id)` for each event until the connection ends, for whatever reason.
 * Resolves to the seconds that the server asks to be left alone for.
 */
export async function readEvents(url, headers, signal, receive) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp, { signal: connection.signal });
  let silence = setTimeout(hangUp, LONGEST_SILENCE * 1000);
  try {
    const response = await fetch(url, { headers, cache: "no-store", signal: connection.signal });
    if (!response.ok) return Number(response.headers.get("Retry-After")) || 0;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE * 1000);
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop();
      for (const block of blocks) deliver(block, receive);
    }
  } catch {
    // A connection that fails has ended like any other.
  } finally {
    clearTimeout(silence);
    hangUp();
  }
  return 0;
}

function deliver(block, receive) {
  const field = (name) => block.match(new RegExp(`^${name}: ?([^\n]*)`, "m"))?.[1];
  if (!field("data")) return;
  try {
    receive(JSON.parse(field("data")), field("id"));
  } catch (error) {
    reportError(error);
  }
}

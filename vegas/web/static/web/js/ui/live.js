import { fill, h } from "../core/dom.js";
import { follow } from "../core/stream.js";

// In seconds. Each refresh is several requests.
const POLL_EVERY = 20;
const REST = 2;

/** A `selector` element with what `build()` resolves to, built again whenever something of mine changes. */
export async function livePanels(selector, build, signal) {
  const element = h(selector);
  let shown;
  async function refresh() {
    const fresh = h("div", await build());
    // Left alone unless it has changed, so that a list that was lengthened stays so.
    if (shown?.isEqualNode(fresh)) return;
    shown = fresh.cloneNode(true);
    fill(element, [...fresh.children]);
  }
  await refresh();
  const onEvent = ({ type }, refreshSoon) => !["progress", "standings.changed"].includes(type) && refreshSoon();
  follow({ signal, onEvent, refresh, seconds: POLL_EVERY, rest: REST });
  return element;
}

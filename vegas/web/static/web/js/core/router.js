// Shows the page for the address. A page is `async ({id, signal}) => element`; `signal` aborts when it is left.

import { fill } from "./dom.js";

const main = document.querySelector("main");
let pages, errorPage, visit;

/** `routes` maps paths like "/games/:id" to pages. */
export function startRouter(routes, onError) {
  pages = Object.entries(routes).map(([path, page]) => [new RegExp(`^${path.replace(":id", "([^/]+)")}/?$`), page]);
  errorPage = onError;
  addEventListener("popstate", reload);
  addEventListener("click", followLink);
  // What a page shows, and may ask for, depends on who is signed in.
  for (const change of ["sessionlost", "sessionreplaced"]) addEventListener(change, reload);
  return reload();
}

export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  return reload();
}

export async function reload() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  main.setAttribute("aria-busy", "true");
  const [pattern, page] = routeTo(location.pathname);
  const view = await page({ id: location.pathname.match(pattern)[1], signal }).catch(
    (error) => signal.aborted || errorPage(error),
  );
  if (!signal.aborted) show(view);
}

const routeTo = (path) => pages.find(([pattern]) => pattern.test(path));

function show(view) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(main, view).removeAttribute("aria-busy");
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Vegas`;
  heading.tabIndex = -1;
  (main.querySelector("[autofocus]") ?? heading).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || !routeTo(link.pathname)) return;
  event.preventDefault();
  go(link.href);
}

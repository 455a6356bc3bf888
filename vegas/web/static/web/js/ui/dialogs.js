import { h, icon } from "../core/dom.js";
import { button } from "./controls.js";

/** Shows `draw(close, signal)`. Resolves to what `close` was given, or to undefined if it is dismissed. */
export function dialog(title, draw, style = "") {
  return new Promise((resolve) => {
    const open = new AbortController();
    const element = h(`dialog.paper${style}`, { "aria-label": title });
    const close = (answer) => {
      resolve(answer);
      open.abort();
      element.close();
      element.remove();
    };
    const dismiss = h("button.button.bare", { "aria-label": "Close", onclick: () => close() }, icon("close"));
    element.append(h("div.stack", h("div.heading", h("h2", title), dismiss), draw(close, open.signal)));
    element.addEventListener("close", () => close());
    element.addEventListener("mousedown", (event) => event.target === element && close());
    document.body.append(element);
    element.showModal();
    element.querySelector("input:not([type=range]), textarea")?.focus();
  });
}

export function confirm(title, text, { yes, no }) {
  return dialog(title, (close) => [
    h("p", text),
    h(
      "div.actions",
      button(no, () => close(false)),
      button(yes, () => close(true), ".primary"),
    ),
  ]);
}

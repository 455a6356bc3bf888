// Buttons and forms that wait for their work, and say why it failed.

import { Problem } from "../core/api.js";
import { h } from "../core/dom.js";
import { toast } from "./messages.js";

async function working(element, work, report) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    report(error);
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** `style` is classes, like ".primary.small". */
export function button(label, action, style = "") {
  const onclick = () => working(element, action, (problem) => toast(problem.detail));
  const element = h(`button.button${style}`, { type: "button", onclick }, label);
  return element;
}

export const linkButton = (label, href, style = "") => h(`a.button${style}`, { href }, label);

export const field = (label, name, attributes = {}) => h("label.field", label, h("input", { name, ...attributes }));

export const checkbox = (label, name, checked) =>
  h("label.checkbox", h("input", { type: "checkbox", name, checked }), h("span", label));

/** `options` maps values to their labels. */
export function choice(label, name, options, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("label.field", label, h("select", { name }, Object.entries(options).map(option)));
}

/** `submit` is given the fields' values by name. What was typed stays when it fails. */
export function form(fields, label, submit) {
  const fault = h("p.fault", { role: "alert" });
  const element = h("form.form", fields, fault, h("button.button.primary", label));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    fault.textContent = "";
    for (const input of element.elements) input.removeAttribute("aria-invalid");
    working(element, () => submit(Object.fromEntries(new FormData(element))), blame);
  });

  function blame({ errors = {}, detail }) {
    fault.textContent = Object.values(errors).flat().join(" ") || detail;
    const atFault = [...element.elements].filter(({ name }) => name in errors);
    for (const input of atFault) input.setAttribute("aria-invalid", "true");
    atFault[0]?.focus();
  }
  return element;
}

/** A row of buttons of which one is pressed, at first the first. `options` maps labels to actions. */
export function switcher(label, options) {
  const buttons = Object.entries(options).map(([text, action], chosen) =>
    button(text, () => {
      press(chosen);
      return action();
    }),
  );
  const press = (chosen) => buttons.forEach((each, index) => each.setAttribute("aria-pressed", index === chosen));
  press(0);
  return h("div.switcher", { role: "group", "aria-label": label }, buttons);
}

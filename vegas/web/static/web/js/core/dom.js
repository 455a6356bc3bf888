// The only way that elements are made. A string always becomes text, never markup.

const isAttributes = (value) => value?.constructor === Object;
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(isAttributes(parts[0]) ? parts.shift() : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, parts);
}

/** `h("a.button", {href: "/"}, "Home")`. Children may be nested arrays; false and null are left out. */
export const h = (selector, ...parts) => build((tag) => document.createElement(tag), selector, parts);

export const svg = (selector, ...parts) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, parts);

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/** Sets CSS custom properties, which the content security policy allows where a style attribute is not. */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  return element;
}

/** Returns a function that redraws `element` only when given new data, so that polling disturbs no reader. */
export function redrawing(element, draw) {
  let drawn;
  return (data) => {
    const version = JSON.stringify(data);
    if (version === drawn) return;
    drawn = version;
    const focused = element.contains(document.activeElement) && document.activeElement;
    fill(element, draw(data));
    if (focused) [...element.querySelectorAll(focused.tagName)].find((twin) => twin.isEqualNode(focused))?.focus();
  };
}

export const icon = (name) => svg("svg.icon", { "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** Someone's name or title, kept from reordering the text around it. */
export const named = (text) => h("bdi", text);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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

/**
 * Returns a function that takes keys, and gives a child of `element` for each, in that order. `make(signal)` makes one,
 * as `{element}`, and `signal` aborts when its key goes. A child lasts as long as its key, and glides to a new place.
 */
export function keyed(element, make) {
  const children = new Map();
  return (keys) => {
    const placed = [...children.values()].map(({ child: { element } }) => [element, element.offsetLeft, element.offsetTop]);
    for (const [key, { child, life }] of children) {
      if (keys.includes(key)) continue;
      life.abort();
      child.element.remove();
      children.delete(key);
    }
    const arranged = keys.map((key, order) => {
      if (!children.has(key)) {
        const life = new AbortController();
        children.set(key, { life, child: make(life.signal) });
        element.append(children.get(key).child.element);
      }
      // Moving the element itself would cut its transitions short.
      children.get(key).child.element.style.order = order;
      return children.get(key).child;
    });
    if (!prefersStillness()) for (const place of placed) glideFrom(...place);
    return arranged;
  };
}

function glideFrom(element, left, top) {
  const [x, y] = [left - element.offsetLeft, top - element.offsetTop];
  if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 350, easing: "ease-out" });
}

export const icon = (name) => svg("svg.icon", { "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** Someone's name or title, kept from reordering the text around it. */
export const named = (text) => h("bdi", text);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

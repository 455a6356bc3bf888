// localStorage where the browser allows it, and otherwise memory, which lasts until the page is closed.

const memory = new Map();

export function recall(key) {
  if (memory.has(key)) return memory.get(key);
  try {
    return JSON.parse(localStorage.getItem(`vegas.${key}`));
  } catch {
    return null;
  }
}

/** Storing null forgets the key. */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(`vegas.${key}`);
    else localStorage.setItem(`vegas.${key}`, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
  }
}

const toastElement = document.getElementById("toast");
const spoken = document.getElementById("spoken");
let fading;

/** A passing note for everyone, shown long enough to read. */
export function toast(text) {
  toastElement.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(dismissToast, 2500 + 60 * text.length);
}

export const dismissToast = () => toastElement.replaceChildren();

// A tap on a note must not reach whatever lies under it.
toastElement.addEventListener("click", dismissToast);

/** For screen readers only. */
export const speak = (text) => spoken.replaceChildren(text);

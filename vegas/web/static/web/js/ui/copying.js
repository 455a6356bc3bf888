import { h, icon } from "../core/dom.js";
import { button } from "./controls.js";
import { dialog } from "./dialogs.js";
import { toast } from "./messages.js";

/** `text` is a function, so that it is written when it is wanted. */
export const copyButton = (label, text, style) => button([icon("copy"), label], async () => copy(await text()), style);

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    copyFromBox(text);
  }
}

/** On plain HTTP there is no navigator.clipboard, but selected text can still be copied. */
function copyFromBox(text) {
  const box = h("textarea", { readonly: true, rows: 5, "aria-label": "Text to copy" }, text);
  const note = h("p.quiet", { role: "status" });
  dialog("Copy this", () => [box, note]);
  box.select();
  note.textContent = document.execCommand("copy") ? "Copied." : "It is selected, ready for you to copy.";
}

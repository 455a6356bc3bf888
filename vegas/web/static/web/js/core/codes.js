import { Problem } from "./api.js";

/** The secret of a one-time link. It follows the #, so it reaches no log or link preview. */
export function codeInAddress() {
  const code = location.hash.slice(1);
  if (!code) throw new Problem({ code: "not_found", detail: "This link has lost its end, the part after the #." });
  return code;
}

// Answers that the solver works out while we wait.

import { get } from "./api.js";
import { sleep } from "./time.js";

const ASK_EVERY = 1;

/** Asks until the reply has `field`, which a 202 lacks. Gives nothing once `wanted()` is false. */
export async function awaitAnswer(path, field, wanted) {
  while (wanted()) {
    try {
      const reply = await get(path);
      if (field in reply) return wanted() ? reply : undefined;
    } catch (error) {
      if (!error.passing || error.code === "throttled") throw error;
    }
    await sleep(ASK_EVERY);
  }
}

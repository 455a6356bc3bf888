// Asking the expert in a practice game.

import { spellCards } from "../cards/names.js";
import { elementsOf } from "../cards/pointing.js";
import { Problem } from "../core/api.js";
import { awaitAnswer } from "../core/polling.js";
import { dismissToast, toast } from "../ui/messages.js";

/** The player may carry on meanwhile, and the answer is then dropped. */
export async function askExpert({ line, board, hand, signal }) {
  await line.inTurn(() => {});
  const { id, move_count } = line.game;
  const wanted = () => !signal.aborted && !line.waiting && line.game.move_count === move_count;
  toast("The expert is thinking…");
  try {
    const hint = await awaitAnswer(`/games/${id}/expert-hint/`, "reason", wanted);
    if (!hint) return dismissToast();
    hand.letGo();
    board.mark("hinted", elementsOf(board, line.piles, hint.move));
    toast(`Expert: ${spellCards(hint.reason)}`);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(error.detail);
  }
}

import { create } from "../core/api.js";
import { h } from "../core/dom.js";
import { button, form } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { toast } from "../ui/messages.js";
import { ensurePlayer } from "./guests.js";

/** Takes `{player}` or `{tournament}`, as the API gives it. */
export function reportButton({ player, tournament }) {
  const about = player ? { player: player.id } : { tournament: tournament.id };
  function ask(close) {
    const why = h(
      "label.field",
      "What is wrong?",
      h("textarea", { name: "reason", required: true, maxlength: 500, rows: 4 }),
    );
    return form(why, "Send report", async ({ reason }) => {
      await ensurePlayer();
      await create("/reports/", { ...about, reason });
      close();
      toast("Your report has gone to this server’s staff.");
    });
  }
  return button("Report", () => void dialog(`Report this ${player ? "player" : "tournament"}`, ask), ".small");
}

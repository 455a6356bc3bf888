// A game in play.

import { Board } from "../cards/board.js";
import { cardName, moveName } from "../cards/names.js";
import { cardsHome, FOUNDATIONS, PILES } from "../cards/piles.js";
import { h, icon, named, prefersStillness, redrawing, setVariables } from "../core/dom.js";
import { reload } from "../core/router.js";
import { follow } from "../core/stream.js";
import { count, worth } from "../core/words.js";
import { raceOn, rivals } from "../races/racing.js";
import { practiseAgain } from "../tournaments/starting.js";
import { isRace, isWatched } from "../tournaments/terms.js";
import { button } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { dismissToast, speak, toast } from "../ui/messages.js";
import { enableDragging } from "./dragging.js";
import { askExpert } from "./expert.js";
import { gauges } from "./gauges.js";
import { Hand } from "./hand.js";
import { Handles } from "./handles.js";
import { enableKeys, enableTaps } from "./keys.js";
import { Line } from "./line.js";
import { showRules } from "./rules.js";
import { showsEveryCard, showStock } from "./stock.js";
import { isAsGoodAsWon } from "./wishes.js";

/** Of the window, for sizing the cards. */
const SHARE_OF_HEIGHT = 0.85;

/** `tournament` is the game's tournament, if it has one. */
export function table(game, tournament, title, signal) {
  const line = new Line(game, signal);
  const board = new Board(game.rules, signal, () => innerHeight * SHARE_OF_HEIGHT);
  const parts = { line, board, signal, tournament, handles: new Handles(board, line), hand: new Hand(board, line) };
  for (const enable of [enableDragging, enableTaps, enableKeys, keepInStep, keepNotesOnBoard]) enable(parts);
  const exit = {
    href: tournament ? `/tournaments/${tournament.id}` : "/",
    "aria-label": "Leave the table. The game is kept.",
  };
  const ranked = game.kind === "tournament" && tournament;
  if (ranked) heedTournament(parts);
  return h(
    "div.table",
    h(
      "div.rail",
      h("a.button.bare", exit, icon("back")),
      h("h1", named(title)),
      gauges(line, ranked?.time_limit, signal),
    ),
    ranked && isWatched(tournament) && rivals(tournament, signal),
    board.element,
    prompts(parts),
    tools(parts),
  );
}

/** So that no note covers a button. */
function keepNotesOnBoard({ board }) {
  board.addEventListener("drawn", () => {
    const { left, right, bottom } = board.element.getBoundingClientRect();
    setVariables(document.body, { "board-inset": `auto ${innerWidth - right}px ${innerHeight - bottom}px ${left}px` });
  });
}

/** An early close, or a deadline that has moved, shows at once. The line itself checks now and then. */
function heedTournament({ line, tournament, signal }) {
  const onEvent = (event) =>
    event.tournament === tournament.id && event.type.startsWith("tournament.") && line.refresh();
  follow({ tournaments: [tournament.id], signal, onEvent, refresh: () => {} });
}

/** Keeps the picture in step with the line, and leaves for the result when the game ends. */
function keepInStep({ line, board, hand, tournament, signal }) {
  let before = line.piles;
  let ended = false;
  async function update() {
    board.show(line.piles);
    board.element.setAttribute("aria-busy", line.waiting > 0);
    board.element.classList.toggle("waiting", line.reconnecting);
    board.element.classList.toggle("spent", line.game.redeals_left === 0);
    if (line.game.status === "playing" || ended) return;
    ended = true;
    hand.letGo();
    const racing = line.game.kind === "tournament" && tournament && isRace(tournament) && !tournament.duel;
    const hurried = racing && line.game.deal_number < tournament.deal_count;
    if (line.game.won && !hurried && !prefersStillness()) await celebrate(board);
    if (racing) await raceOn(tournament, signal, line.game);
    else if (!signal.aborted) reload();
  }
  function moved({ detail: move }) {
    dismissToast();
    speak(narrate(move, before, line));
    before = line.piles;
  }
  line.addEventListener("change", update, { signal });
  line.addEventListener("moved", moved, { signal });
  line.addEventListener("note", ({ detail }) => toast(detail), { signal });
  update();
}

function narrate(move, before, { game, piles }) {
  const showing = (table) => PILES.flatMap((name) => table[name].filter(({ up }) => up).map(({ card }) => card));
  const seen = new Set(showing(before));
  const turned = showing(piles).filter((card) => !seen.has(card));
  const waste = piles.waste.at(-1)?.card;
  return [
    moveName(move),
    ...turned.filter((card) => card !== waste).map((card) => `Turned the ${cardName(card)}`),
    waste && waste !== before.waste.at(-1)?.card && `The waste shows the ${cardName(waste)}`,
    move.endsWith("F") && `Score ${worth(game.cards, game.rules)}`,
  ]
    .filter(Boolean)
    .join(". ");
}

function celebrate(board) {
  const { clientWidth, clientHeight } = board.element;
  const throwing = ({ element, index }) => {
    const [x, rotate] = [Math.random() * clientWidth, `${Math.random() * 720 - 360}deg`];
    const timing = {
      duration: 900,
      delay: 300 + (12 - index) * 90,
      easing: "cubic-bezier(.5,-.3,.9,.6)",
      fill: "both",
    };
    return element.animate({ translate: `${x}px ${clientHeight + 200}px`, rotate }, timing).finished;
  };
  return Promise.allSettled(FOUNDATIONS.flatMap((pile) => board.spritesOf(pile).map(throwing)));
}

function prompts({ line, hand }) {
  const element = h("div.prompt", { role: "status" });
  async function freshDeal() {
    await practiseAgain(line.game);
    await line.finish();
  }
  const show = redrawing(element, ({ reconnecting, dead, mayUndo, asGoodAsWon }) => {
    if (reconnecting) return h("p.pending", "Reconnecting… Your move is kept.");
    if (asGoodAsWon) return button("Send up the rest", () => hand.sendUp(), ".primary");
    if (!dead) return null;
    const offers = [
      mayUndo && button("Undo", () => hand.undo()),
      // It appears under a finger that was aiming elsewhere, and an undo may yet save the game.
      button("Finish", () => (mayUndo ? confirmFinish(line) : line.finish()), ".primary"),
      line.game.kind === "practice" && button("Fresh deal", freshDeal),
    ];
    return [h("p", h("strong", "Dead end. "), "No move can get another card home."), h("div.actions", offers)];
  });
  function update() {
    const { game, piles, reconnecting } = line;
    const live = game.status === "playing";
    const [dead, asGoodAsWon] = [live && game.dead, live && isAsGoodAsWon(game, piles)];
    show({ reconnecting, dead, asGoodAsWon, mayUndo: dead && game.legal_moves.includes("U") });
  }
  line.addEventListener("change", update);
  update();
  return element;
}

function tools(parts) {
  const { line, hand, tournament } = parts;
  const { rules, kind } = line.game;
  const tool = (name, label, onclick) => h("button.tool", { onclick }, icon(name), label);
  const undo = tool("undo", "Undo", () => hand.undo());
  const update = () => undo.setAttribute("aria-disabled", !line.game.legal_moves.includes("U"));
  line.addEventListener("change", update);
  update();
  return h(
    "div.tools",
    { role: "group", "aria-label": "Game" },
    rules.undo !== "none" && undo,
    kind === "practice" && tool("hint", "Hint", () => hand.hint()),
    kind === "practice" && tool("hint", "Expert", () => askExpert(parts)),
    showsEveryCard(line.game, tournament) && tool("copy", "Stock", () => showStock(line.game.board)),
    tool("rules", "Rules", () => showRules(rules, kind === "tournament" && tournament?.ranking_explained)),
    tool("finish", "Finish", () => confirmFinish(line)),
  );
}

async function confirmFinish(line) {
  const [cards, { rules }] = [cardsHome(line.piles), line.game];
  const score = rules.scoring === "vegas" ? `, for ${worth(cards, rules)}` : "";
  const text = `It ends as it stands, with ${count(cards, "card")} home${score}. You cannot take this back.`;
  if (await confirm("Finish this game?", text, { yes: "Finish game", no: "Keep playing" })) await line.finish();
}

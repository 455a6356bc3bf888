// Drag and drop, by mouse, pen or finger.

import { COLUMNS, FOUNDATIONS } from "../cards/piles.js";
import { setVariables } from "../core/dom.js";

/** Pixels that a press may wander and still be a tap. */
const SLACK = 7;

export function enableDragging({ board, handles, hand, signal }) {
  let drag = null;
  let justDropped = false;

  function press(event) {
    justDropped = false;
    const { card, pile } = event.target.dataset;
    if (!card || event.button !== 0 || drag?.run) return;
    const { x, y } = board.spritesOf(pile).find((sprite) => sprite.card === card);
    drag = { card, pile, x, y, pointer: event.pointerId, fromX: event.clientX, fromY: event.clientY };
  }

  function move(event) {
    if (event.pointerId !== drag?.pointer) return;
    const [dx, dy] = [event.clientX - drag.fromX, event.clientY - drag.fromY];
    if (!drag.run && Math.hypot(dx, dy) < SLACK) return;
    if (!drag.run) board.mark("dragged", (drag.run = hand.lift(drag.card)));
    drag.at = { x: drag.x + dx, y: drag.y + dy };
    for (const element of drag.run) setVariables(element, { "drag-x": `${drag.at.x}px`, dy: `${dy}px` });
  }

  function release(event) {
    if (event.pointerId !== drag?.pointer) return;
    const { card, pile, at, run } = drag;
    drag = null;
    if (!run) return;
    justDropped = true;
    setTimeout(() => (justDropped = false));
    board.mark("dragged");
    const under = event.type === "pointerup" ? pilesUnder(board, at) : [];
    if (under.length && under[0] !== pile) hand.put(card, under);
    else hand.letGo();
  }

  handles.element.addEventListener("pointerdown", press);
  // A short drag ends on the button that it began on, which the browser takes for a click.
  handles.element.addEventListener("click", (event) => justDropped && event.stopPropagation(), { capture: true });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** The piles that a card held here overlaps, nearest first. A column reaches to the foot of the table. */
function pilesUnder({ size }, { x, y }) {
  const distance = (pile) => {
    const origin = size.origins[pile];
    const down = COLUMNS.includes(pile) ? Math.max(0, origin.y - y) : Math.abs(origin.y - y);
    return Math.max(Math.abs(origin.x - x) / size.width, down / size.height);
  };
  const near = ["waste", ...FOUNDATIONS, ...COLUMNS].filter((pile) => distance(pile) < 1);
  return near.sort((a, b) => distance(a) - distance(b));
}

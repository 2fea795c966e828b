// The mouse, its wheel, and fingers.

import { IS_FRAMED } from "./dom.js";

/** @import { Act } from "./dom.js" */
/** @import { Grid } from "./screen.js" */
/** @typedef {[col: number, row: number]} Spot */

/** How far a wheel or a touchpad moves for one notch. */
const NOTCH_PIXELS = 50;
/** How far a finger does. */
const NOTCH_ROWS = 2;

/**
 * @param {Grid} grid
 * @param {Act} act
 */
export function listenForPointer(grid, act) {
  const { stage } = grid;
  /** Where the pointer came down, and where the app last heard of it. @type {Spot} */
  let first = [0, 0];
  let last = first;
  /** A finger is undecided until it moves or lifts. @type {"undecided" | "drag" | "swipe"} */
  let gesture = "undecided";

  stage.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    first = last = grid.cellAt(event);
    gesture = event.pointerType === "mouse" ? "drag" : "undecided";
    if (gesture === "drag") act((session) => session.touch(...first));
  };
  stage.onpointerup = (event) => {
    if (event.isPrimary && event.button === 0 && gesture === "undecided") {
      act((session) => session.touch(...first));
    }
  };
  stage.onpointermove = (event) => {
    if (!event.isPrimary || !stage.hasPointerCapture(event.pointerId)) return;
    const spot = grid.cellAt(event);
    const [across, down] = [Math.abs(spot[0] - last[0]), Math.abs(spot[1] - last[1])];
    const hasMoved = gesture === "drag" ? across + down > 0 : down >= NOTCH_ROWS || across >= 3;
    if (!hasMoved) return;
    act((session) => {
      if (gesture === "undecided") {
        gesture = 2 * down > across && !session.isEditing() ? "swipe" : "drag";
        if (gesture === "drag") session.touch(...first);
      }
      if (gesture === "drag") session.drag(...spot);
      else if (down >= NOTCH_ROWS) session.scroll(...first, spot[1] < last[1]);
    });
    last = spot;
  };
  listenForWheel(grid, act);
}

/**
 * @param {Grid} grid
 * @param {Act} act
 */
function listenForWheel(grid, act) {
  const { classList } = document.documentElement;
  const noteFocus = () => classList.toggle("passed-by", IS_FRAMED && !document.hasFocus());
  noteFocus();
  addEventListener("focus", noteFocus);
  addEventListener("blur", noteFocus);

  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With Ctrl, the wheel zooms.
    if (event.ctrlKey || classList.contains("passed-by")) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    turned += event.deltaY * (isInPixels ? 1 : NOTCH_PIXELS);
    if (Math.abs(turned) < NOTCH_PIXELS) return;
    act((session) => session.scroll(...grid.cellAt(event), turned > 0));
    turned = 0;
  };
  grid.stage.addEventListener("wheel", turn, { passive: false });
}

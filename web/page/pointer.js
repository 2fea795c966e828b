// The mouse, its wheel, and fingers.

/** @import { Act } from "./dom.js" */
/** @import { Grid } from "./screen.js" */

/** How far a wheel or a touchpad moves for one row. */
const NOTCH_PIXELS = 50;

/**
 * @param {Grid} grid
 * @param {Act} act
 */
export function listenForPointer(grid, act) {
  const { stage } = grid;
  let lastCell = "";
  /** Where a finger came down, until the app is told. @type {[number, number] | undefined} */
  let landed;
  stage.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    stage.setPointerCapture(event.pointerId);
    lastCell = String(grid.cellAt(event));
    // A browser opens a file picker for a finger only once it has lifted.
    if (event.pointerType === "mouse") act((session) => session.touch(...grid.cellAt(event)));
    else landed = grid.cellAt(event);
  };
  const tellOfFinger = () => {
    const cell = landed;
    landed = undefined;
    if (cell) act((session) => session.touch(...cell));
  };
  stage.onpointerup = tellOfFinger;
  stage.onpointercancel = () => (landed = undefined);
  stage.onpointermove = (event) => {
    const cell = grid.cellAt(event);
    if (!stage.hasPointerCapture(event.pointerId) || String(cell) === lastCell) return;
    lastCell = String(cell);
    tellOfFinger();
    act((session) => session.drag(...cell));
  };
  listenForWheel(grid, act);
}

/**
 * @param {Grid} grid
 * @param {Act} act
 */
function listenForWheel(grid, act) {
  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // Ctrl zooms, and a frame that nobody has clicked lets the page around it scroll by.
    if (event.ctrlKey || (window.parent !== window && !document.hasFocus())) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    turned += event.deltaY * (isInPixels ? 1 : NOTCH_PIXELS);
    if (Math.abs(turned) < NOTCH_PIXELS) return;
    act((session) => session.scroll(...grid.cellAt(event), turned > 0));
    turned = 0;
  };
  grid.stage.addEventListener("wheel", turn, { passive: false });
}

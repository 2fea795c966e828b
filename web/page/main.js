// Starts the app, and gives it a turn after each input and for as long as it has work.

import instantiate, { Pace, Session } from "./app.js";
import { AddressBar } from "./address.js";
import { Buttons } from "./buttons.js";
import { IS_FRAMED, element, unpacked } from "./dom.js";
import { Drafts } from "./drafts.js";
import { listenForFiles, serveFiles } from "./files.js";
import { listenForKeys, offerKeyboard } from "./keyboard.js";
import { DraftOffer } from "./offer.js";
import { listenForPointer } from "./pointer.js";
import { Grid } from "./screen.js";
import { lastingStore } from "./storage.js";

/** @import { Act } from "./dom.js" */

/** How long the app may compute in each frame. */
const WORK_MS = 10;

/** @param {Session} session */
function serve(session) {
  const [grid, addressBar, drafts] = [new Grid(), new AddressBar(session), new Drafts(session)];
  let nextTurn = 0;

  /** @type {Act} */
  const run = (input) => {
    input(session);
    serveFiles(session);
    dispatchEvent(new CustomEvent("mazestep-input", { detail: session }));
    offerKeyboard(session);
    drafts.note();
    offer.warnIfAtRisk();
    turn();
  };
  /** For what the user does in the page. @type {Act} */
  const act = (input) => {
    addressBar.expectInput();
    run(input);
  };
  const [buttons, offer] = [new Buttons(act), new DraftOffer(drafts, act)];

  function turn() {
    cancelAnimationFrame(nextTurn);
    const began = performance.now();
    let pace = session.tick(began);
    while (pace === Pace.Computing && performance.now() - began < WORK_MS) {
      pace = session.tick(performance.now());
    }
    const frame = session.takeFrame();
    if (frame) {
      grid.show(frame);
      buttons.update(session);
    }
    addressBar.note(pace === Pace.Computing);
    if (pace === Pace.Idle) announce(grid.statusLine);
    else nextTurn = requestAnimationFrame(turn);
  }

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const suitDisplay = () => {
    grid.fit();
    session.resize(grid.cols, grid.rows);
    session.setDark(dark.matches);
  };
  const redraw = () => run(suitDisplay);
  suitDisplay();
  run(() => arrive(session, addressBar, drafts));
  offer.show();

  addEventListener("popstate", () => run(() => addressBar.follow()));
  dark.onchange = redraw;
  // The observer's first call is for no change, and would paint the first frame twice.
  new ResizeObserver(() => grid.isFitted || redraw()).observe(grid.stage);
  onDensityChange(redraw);
  listenForKeys(act);
  listenForPointer(grid, act);
  listenForFiles(act);
  // The Python page's workbench listens for these two events.
  dispatchEvent(new CustomEvent("mazestep-ready", { detail: act }));
}

/**
 * Opens the first screen: the one that a reload left, or else the one that the address names.
 * @param {Session} session
 * @param {AddressBar} addressBar
 * @param {Drafts} drafts
 */
function arrive(session, addressBar, drafts) {
  const { isRevisit } = addressBar;
  // A frame starts at its first address again when its parent is reloaded.
  const draft = isRevisit || IS_FRAMED ? drafts.inherited() : undefined;
  if (draft) drafts.open(draft);
  if (isRevisit || !draft) addressBar.follow();
  if (lastingStore.read("visited") === undefined) session.welcomeNewcomer();
  lastingStore.write("visited", "yes");
}

/**
 * As when the window moves to another display.
 * @param {() => void} react
 */
function onDensityChange(react) {
  const again = () => {
    react();
    onDensityChange(react);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, { once: true });
}

/**
 * Tells a screen reader, if it is news.
 * @param {string} text
 */
function announce(text) {
  const status = element("status", HTMLElement);
  if (status.textContent !== text) status.textContent = text;
}

/** @param {string} text */
function showTrouble(text) {
  Object.assign(element("trouble", HTMLElement), { textContent: text, hidden: false });
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    showTrouble("mazestep has stopped, most likely for lack of memory. Reload the page to go on.");
  }
});

try {
  await instantiate({ module_or_path: await unpacked("app") });
  serve(new Session(Math.floor(Math.random() * 1_000_000)));
} catch (error) {
  showTrouble(`mazestep cannot start. It needs a newer browser. (${String(error)})`);
}

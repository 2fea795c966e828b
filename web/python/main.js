// The workbench beside the app. It runs before the app's script, so its listeners come first.

import { element } from "../page/dom.js";
import { Desk, programOf, report } from "./desk.js";
import { adviceFor, isProgram, isSource, mainFirst } from "./languages.js";
import { linkTo, takeLink } from "./links.js";
import { isFileName } from "./programs.js";
import { Runner, copied } from "./runner.js";

/** @import { Session } from "../page/app.js" */
/** @import { Act } from "../page/dom.js" */

const LARGEST_FILE = 1 << 21;

const workbench = element("workbench", HTMLElement);
const desk = new Desk();
/** @type {Promise<Act>} */
const app = new Promise((ready) => {
  addEventListener("mazestep-ready", (event) => ready(/** @type {CustomEvent<Act>} */ (event).detail));
});
const runner = new Runner(desk, app);

/** @returns {boolean} Whether the address was a program's. */
function followLink() {
  const linked = takeLink();
  void linked?.then((program) => {
    if (program) desk.open(program, false);
    report(program ? "This program came with the link. Press Run to run it." : "The link is damaged, or cut short.");
  });
  return linked !== undefined;
}

async function shareLink() {
  const link = await linkTo(desk.program);
  const isCopied = link && (await navigator.clipboard?.writeText(link).then(() => true, () => false));
  const lead = isCopied ? "This link to the program is copied:" : "Copy this link to the program:";
  report(link ? `${lead}\n${link}` : "The program is too large for a link. Download it instead.");
}

/**
 * @param {File[]} picked
 * @param {boolean} mayBeProgram If so, a source among them begins a new program.
 */
async function receive(picked, mayBeProgram) {
  const unfit = picked.find(({ name, size }) => size > LARGEST_FILE || !isFileName(name));
  if (unfit) return report(`${unfit.name}: only a text file of up to 2 MB can be added, and no hidden one.`);
  const files = await Promise.all(picked.map(read)).catch(() => undefined);
  if (!files) return report("That is a folder, or cannot be read. Give the files themselves.");
  const [main] = mainFirst(files);
  const advice = main && isSource(main[0]) && adviceFor(...main);
  if (advice) report(advice);
  else if (mayBeProgram && main && isSource(main[0])) desk.open({ ...programOf(...main), files: mainFirst(files) }, true);
  else desk.add(files);
}

/**
 * @param {File} file
 * @returns {Promise<[string, string]>}
 */
async function read(file) {
  return [file.name, (await file.text()).replaceAll("\r\n", "\n")];
}

/**
 * @param {Event} event
 * @returns {boolean}
 */
function isInWorkbench({ target }) {
  return target instanceof Node && workbench.contains(target);
}

/** @param {Event} event */
function claim(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== "F5" && !(event.key === "Enter" && (event.ctrlKey || event.metaKey))) return;
  claim(event);
  void runner.run();
}

/** @param {DragEvent} event */
function onDrop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0 || !(isInWorkbench(event) || files.some(({ name }) => isSource(name)))) return;
  claim(event);
  void receive(files, true);
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const advice = adviceFor("", text);
  if (advice) report(advice);
  if (isInWorkbench(event) || !isProgram(text)) return;
  claim(event);
  if (!advice) desk.open(programOf("main.py", text.replaceAll("\r\n", "\n")), true);
}

addEventListener("mazestep-input", (event) => {
  const wish = /** @type {CustomEvent<Session>} */ (event).detail.takeWishToMend();
  const mark = wish && copied(wish);
  if (mark?.source) desk.edit(mark);
  else if (mark) void runner.run();
});
addEventListener("keydown", onKey, { capture: true });
addEventListener("drop", onDrop, { capture: true });
addEventListener("paste", onPaste, { capture: true });
addEventListener("popstate", (event) => followLink() && event.stopImmediatePropagation());
// What is typed here is not for the app, and a click on the app gives it the keys again.
for (const type of ["keydown", "paste", "drop"]) workbench.addEventListener(type, (event) => event.stopPropagation());
for (const id of ["stage", "bar"]) {
  element(id, HTMLElement).addEventListener("pointerdown", () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && workbench.contains(focused)) focused.blur();
  });
}

const picker = element("file-picker", HTMLInputElement);
picker.onchange = () => void receive([...(picker.files ?? [])], desk.isUntouched).then(() => (picker.value = ""));
element("add-file", HTMLButtonElement).onclick = () => picker.click();
element("link", HTMLButtonElement).onclick = () => void shareLink();
followLink();

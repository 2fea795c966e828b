// Files that are picked, dropped, pasted or saved.

import { Session } from "./app.js";
import { download, element, taken } from "./dom.js";

/** @import { Act } from "./dom.js" */

/** @param {Act} act */
export function listenForFiles(act) {
  const picker = element("picker", HTMLInputElement);
  picker.onchange = async () => {
    await openFirst(picker.files, act);
    // So that the same file can be picked again.
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer, act));
  addEventListener("paste", (event) => receive(event, event.clipboardData, act));
}

/**
 * Opens the picker or starts a download, if the app has asked for one.
 * @param {Session} session
 */
export function serveFiles(session) {
  if (session.takeWishForFile()) element("picker", HTMLInputElement).click();
  const saved = session.takeDownload();
  if (!saved) return;
  const { name, text } = taken(saved, ({ name, text }) => ({ name, text }));
  download(name, text);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 * @param {Act} act
 */
function receive(event, data, act) {
  event.preventDefault();
  // A spreadsheet's cells are copied with a picture of them, which is the worse of the two.
  const text = event.type === "drop" && data?.files.length ? "" : data?.getData("text/plain");
  if (text) act((session) => session.paste(text));
  else void openFirst(data?.files, act);
}

/**
 * @param {FileList | null | undefined} files
 * @param {Act} act
 * @returns {Promise<void>}
 */
async function openFirst(files, act) {
  const file = files?.[0];
  if (!file) return;
  await file.slice(0, Session.mostBytes()).arrayBuffer().then(
    (bytes) => act((session) => session.open(file.name, new Uint8Array(bytes))),
    () => act((session) => session.failToOpen(`${file.name}: it is a folder, or cannot be read`)),
  );
}

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { press, screen, sees, transfer, visit } from "./visit.js";

const sample = (name) => fileURLToPath(new URL(`../../tests/data/${name}`, import.meta.url));

async function pick(page, file) {
  const chooser = page.waitForEvent("filechooser");
  // The browser must have heard of that wait before the key comes.
  await screen(page);
  await press(page, "o");
  await (await chooser).setFiles(file);
}

test("a picked recording opens at its finding", async () => {
  const page = await visit();
  await pick(page, sample("recordings/dropped-result.jsonl"));
  await sees(page, "the result is dropped");
});

test("a dropped maze opens, and a bad one is refused with its cause", async () => {
  const page = await visit("#maze=1");
  await transfer(page, "drop", "S.#\n.G\n#..\n", "short.txt");
  await sees(page, "short row");
  await transfer(page, "drop", "S.#\n..G\n", "<b>迷路.txt");
  await sees(page, "<b>迷路.txt");
});

test("saving downloads the maze", async () => {
  const page = await visit("#maze=S../..G&edit");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "ArrowRight Space w")]);
  assert.equal(download.suggestedFilename(), "maze.txt");
  assert.equal(await readFile(await download.path(), "utf8"), "S#.\n..G\n");
});

test("unsaved edits survive a reload, in a maze too large for an address", async () => {
  const page = await visit();
  await transfer(page, "drop", `${".".repeat(200)}\n`.repeat(200), "field.txt");
  await sees(page, "field.txt");
  await press(page, "e ArrowRight Space ArrowLeft ArrowDown Space");
  await page.reload();
  await sees(page, "field.txt (edited)");
  await sees(page, "No path");
  await press(page, "w");
  await page.reload();
  await sees(page, "Select a Maze");
  assert.doesNotMatch(await screen(page), /Back to/);
});

test("the largest maze runs to its end", async () => {
  const page = await visit();
  await transfer(page, "drop", `${".".repeat(4096)}\n`.repeat(4096), "largest.txt");
  await sees(page, "largest.txt");
  await press(page, "End");
  await sees(page, "*** SOLVED ***");
});

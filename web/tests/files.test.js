import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE, click, press, screen, sees, transfer, visit } from "./visit.js";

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
  await sees(page, "Downloaded maze.txt");
});

test("an unclear maze that is pasted into the editor gets the question about its symbols", async () => {
  const page = await visit("#maze=1&edit");
  await transfer(page, "paste", "aabbb\ncabdd\ncaadd\nbcaaa");
  await sees(page, "What does each symbol stand for?");
});

test("no text names an option of the command line", async () => {
  const page = await visit("", { viewport: { width: 1600, height: 1000 } });
  const check = async () => assert.doesNotMatch(await page.locator("body").innerText(), /(^|[\s(`])--[a-z]/);
  const unclear = ["aabbb\ncabdd\ncaadd\nbcaaa", "#####\n#E.S#\n#####", "0 1 0\n0 0 0\n1 1 0", ">..\n#.?\n..<"];
  const refused = ["S.S\n..G", "###\n###", "S.#\n.G\n#..", "One\nS.#\n#.G\n\nTwo\n#.G\nS.#\n#.#\n"];
  for (const [index, text] of [...unclear, ...refused].entries()) {
    // A new address closes whatever the last maze left open.
    await page.goto(`${PAGE}#maze=1&step=${index + 1}`);
    await sees(page, `step ${index + 1} of`);
    await press(page, "Escape");
    await transfer(page, "paste", text);
    await check();
    for (const key of ["Enter", "I", "ArrowRight", "Enter"]) await press(page, key).then(check);
  }
  // The help and the sheet of each screen.
  for (const address of ["#maze=1", "#maze=1&compare", "#maze=1&edit", "#random", "#tour=1", "#"]) {
    await page.goto(`${PAGE}${address}`);
    await click(page, "More");
    await check();
    await click(page, "Close");
    for (let turn = 0; turn < 3; turn++) await press(page, "?").then(check);
  }
  await press(page, "r Enter").then(check);
});

test("the largest maze runs to its end", async () => {
  const page = await visit();
  await transfer(page, "drop", `${".".repeat(4096)}\n`.repeat(4096), "largest.txt");
  await sees(page, "largest.txt");
  await press(page, "End");
  await sees(page, "*** SOLVED ***");
});

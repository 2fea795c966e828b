import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, click, press, screen, sees, transfer, visit, visitAgain } from "./visit.js";

test("the address leads to a moment, and follows the next", async () => {
  const page = await visit("#maze=corner&step=65");
  await sees(page, "*** SOLVED ***");
  await press(page, "ArrowLeft ArrowLeft");
  await page.waitForURL(/#maze=corner&step=63$/);
  await page.goto(`${PAGE}#maze=S.X/X.G&mode=bfs`);
  await sees(page, "the linked maze · bfs");
});

test("a bad address gets a message, and its text stays text", async () => {
  const address = "#maze=1&mode=%3Cimg%20src=x%3E";
  const page = await visit(address);
  await sees(page, '"<img src=x>" is not stack');
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(page.url().endsWith(address));
});

test("#maze=5 opens what the key 5 opens", async () => {
  const [linked, keyed] = [await visit("#maze=5"), await visit()];
  await press(keyed, "5");
  for (const page of [linked, keyed]) await sees(page, "step 0 of 65");
  assert.equal(await screen(linked), await screen(keyed));
});

/** Waits for each screen in turn, going through the history in one direction. */
async function travel(page, direction, ...texts) {
  for (const text of texts) {
    await page.evaluate((direction) => history[direction](), direction);
    await sees(page, text);
  }
}

test("Back and Forward go from screen to screen, each at the step where it was left", async () => {
  const page = await visit();
  await press(page, "2");
  await click(page, "Step forward", "Step forward", "Step forward");
  await press(page, `5${" ArrowRight".repeat(40)} e`);
  await sees(page, "Editor");
  await travel(page, "back", "step 40 of 65", "step 3 of 111", "Select a Maze");
  await travel(page, "forward", "step 3 of 111", "step 40 of 65", "Editor");
});

test("the generator, side by side and the tour each have an entry", async () => {
  const page = await visit();
  await press(page, "r Escape 2 v Escape Escape t");
  const seen = [];
  for (let entry = 0; entry < 7; entry++) {
    seen.unshift(new URL(page.url()).hash.match(/random|compare|tour|$/)[0]);
    await page.goBack();
  }
  assert.deepEqual(seen, ["random", "", "", "compare", "", "", "tour"]);
  await travel(page, "forward", /seed/i, "Select a Maze", "step 0 of 111", /stack[^]*recursive|recursive[^]*stack/);
  assert.match(page.url(), /compare/);
});

test("steps, modes, the help, edits and a reload add no entry", async () => {
  const page = await visit("#maze=1");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await press(page, "ArrowRight n m ? Escape End r");
  await page.reload();
  await sees(page, "step 0 of");
  assert.equal(await entries(), before);
  await press(page, "e ArrowRight Space ArrowRight Space");
  await sees(page, "(edited)");
  assert.equal(await entries(), before + 1);
});

test("Back through several rounds of editing keeps the latest edits, and asks nothing", async () => {
  const page = await visit();
  await press(page, "n ArrowRight Space Escape e ArrowDown Space Escape e ArrowLeft Space");
  await sees(page, "No path");
  const walls = () => new URL(page.url()).hash.match(/maze=[^&]*/)[0];
  const latest = walls();
  await travel(page, "back", "step 0", "Editor", "step 0", "Editor");
  assert.equal(walls(), latest);
  assert.doesNotMatch(await screen(page), /Lose your edits/);
  await sees(page, "(edited)");
});

test("Back to another maze asks about edits, and asks again after a no", async () => {
  const page = await visit("#maze=2&step=7");
  await press(page, "5 e ArrowDown Space");
  await travel(page, "back", "step 0", "Lose your edits");
  await press(page, "n");
  await page.waitForURL(/name=corner/);
  await travel(page, "back", "Lose your edits");
  await press(page, "y");
  await sees(page, "step 7 of 111");
});

test("Forward returns to a maze that is too large for an address", async () => {
  const page = await visit();
  await transfer(page, "drop", `${".".repeat(200)}\n`.repeat(200), "field.txt");
  await sees(page, "step 0");
  await press(page, "ArrowRight");
  await travel(page, "back", "Select a Maze");
  await travel(page, "forward", "step 1 ");
});

test("the tour survives a reload", async () => {
  const page = await visit();
  await press(page, "t");
  const first = await screen(page);
  await press(page, "Enter Enter");
  const third = await screen(page);
  assert.notEqual(third, first);
  await page.reload();
  await sees(page, /\S/);
  assert.equal(await screen(page), third);
});

test("the cursor starts on the tour at the first visit, and on Maze 1 later", async () => {
  const page = await visit();
  await sees(page, /▶ +t +Tour/);
  await sees(await visitAgain(page), /▶ +1 +Maze 1/);
});

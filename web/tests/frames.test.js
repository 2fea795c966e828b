import assert from "node:assert/strict";
import { test } from "node:test";
import { click, course, press, screen, sees } from "./visit.js";

async function edit(page, frame) {
  await sees(frame, "Editor");
  await frame.locator("main").click({ position: { x: 300, y: 8 } });
  await press(page, "ArrowDown Space");
  await sees(frame, "corner (edited)");
}

test("frames keep their own moments and edits, and ask for nothing", async () => {
  const { page, requests, frames } = await course("m.html#maze=corner&edit", "m.html#maze=2&step=9");
  await edit(page, frames[0]);
  await page.reload();
  await sees(frames[0], "corner (edited)");
  await sees(frames[1], "step 9 of 111");
  assert.doesNotMatch(await screen(frames[1]), /edit(s|ed)/);
  assert.ok(await frames[1].getByText("You have unsaved edits").isHidden());
  assert.deepEqual([...requests], ["https://course.test/", "https://course.test/m.html"]);
});

test("a frame takes the keys when a button is clicked, and adds nothing to the history", async () => {
  const { page, frames } = await course("m.html#maze=2");
  await sees(frames[0], "step 0");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await click(frames[0], "Mazes");
  await press(page, "5 e");
  await sees(frames[0], "Editor");
  assert.equal(await entries(), before);
});

test("a frame lets the page scroll until it is clicked", async () => {
  const { page, frames } = await course("m.html#maze=1", "m.html#maze=2", "m.html#maze=3");
  await sees(frames[0], "Maze 1");
  // Playwright makes every frame believe that it has the focus.
  await frames[0].locator("html").evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("a frame that is refused storage warns before its edits are lost", async () => {
  const { page, frames } = await course("https://elsewhere.test/m.html#maze=corner&edit");
  await edit(page, frames[0]);
  const warnings = [];
  page.on("dialog", (dialog) => {
    warnings.push(dialog.type());
    return dialog.accept();
  });
  await page.reload();
  assert.deepEqual(warnings, ["beforeunload"]);
});

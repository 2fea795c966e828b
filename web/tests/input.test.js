import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, find, press, screen, sees, tap, transfer, visit } from "./visit.js";

test("keys step, play and answer a prompt", async () => {
  const page = await visit();
  assert.doesNotMatch(await screen(page), /quit/i);
  await press(page, "5 ArrowRight ArrowRight ArrowLeft");
  await sees(page, "step 1 of 65");
  await press(page, ": 6 0 Enter Space");
  await sees(page, "*** SOLVED ***");
});

test("the browser keeps its own keys", async () => {
  const page = await visit("#maze=1");
  const isTaken = (init) =>
    page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
  assert.ok(await isTaken({ key: "ArrowRight" }));
  for (const init of [{ key: "r", ctrlKey: true }, { key: "F5" }, { key: "Tab", shiftKey: true }, { key: "ArrowLeft", altKey: true }]) {
    assert.ok(!(await isTaken(init)), init.key);
  }
  await sees(page, "step 1 of");
});

test("the mouse chooses, scrolls and drags", async () => {
  const page = await visit();
  await page.mouse.move(...(await find(page, "Maze 3")));
  await page.mouse.wheel(0, 100);
  await sees(page, "▶ 1");
  await page.mouse.click(...(await find(page, "Corner maze")));
  const [x, y] = await find(page, "\n depth");
  await page.mouse.move(200, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 2000, y);
  await sees(page, "step 65 of 65");
});

test("a pasted maze opens", async () => {
  const page = await visit();
  await transfer(page, "paste", "S.#\n..G\n");
  await sees(page, "the pasted maze");
});

test("a phone steps, plays and reaches every key by touch", async () => {
  const page = await visit("", PHONE);
  await page.touchscreen.tap(...(await find(page, "Corner maze")));
  await tap(page, "Step forward", "Step forward", "Step back");
  await sees(page, "step 1 of 65");
  await tap(page, "Play", "Pause", "More", ":");
  const session = await page.context().newCDPSession(page);
  for (const text of ["3", "34"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  }
  await page.keyboard.insertText("33");
  await page.getByRole("button", { name: /accept/i }).tap();
  await sees(page, /paused.*step 33 of 65/);
});

async function swipe(page, x, y, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let part = 1; part <= 10; part++) await touch("touchMove", { x, y: y + (down * part) / 10 });
  await touch("touchEnd");
}

test("a finger draws in the editor", async () => {
  const page = await visit("#maze=S..../...../....G&edit", PHONE);
  const [x, y] = await find(page, "[S]");
  await swipe(page, x + 80, y, 110);
  await sees(page, "No path");
});

test("a finger scrolls the stack", async () => {
  const page = await visit("#maze=1&step=200", PHONE);
  await swipe(page, ...(await find(page, "15 find_path")), -400);
  await sees(page, "11 find_path");
});

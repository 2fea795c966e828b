import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PAGE, newPage, press, screen, sees, visit } from "./visit.js";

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

test("a new address asks before edits are lost", async () => {
  const page = await visit("#maze=corner&edit");
  await press(page, "ArrowDown Space");
  await page.goto("about:blank");
  await page.goto(`${PAGE}#maze=2`);
  await sees(page, "Lose your edits to corner?");
  await press(page, "n");
  await page.waitForURL(/name=corner&edit$/);
});

/** A course's page with a frame for each address. Nothing else answers. */
async function course(...addresses) {
  const [page, requests, body] = [await newPage(), new Set(), await readFile(PAGE)];
  const frames = addresses.map((address) => `<iframe width=820 height=490 src="${address}"></iframe>`);
  await page.route("**", (route) => {
    const url = route.request().url();
    requests.add(url);
    return route.fulfill({ contentType: "text/html", body: url.endsWith("/") ? frames.join("") : body });
  });
  await page.goto("https://course.test/");
  return { page, requests, frames: frames.map((_, index) => page.frameLocator("iframe").nth(index)) };
}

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
  assert.deepEqual([...requests], ["https://course.test/", "https://course.test/m.html"]);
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

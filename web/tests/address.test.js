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
});

test("frames on another site keep their own moments and edits, and ask for nothing", async () => {
  const [page, requests] = [await newPage(), []];
  const frame = (address, more = "") =>
    `<iframe width=820 height=490 ${more} src="https://files.test/mazestep.html#${address}"></iframe>`;
  const sites = {
    "https://course.test/": frame("maze=corner&edit") + frame("maze=2&step=9") + frame("maze=3", "sandbox=allow-scripts"),
    "https://files.test/mazestep.html": await readFile(PAGE),
  };
  await page.route("**", (route) => {
    requests.push(route.request().url());
    return route.fulfill({ contentType: "text/html", body: sites[route.request().url()] ?? "" });
  });
  await page.goto("https://course.test/");
  const [editor, run, sandboxed] = [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  await sees(editor, "Editor");
  await editor.locator("main").click({ position: { x: 300, y: 8 } });
  await press(page, "ArrowDown Space");
  await page.reload();
  await sees(editor, "corner (edited)");
  await sees(run, "step 9 of 111");
  await sees(sandboxed, "Maze 3");
  assert.doesNotMatch(await screen(run), /edit(s|ed)/);
  assert.deepEqual(new Set(requests), new Set(Object.keys(sites)));
});

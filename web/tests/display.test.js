import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, press, sees, visit } from "./visit.js";

/** The height of a desktop's row of buttons. */
const BAR = 52;

const colourAt = (page, x, y) =>
  page.evaluate(([x, y]) => {
    return String(document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data);
  }, [x, y]);

test("it follows the system's theme", async () => {
  const page = await visit("", { colorScheme: "light" });
  assert.equal(await colourAt(page, 900, 1), "255,255,255,255");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.equal(await colourAt(page, 900, 1), "30,30,30,255");
});

test("it fills the window as that changes", async () => {
  const page = await visit("#maze=1");
  for (const [width, height] of [[1200, 760 + BAR], [1500, 900 + BAR]]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(([cols, rows]) => {
      const lines = document.getElementById("screen").textContent.split("\n");
      return lines.length === rows && lines[1].length === cols;
    }, [width / 10, (height - BAR) / 20]);
  }
});

test("it draws in a dense display's own pixels", async () => {
  const page = await visit("", PHONE);
  const density = await page.locator("canvas").evaluate((it) => it.width / it.getBoundingClientRect().width);
  assert.ok(Math.abs(density - 3) < 0.001, density);
});

test("once paused, it asks for no frame and sets no timer", async () => {
  const page = await visit("#maze=1&play");
  await sees(page, "playing");
  await page.clock.install();
  await press(page, "Space");
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    window.wakings = 0;
    window.requestAnimationFrame = window.setTimeout = () => window.wakings++;
  });
  await page.clock.runFor(5000);
  assert.equal(await page.evaluate(() => window.wakings), 0);
  await press(page, "Space");
  assert.notEqual(await page.evaluate(() => window.wakings), 0);
});

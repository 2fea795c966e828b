import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, PHONE, button, click, find, press, screen, sees, tap, transfer, visit } from "./visit.js";

const HANDS = [["a mouse", {}, click], ["a finger", PHONE, tap]];

for (const [hand, device, push] of HANDS) {
  test(`${hand} steps, plays, resets and leaves`, async () => {
    const page = await visit("#maze=1", device);
    await push(page, "Step forward", "Step forward", "Step back");
    await sees(page, /step 1\b/);
    await push(page, "Next backtrack");
    await sees(page, /step 111\b/);
    await push(page, "Play", "Pause", "Reset");
    await sees(page, /step 0\b/);
    await push(page, "Mazes");
    await sees(page, "Select a Maze");
  });

  test(`a button leaves the keys to the app after ${hand}`, async () => {
    const page = await visit("#maze=1", device);
    await button(page, "Mazes").focus();
    await push(page, "Reset");
    await press(page, "Space");
    await button(page, "Pause").waitFor();
    await push(page, "More", "r", "More", "Close");
    await press(page, "ArrowRight ArrowRight");
    await sees(page, /step 2\b/);
  });

  test(`${hand} leaves every screen and question`, async () => {
    const page = await visit("#maze=2", device);
    const point = async (text) => {
      const spot = await find(page, text);
      await (device.hasTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
    };
    await point("? help");
    await point("esc closes");
    assert.doesNotMatch(await screen(page), /esc closes/);

    // The keys that lead there, what shows only there, and the button that leaves.
    const outings = [
      [":", /Go to step/, "Cancel"],
      ["o", /enter accept/, "Cancel"],
      ["i", /esc done/, "Done"],
      ["p", /Predict/, "End"],
      ["v", /side by side,/, "Back"],
      ["e r", /enter accept/, "Cancel"],
      ["ArrowRight", /Editor/, "Run"],
      ["Escape t", /1 of \d+\)/, "Mazes"],
      ["r", /seed/, "Mazes"],
      ["2 e ArrowRight Space Escape 1", /Lose your edits/, "Cancel"],
    ];
    const leave = async (text, way) => {
      await sees(page, text);
      await push(page, way);
      assert.doesNotMatch(await screen(page), text);
    };
    for (const [keys, text, way] of outings) {
      await press(page, keys);
      await leave(text, way);
    }
    await push(page, "Mazes");
    await transfer(page, "paste", "aabbb\ncabdd\ncaadd\nbcaaa");
    await leave(/What does each symbol/, "Cancel");
  });

  test(`${hand} takes the whole tour`, async () => {
    const page = await visit("", device);
    await push(page, "Open");
    const stops = Number((await screen(page)).match(/\(1 of (\d+)\)/)[1]);
    await push(page, "Next", "Back", ...Array(stops - 1).fill("Next"));
    await sees(page, `(${stops} of ${stops})`);
    await push(page, "Next");
    await button(page, "Step forward").waitFor();
  });
}

test("a keyboard reaches a button, and presses it", async () => {
  const page = await visit();
  await press(page, "Tab Tab Enter");
  await sees(page, /▶ +1 +Maze 1/);
});

test("a click beside the list of every key closes it", async () => {
  const page = await visit("#maze=1");
  await click(page, "More");
  await page.getByText("play backwards").click();
  assert.ok(await button(page, "Close").isVisible());
  await page.mouse.click(2, 300);
  assert.ok(await button(page, "Close").isHidden());
});

/** What is wrong with the size or the place of the buttons that show. */
function misfits() {
  const shown = [...document.querySelectorAll("button")].filter((it) => it.checkVisibility());
  return shown.flatMap((it) => {
    const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
    const faults = {
      small: Math.min(width, height) < 44,
      outside: left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
      overflowing: it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight,
      illegible: parseFloat(getComputedStyle(it).fontSize) < 12,
    };
    return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${it.textContent} is ${fault}`);
  });
}

const PHONES = [[320, 480, 2], [360, 560, 3], [390, 664, 3], [412, 780, 2.625], [430, 740, 3], [568, 260, 2], [844, 340, 3]];

for (const [width, height, deviceScaleFactor] of PHONES) {
  test(`at ${width} x ${height}, every screen has legible text, whole buttons and the same grid`, async () => {
    const page = await visit("", { ...PHONE, viewport: { width, height }, deviceScaleFactor });
    const grids = new Set();
    const check = async (where) => {
      assert.doesNotMatch(await screen(page), /too small/, where);
      assert.deepEqual(await page.evaluate(misfits), [], where);
      const size = await page.locator("#screen").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
      assert.ok(size >= 12, `${size} px`);
      grids.add(JSON.stringify(await page.locator("#stage").boundingBox()));
    };
    const keys = "r Escape t Enter Enter Enter Escape 1 i Escape v Escape p Escape : Escape e ArrowRight Space Escape 2";
    for (const key of keys.split(" ")) await press(page, key).then(() => check(key));
    await page.goto("about:blank");
    await page.goto(`${PAGE}`);
    await button(page, "Later").waitFor();
    await check("the offer of a draft");
    assert.equal(grids.size, 1);
  });
}
